// Makes a practice position: a generated puzzle, solved up to a step of one technique.
import type {Random} from '../../common/random.js';
import {keysOf} from '../../common/records.js';
import {unwrap} from '../../common/result.js';
import {explain} from '../explain/explain.js';
import {fleetFor} from '../fleet-for.js';
import {generatePuzzle, type GenerateOptions} from '../generator/generate.js';
import {Puzzle, type Layout, type PuzzleParts} from '../puzzle.js';
import {solve} from '../solver/solve.js';
import {Analysis} from '../deductions/analysis.js';
import {deductions} from '../deductions/catalog.js';
import type {Change} from '../deductions/change.js';
import {Effort} from '../deductions/effort.js';
import {Position} from '../position.js';
import {mostShortLines} from '../suppositions/choice.js';
import {proofsBy} from '../suppositions/direct.js';
import {shortestOf} from '../suppositions/length.js';
import {narrate} from '../suppositions/narrate.js';
import {refutedSquares, shipFindings} from '../suppositions/probe.js';
import {inferenceOf, ruleOf, type Proof} from '../suppositions/proof.js';
import {shorten} from '../suppositions/shorten.js';
import {trimProof, trimShipProof} from '../suppositions/trim.js';
import {lineCount, type Grade, type Mark, type Step} from '../step.js';
import {techniques, type Rule, type TechniqueLevel} from '../techniques.js';

export type PracticePosition = {
	readonly puzzle: PuzzleParts;
	/** The marks of all the steps before it. */
	readonly marks: readonly Mark[];
	/** The step to find. No easier technique decides its squares. */
	readonly step: Step;
	readonly solution: Layout;
};

/** Every technique that decides squares. The other two only end a supposition, or rule out a place. */
export const practiceRules: readonly Rule[] = keysOf(techniques).filter(
	rule => rule !== 'fleet-exceeded' && rule !== 'rule-out-place',
);

/** The easiest grade of puzzle that needs each level. */
export const gradeOfLevel: Readonly<Record<TechniqueLevel, Grade>> = {
	1: 'easy',
	2: 'easy',
	3: 'medium',
	4: 'medium',
	5: 'hard',
	6: 'expert',
};

/** The search gives up after this many puzzles. */
const mostPuzzles = 2000;
/** The limit on the work for one position, and on the places in which a ship is tried. */
const mostEffort = 25_000_000;
const mostPlaces = 12;

/** With short ships left, a part can almost always be one, and `part-places` decides nothing. */
const longShips = [4, 3, 3, 3];

/** The kind of puzzle in which a technique is looked for. */
function optionsFor(rule: Rule): GenerateOptions {
	const {level} = techniques[rule];
	const size = level <= 2 ? {rows: 6, columns: 6} : {rows: 7, columns: 7};
	const fleet = rule === 'part-places' ? longShips : fleetFor(size);
	// A generated medium puzzle never needs two lines together.
	return {size, fleet, grade: rule === 'two-lines' ? 'hard' : gradeOfLevel[level]};
}

/** The puzzle without the count of one row. The fleet's total gives it, so there is still one solution. */
function withoutOneCount(puzzle: Puzzle, random: Random): Puzzle {
	const {columnCounts, fleet, givens} = puzzle;
	const rowCounts = puzzle.rowCounts.with(random.below(puzzle.rows), undefined);
	return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, givens}));
}

/** The proofs by a rule that show something, with no supposition inside another. */
function proofsByRule(analysis: Analysis, rule: Rule): Proof[] {
	if (techniques[rule].level < 5) {
		return deductions.flatMap(each => (each.rule === rule ? proofsBy(analysis, each) : []));
	}
	if (rule === 'suppose-square') {
		return [...refutedSquares(analysis, deductions)].map(proof => trimProof(analysis, proof));
	}
	return [...shipFindings(analysis, mostPlaces)]
		.filter(({proof}) => ruleOf(proof) === rule)
		.map(({proof, goals}) => trimShipProof(analysis, proof, goals[0]));
}

/** The changes that a proof makes. */
function changesBy(analysis: Analysis, proof: Proof): readonly Change[] {
	const inference = inferenceOf(analysis, proof);
	return inference === 'impossible' ? [] : inference;
}

/**
 * The shortest step that needs a rule, from the givens of a puzzle that has a solution. No direct
 * technique that is listed before the rule applies, and no such supposition decides the step's squares.
 */
function stepThatNeeds(puzzle: Puzzle, rule: Rule): Step | undefined {
	const position = new Position(puzzle);
	position.setGivens(puzzle.givens);
	const analysis = new Analysis(position, new Effort(mostEffort));
	const rules = keysOf(techniques);
	const taken = new Set<Change>();
	for (const easier of rules.slice(0, rules.indexOf(rule))) {
		const proofs = proofsByRule(analysis, easier);
		if (proofs.length > 0 && techniques[easier].level < 5) return undefined;
		for (const change of proofs.flatMap(proof => changesBy(analysis, proof))) taken.add(change);
	}
	const needed = proofsByRule(analysis, rule).filter(
		proof => !changesBy(analysis, proof).some(change => taken.has(change)),
	);
	const proof = shortestOf(analysis, needed);
	return proof && narrate(analysis, shorten(analysis, proof)).steps.at(0);
}

/** The first position in a puzzle's explanation that needs the technique, and where it gives a short step. */
function positionIn(puzzle: Puzzle, rule: Rule): PracticePosition | undefined {
	const marks: Mark[] = [];
	for (const next of explain(puzzle).steps) {
		if (next.level === techniques[rule].level) {
			const known = marks.map(({square, state}) => ({square, kind: state}));
			const step = stepThatNeeds(puzzle.withGivens(known), rule);
			if (step && lineCount(step) <= mostShortLines) {
				const solved = solve(puzzle);
				return 'solution' in solved ? {puzzle, marks, step, solution: solved.solution} : undefined;
			}
		}
		marks.push(...next.marks);
	}
	return undefined;
}

/** Generates small puzzles until one has a position for the technique. */
export function practicePosition(rule: Rule, random: Random): PracticePosition | undefined {
	for (let tried = 1; tried <= mostPuzzles; tried++) {
		const made = generatePuzzle(optionsFor(rule), random);
		if (!made.ok) return undefined;
		const {puzzle} = made.value;
		const position = positionIn(
			rule === 'fleet-total' ? withoutOneCount(puzzle, random) : puzzle,
			rule,
		);
		if (position) return position;
	}
	return undefined;
}
