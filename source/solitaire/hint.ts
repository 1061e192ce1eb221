// Help for a player, from the player's own position: mistakes first, and then the next step.
import {unwrap} from '../engine/result.js';
import {indexOf, squareAt, type Square} from '../engine/square.js';
import {cellsName} from './deductions/words.js';
import {cellOf} from './grid.js';
import {Puzzle, type Hint, type Layout} from './puzzle.js';
import {Reasoner} from './reasoner.js';
import {defaultEffort, solve, type Verdict} from './solver/solve.js';
import type {Step} from './step.js';

/** What the player has put in each square, in reading order. A mark on a given square is ignored. */
export type Marks = readonly ('unknown' | 'water' | 'ship')[];

/** What a hint says. A `step` has where to look, the reason and the move. */
export type Advice =
	| {readonly kind: 'mistake'; readonly text: string; readonly squares: readonly Square[]}
	| {readonly kind: 'step'; readonly step: Step}
	| {readonly kind: 'finished'}
	| {readonly kind: 'no-step'; readonly text: string};

/** Mistakes that a sentence lists one by one. */
const mostNamed = 3;

const stuckSentences = {
	'several-solutions': 'There is more than one solution from here, so choose a square yourself.',
	effort: 'No next step was found within the limit on effort.',
} as const;

/** The player's marks on squares that are not given, as if the puzzle gave them. */
function asHints(puzzle: Puzzle, marks: Marks): Hint[] {
	return puzzle.givens().flatMap((given, index) => {
		const kind = marks[index];
		return given === 'unknown' && kind !== 'unknown' ? {square: squareAt(index, puzzle), kind} : [];
	});
}

/** The puzzle with more squares given. */
function withHints({rowCounts, columnCounts, fleet, hints}: Puzzle, more: readonly Hint[]): Puzzle {
	return unwrap(Puzzle.create({rowCounts, columnCounts, fleet, hints: [...hints, ...more]}));
}

/** The marks that differ from a layout. */
function against(puzzle: Puzzle, marked: readonly Hint[], layout: Layout): Hint[] {
	return marked.filter(({square, kind}) => layout[indexOf(square, puzzle)] !== (kind === 'ship'));
}

/** Marks to take back so that the rest can be completed. None of them could have stayed. */
function fewestToTakeBack(
	puzzle: Puzzle,
	marked: readonly Hint[],
	layouts: readonly Layout[],
): Hint[] {
	let [wrong] = layouts
		.map(layout => against(puzzle, marked, layout))
		.sort((one, other) => one.length - other.length);
	const effort = defaultEffort / 10 / (wrong.length + 1);
	for (const mark of wrong) {
		if (!wrong.includes(mark)) continue;
		const kept = marked.filter(each => each === mark || !wrong.includes(each));
		const verdict = solve(withHints(puzzle, kept), effort);
		if ('solution' in verdict) wrong = against(puzzle, marked, verdict.solution);
	}
	return wrong;
}

/** The wrong marks, given the verdict on the puzzle itself. */
function mistakesOf(puzzle: Puzzle, marked: readonly Hint[], verdict: Verdict): Hint[] {
	if (verdict.status === 'unique') return against(puzzle, marked, verdict.solution);
	if (verdict.status !== 'multiple' || solve(withHints(puzzle, marked)).status !== 'none')
		return [];
	return fewestToTakeBack(puzzle, marked, [verdict.solution, verdict.another]);
}

/** The squares to take back. Marks that some solution agrees with are no mistake. */
export function findMistakes(puzzle: Puzzle, marks: Marks): Square[] {
	return mistakesOf(puzzle, asHints(puzzle, marks), solve(puzzle)).map(({square}) => square);
}

/** Any mistake, or else the easiest step from the player's position. */
export function nextHint(puzzle: Puzzle, marks: Marks): Advice {
	const verdict = solve(puzzle);
	if (verdict.status === 'none') {
		return {kind: 'no-step', text: `This puzzle has no solution. ${verdict.conflict}`};
	}
	const marked = asHints(puzzle, marks);
	const squares = mistakesOf(puzzle, marked, verdict).map(({square}) => square);
	if (squares.length > 0) return {kind: 'mistake', text: mistakeSentence(squares), squares};
	const next = new Reasoner(withHints(puzzle, marked)).next();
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
