// Ratings and grades, from the work in an explanation.
import {expect, it} from 'vitest';
import {explain, quickGrade} from '../../../source/solitaire/explain/explain.js';
import {difficultyOf, ratingBands} from '../../../source/solitaire/explain/rating.js';
import type {Puzzle} from '../../../source/solitaire/puzzle.js';
import {grades, lineCount, type Case, type Step} from '../../../source/solitaire/step.js';
import {techniques, type Rule} from '../../../source/solitaire/techniques.js';
import {drawn} from '../deductions/drawn.js';
import {graded} from '../samples.js';

const way = {text: '', ships: [], marks: []};

function step(rule: Rule, more: Partial<Step> = {}): Step {
	const {level} = techniques[rule];
	return {
		rule,
		level,
		depth: 0,
		look: '',
		text: '',
		basis: [],
		marks: [],
		ways: [],
		cases: [],
		...more,
	};
}

function caseOf(steps: Step[]): Case {
	return {suppose: '', marks: [], steps, clash: []};
}

/** A supposition whose chain has so many steps. */
function supposition(chain: number) {
	return step('suppose-square', {
		depth: 1,
		cases: [caseOf(new Array(chain).fill(step('corners')))],
	});
}

function rated(puzzle: Puzzle, steps: Step[]) {
	return difficultyOf(
		puzzle,
		steps.map(each => ({...each, lines: lineCount(each)})),
	);
}

const nested = step('suppose-square', {level: 6, depth: 2, cases: [caseOf([supposition(0)])]});

it('counts a line for each step, way and case, at any depth', () => {
	const inner = [step('line-ways', {ways: [way, way]}), nested];
	expect(lineCount(step('try-places', {cases: [caseOf(inner), caseOf([])]}))).toBe(10);
});

it.each([
	['bookkeeping alone', [step('corners'), step('line-complete')], 'easy', 1],
	['levels 1 and 2', [step('ship-end'), step('line-fill')], 'easy', 3],
	['one step of level 3', [step('too-long')], 'medium', 22],
	['eight of level 4', new Array(8).fill(step('line-ways', {ways: [way, way]})), 'medium', 60],
	['one short supposition', [supposition(3)], 'hard', 120],
	['four short suppositions', new Array(4).fill(supposition(3)), 'hard', 180],
	['five short suppositions', new Array(5).fill(supposition(3)), 'expert', 200],
	['one long supposition', [supposition(30)], 'expert', 201],
	['a short nested supposition', [nested], 'expert', 217],
])('rates %s', (_, steps, grade, rating) => {
	expect(rated(graded.expert, steps)).toEqual({grade, rating});
});

it('does not rate a puzzle higher for its size alone', () => {
	const doubled = drawn(`fleet ${'4 '.repeat(10)}/ .... ? / ? ? ? ?`);
	const steps = [step('too-long'), step('line-fill')];
	expect(rated(doubled, [...steps, ...steps])).toEqual(rated(graded.expert, steps));
});

it('has bands that do not overlap', () => {
	for (const [index, grade] of grades.slice(1).entries()) {
		expect(ratingBands[grade].least).toBeGreaterThan(ratingBands[grades[index]].most);
	}
});

it.each(grades)(
	'gives a quick grade that agrees with the explanation of a puzzle that is %s',
	grade => {
		expect(explain(graded[grade]).grade).toBe(grade);
		expect(quickGrade(graded[grade])).toBe(grade === 'expert' ? 'hard' : grade);
	},
);
