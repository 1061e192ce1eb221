// Whole explanations, checked against the set of all solutions and replayed step by step.
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {indexOf} from '../../../source/common/square.js';
import {deductions} from '../../../source/solitaire/deductions/catalog.js';
import {changedCell, newState} from '../../../source/solitaire/deductions/change.js';
import {isEmpty, levelOf} from '../../../source/solitaire/deductions/deduction.js';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {fleetFor} from '../../../source/solitaire/generator/generate.js';
import {cellOf} from '../../../source/solitaire/grid.js';
import {Puzzle, type Layout} from '../../../source/solitaire/puzzle.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {grades, type Mark, type Step} from '../../../source/solitaire/step.js';
import {PlainGrid} from '../arrangements.js';
import {allLayouts, plantedPuzzle, smallPuzzles} from '../brute-force.js';
import {checkEvidence} from '../check-evidence.js';
import {analysisOf, drawn} from '../deductions/drawn.js';
import {graded, minimalPuzzle} from '../samples.js';

function agrees(puzzle: Puzzle, layout: Layout, marks: readonly Mark[]) {
	return marks.every(({square, state}) => layout[indexOf(square, puzzle)] === (state === 'ship'));
}

function analysisAfter(puzzle: Puzzle, marks: readonly Mark[]) {
	return analysisOf(
		puzzle,
		marks.map(({square, state}) => ({square, kind: state})),
	);
}

/** Each step keeps every solution, decides unknown squares only, and is what its rule says there. */
function checkSteps(
	puzzle: Puzzle,
	steps: readonly Step[],
	start: readonly Mark[],
	layouts: Layout[],
) {
	const known = [...start];
	for (const step of steps) {
		const analysis = analysisAfter(puzzle, known);
		const cells = step.marks.map(({square}) => cellOf(square.row, square.column));
		expect(cells.length).toBeGreaterThan(0);
		expect(new Set(cells.filter(cell => analysis.position.isUnknown(cell))).size).toBe(
			cells.length,
		);
		expect(layouts.every(layout => agrees(puzzle, layout, step.marks))).toBe(true);
		expect(`${step.look} ${step.text}`).toMatch(/^Look at [ -~]+\. [A-Z\d][ -~]+\.$/);
		const depths = step.cases.map(each => 1 + Math.max(0, ...each.steps.map(({depth}) => depth)));
		expect(step.depth).toBe(step.level < 5 ? 0 : Math.max(...depths));
		checkEvidence(new PlainGrid(puzzle).withMarks(known), step);
		if (step.depth === 0) {
			const inferences = deductions
				.filter(({rule}) => rule === step.rule)
				.flatMap(each => each.spots(analysis).map(spot => each.infer(analysis, spot)));
			const inferred = inferences.map(inference => {
				return inference === 'impossible'
					? []
					: inference
							.toSorted((one, other) => one - other)
							.map(change => [changedCell(change), newState(change)]);
			});
			expect(inferred).toContainEqual(step.marks.map(({state}, index) => [cells[index], state]));
		}
		for (const {marks, steps: inner, conflict} of step.depth === 0 ? [] : step.cases) {
			const left = layouts.filter(layout => agrees(puzzle, layout, marks));
			checkSteps(puzzle, inner, [...known, ...marks], left);
			if (conflict === undefined) continue;
			expect(left).toEqual([]);
			expect(
				isContradictory(puzzle, [...known, ...marks, ...inner.flatMap(each => each.marks)]),
			).toBe(true);
		}
		known.push(...step.marks);
	}
}

/** Whether a count is broken, or one direct deduction meets a contradiction at once. */
function isContradictory(puzzle: Puzzle, marks: readonly Mark[]) {
	const analysis = analysisAfter(puzzle, marks);
	return (
		analysis.position.grid.lines.some(line => analysis.position.room(line) < 0) ||
		deductions.some(deduction =>
			deduction.spots(analysis).some(spot => {
				const inference = deduction.infer(analysis, spot);
				return (
					inference === 'impossible' ||
					inference.some(change => !analysis.position.isUnknown(changedCell(change)))
				);
			}),
		)
	);
}

/** The steps are sound, and with the givens they decide every square once. */
function checkSolved(puzzle: Puzzle) {
	const result = solve(puzzle);
	const {steps, ending} = explain(puzzle);
	expect([result.status, ending.kind]).toEqual(['unique', 'solved']);
	checkSteps(puzzle, steps, [], 'solution' in result ? [result.solution] : []);
	const unknown = puzzle.givenStates().filter(state => state === 'unknown');
	expect(steps.flatMap(({marks}) => marks)).toHaveLength(unknown.length);
	return steps;
}

describe('the steps', () => {
	it('keep every solution of any small puzzle, and end as the number of solutions says', () => {
		fc.assert(
			fc.property(smallPuzzles, puzzle => {
				const layouts = allLayouts(puzzle);
				const {steps, ending} = explain(puzzle);
				checkSteps(puzzle, steps, [], layouts);
				if (layouts.length > 1)
					expect(ending).toEqual({kind: 'stuck', reason: 'several-solutions'});
				else expect(ending.kind).toBe(layouts.length === 1 ? 'solved' : 'contradiction');
			}),
			{numRuns: 500},
		);
	});

	it('finish puzzles that have no given to spare, by every kind of supposition', () => {
		const puzzles = [7, 8, 9, 10].flatMap(side =>
			[1, 2, 3, 4, 5].map(seed => minimalPuzzle(side, seed)),
		);
		const rules = puzzles.flatMap(checkSolved).flatMap(({rule, depth}) => (depth > 0 ? rule : []));
		expect(new Set(rules)).toEqual(new Set(['suppose-square', 'try-places', 'try-covers']));
	});

	it.each(grades)('finish a puzzle that is %s', grade => {
		checkSolved(graded[grade]);
		expect(explain(graded[grade]).grade).toBe(grade);
	});

	it('are always of the lowest level that applies', () => {
		const known: Mark[] = [];
		for (const step of explain(graded.expert).steps) {
			const analysis = analysisAfter(graded.expert, known);
			const easiest = deductions.find(deduction =>
				deduction.spots(analysis).some(spot => !isEmpty(deduction.infer(analysis, spot))),
			);
			expect(step.depth === 0 ? step.level : undefined).toBe(easiest && levelOf(easiest));
			known.push(...step.marks);
		}
	});

	it('say what a line can spare, and what a part would cost it', () => {
		const {steps} = explain(drawn('p1aa1jadchk0djrnr3e7gjgzp'));
		const texts = steps.filter(({rule}) => rule === 'spare-squares').map(({text}) => text);
		expect(texts).toMatchInlineSnapshot(`
			[
			  "Row 6 needs 5 ship squares and has 7 squares left, so it can lose only two. A ship part at row 7, column 7 would cost it three: two at its corners, and the one next to it, since that column's count would be met. Therefore, that square is water.",
			  "Column 2 needs 4 ship squares and has 6 squares left, so it can lose only two. A ship part at any of column 1, rows 7 and 8 would cost it three: two at its corners, and the one next to it, since that row's count would be met. Therefore, those squares are water.",
			  "Row 9 needs 2 ship squares and has 3 squares left, so it can lose only one. A ship part at any of row 10, columns 5 and 6 would cost it two: one at a corner, and the one next to it, since that column's count would be met. Therefore, those squares are water.",
			]
		`);
	});

	it('can be sent to another thread', () => {
		const explanation = explain(graded.hard);
		expect(structuredClone(explanation)).toStrictEqual(explanation);
	});

	it('stop on a large puzzle with many solutions', () => {
		const size = {rows: 30, columns: 30};
		const puzzle = plantedPuzzle(
			{...size, fleet: fleetFor(size), givens: 0, missing: 1},
			new Random(1),
		);
		expect(explain(puzzle).ending).toEqual({kind: 'stuck', reason: 'several-solutions'});
	});
});

describe('a contradiction', () => {
	function reportOn(puzzle: Puzzle) {
		const {ending} = explain(puzzle);
		return ending.kind === 'contradiction' ? ending.contradiction : undefined;
	}

	it('names the square, both states and the rule', () => {
		expect(reportOn(drawn('fleet 2 / <~. ? / ... ? / ? ? ?'))).toEqual({
			rule: 'ship-end',
			change: {square: {row: 0, column: 1}, from: 'water', to: 'ship'},
			text: 'Row 1, column 2 is water, but the rule "ship-end" makes it a ship part: the left end at row 1, column 1 continues only to the right.',
		});
	});

	it('names the count that a change breaks', () => {
		expect(reportOn(drawn('fleet 1 1 / o.o 1 / ... 1 / ? ? ?'))?.text).toBe(
			'Row 1, column 3 goes from unknown to a submarine by the rule "given": the puzzle gives it so. Then row 1 has 2 ship squares, but its count is 1.',
		);
	});

	it('names two givens that clash', () => {
		const puzzle = drawn('fleet 1 / o. ? / ? ?');
		const givens = [...puzzle.givens, {square: {row: 0, column: 0}, kind: 'water'} as const];
		expect(reportOn(unwrap(Puzzle.create({...puzzle, givens})))).toMatchObject({
			rule: 'given',
			change: {square: {row: 0, column: 0}, from: 'single', to: 'water'},
		});
	});

	it('in the totals comes before any step', () => {
		const puzzle = drawn('fleet 2 / .. 0 / .. 1 / 1 1');
		expect(explain(puzzle).steps).toEqual([]);
		expect(reportOn(puzzle)?.text).toBe('The fleet has 2 squares, but the row counts add up to 1.');
	});
});
