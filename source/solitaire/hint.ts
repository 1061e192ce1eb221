// Help for a player, from the player's own position: mistakes first, and then the next step.
import {indexOf, squareAt, type Square} from '../common/square.js';
import {cellsName} from './deductions/words.js';
import {cellOf} from './grid.js';
import type {Given, Layout, Puzzle} from './puzzle.js';
import {Reasoner} from './reasoner.js';
import {defaultEffort, solve, type SolveResult} from './solver/solve.js';
import type {Step} from './step.js';

/** What the player has put in each square, in reading order. A mark on a given square is ignored. */
export type Marks = readonly ('unknown' | 'water' | 'ship')[];

/** What a hint says. A `step` has where to look, the reason and the move. */
export type Hint =
	| {readonly kind: 'mistake'; readonly text: string; readonly squares: readonly Square[]}
	| {readonly kind: 'step'; readonly step: Step}
	| {readonly kind: 'finished'}
	| {readonly kind: 'no-step'; readonly text: string};

/** A player is waiting, so the exact solver gets less than `solve` gives it. */
const solverEffort = defaultEffort / 4;
/** Mistakes that a sentence lists one by one. */
const mostNamed = 3;

const stuckSentences = {
	'several-solutions': 'There is more than one solution from here, so choose a square yourself.',
	effort: 'No next step was found within the limit on effort.',
} as const;

/** The player's marks on squares that are not given, as if the puzzle gave them. */
function asGivens(puzzle: Puzzle, marks: Marks): Given[] {
	return puzzle.givenStates().flatMap((given, index) => {
		const kind = marks[index];
		return given === 'unknown' && kind !== 'unknown' ? {square: squareAt(index, puzzle), kind} : [];
	});
}

/** The marks that differ from a layout. */
function differingFrom(puzzle: Puzzle, marked: readonly Given[], layout: Layout): Given[] {
	return marked.filter(({square, kind}) => layout[indexOf(square, puzzle)] !== (kind === 'ship'));
}

/** Narrows down a list of marks without which the rest can be completed, until none could stay. */
function minimalMistakes(puzzle: Puzzle, marked: readonly Given[], suspects: Given[]): Given[] {
	const effort = solverEffort / suspects.length;
	let wrong = suspects;
	for (const mark of suspects) {
		if (!wrong.includes(mark)) continue;
		const kept = marked.filter(each => each === mark || !wrong.includes(each));
		const solveResult = solve(puzzle.withGivens(kept), effort);
		if ('solution' in solveResult) wrong = differingFrom(puzzle, marked, solveResult.solution);
	}
	return wrong;
}

/** The wrong marks, given the solveResult on the puzzle itself, if they can be told. */
function mistakesOf(
	puzzle: Puzzle,
	marked: readonly Given[],
	solveResult: SolveResult,
): Square[] | undefined {
	if (!('solution' in solveResult)) return undefined;
	let wrong = differingFrom(puzzle, marked, solveResult.solution);
	if (solveResult.status === 'multiple' && wrong.length > 0) {
		const {status} = solve(puzzle.withGivens(marked), solverEffort);
		if (status === 'undecided') return undefined;
		wrong = status === 'none' ? minimalMistakes(puzzle, marked, wrong) : [];
	}
	return wrong.map(({square}) => square);
}

/**
 * The squares to take back. Marks that some solution agrees with are no mistake. It is `undefined`
 * if that cannot be told, since the puzzle has no solution or is too hard to decide.
 */
export function findMistakes(puzzle: Puzzle, marks: Marks): Square[] | undefined {
	return mistakesOf(puzzle, asGivens(puzzle, marks), solve(puzzle, solverEffort));
}

/** Any mistake, or else the easiest step from the player's position. */
export function nextHint(puzzle: Puzzle, marks: Marks): Hint {
	const solveResult = solve(puzzle, solverEffort);
	if (solveResult.status === 'none') {
		return {kind: 'no-step', text: `This puzzle has no solution. ${solveResult.conflict}`};
	}
	const marked = asGivens(puzzle, marks);
	const squares = mistakesOf(puzzle, marked, solveResult) ?? [];
	if (squares.length > 0) return {kind: 'mistake', text: mistakeSentence(squares), squares};
	const next = new Reasoner(puzzle.withGivens(marked)).next();
	switch (next.kind) {
		case 'step':
			return next;
		case 'solved':
			return {kind: 'finished'};
		case 'contradiction':
			return {kind: 'no-step', text: `This position has no solution. ${next.contradiction.text}`};
		case 'stuck':
			return {kind: 'no-step', text: stuckSentences[next.reason]};
	}
}

/** Names the wrong squares, or counts them if they are many. */
function mistakeSentence(squares: readonly Square[]): string {
	if (squares.length > mostNamed) return `${squares.length} of your marks are wrong.`;
	const names = cellsName(squares.map(({row, column}) => cellOf(row, column)));
	return squares.length === 1
		? `Your mark at ${names} is wrong.`
		: `Your marks at ${names} are wrong.`;
}
