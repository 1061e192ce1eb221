// Puts a puzzle's grid, its fleet and its changes into sentences that read well aloud.
import {indexOf, squareAt, type Square} from '../../common/square.js';
import {listWords, plural} from '../../common/text.js';
import {
	numbered,
	sentence,
	shipName,
	shipsName,
	squaresName,
	stateNames,
} from '../../solitaire/deductions/words.js';
import type {Attempt, MarkState} from '../../solitaire/play/attempt.js';
import type {Message} from '../../solitaire/play/message.js';
import type {SavedPuzzle} from '../../solitaire/play/open-puzzle.js';
import {
	fleetTally,
	isTouching,
	lineStatus,
	squaresOfLine,
	type LineKind,
} from '../../solitaire/play/progress.js';
import {falseFinishSentence, hintsText} from '../../solitaire/play/sentences.js';
import {trialSentences} from '../../solitaire/play/trials.js';

const lineKinds = ['row', 'column'] as const;

/** Up to this many changed squares are named. More are counted. */
const mostNamed = 10;

/** Every square of the grid, in reading order. */
function squaresOf({marks, puzzle}: Attempt): Square[] {
	return marks.map((_, index) => squareAt(index, puzzle));
}

/** `water`, `ship` or `given top end`. Given water is plain water, so that it does not break a run. */
function squareWord(attempt: Attempt, square: Square): string {
	const given = attempt.givens[indexOf(square, attempt.puzzle)];
	if (given === 'unknown' || given === 'water') return attempt.stateAt(square);
	return `given ${stateNames[given].replace(/^a /, '')}`;
}

/** `Row 3 needs 2 ship squares and has 1.` */
function lineCountSentence(attempt: Attempt, kind: LineKind, index: number): string {
	const count = attempt.puzzle[`${kind}Counts`][index];
	const states = squaresOfLine(attempt, kind, index).map(square => attempt.stateAt(square));
	const ships = states.filter(state => state === 'ship').length;
	const name = `${kind} ${index + 1}`;
	if (count === undefined) return sentence(`${name} has no count`);
	const needs = `${name} needs ${plural(count, 'ship square')}`;
	if (lineStatus(attempt, kind, index) !== 'broken') return sentence(`${needs} and has ${ships}`);
	const room = states.filter(state => state !== 'water').length;
	return sentence(`${needs}, but has ${ships > count ? ships : `room for ${room}`}`);
}

/** A line's count, and then its squares as runs: `Columns 1 to 3 water, column 4 ship.` */
export function lineText(attempt: Attempt, kind: LineKind, index: number): string {
	const runs: {word: string; offsets: number[]}[] = [];
	for (const [offset, square] of squaresOfLine(attempt, kind, index).entries()) {
		const word = squareWord(attempt, square);
		if (runs.at(-1)?.word !== word) runs.push({word, offsets: []});
		runs.at(-1)?.offsets.push(offset);
	}
	const crossing = kind === 'row' ? 'column' : 'row';
	const clauses = runs.map(({word, offsets}) => `${numbered(crossing, offsets)} ${word}`);
	return `${lineCountSentence(attempt, kind, index)} ${sentence(clauses.join(', '))}`;
}

/** Every row, the count of every column, and the open trials. */
export function gridLines(attempt: Attempt): string[] {
	const {rowCounts, columnCounts} = attempt.puzzle;
	return [
		...rowCounts.map((_, row) => lineText(attempt, 'row', row)),
		...columnCounts.map((_, column) => lineCountSentence(attempt, 'column', column)),
		...trialSentences(attempt),
	];
}

/** `Cruisers, length 3: 1 of 2 found.` for each length. */
export function fleetLines(attempt: Attempt): string[] {
	return fleetTally(attempt).map(({length, wanted, found}) =>
		sentence(
			`${shipName(length)}${wanted === 1 ? '' : 's'}, length ${length}: ${found} of ${wanted} found`,
		),
	);
}

/** The puzzle's size, grade and fleet, and how far it has been played. */
export function openingLines({attempt, grade}: SavedPuzzle): string[] {
	const {rows, columns} = attempt.puzzle;
	const size = `${plural(rows, 'row')} by ${plural(columns, 'column')}`;
	const ships = fleetTally(attempt).flatMap(({wanted, length}) =>
		wanted === 0 ? [] : shipsName(wanted, length),
	);
	const marked = attempt.marks.filter(mark => mark !== 'unknown').length;
	return [
		`Battleship Solitaire, ${[size, grade ?? []].flat().join(', ')}.`,
		`The fleet is ${listWords(ships, 'and')}.`,
		...(marked === 0 ? [] : [`You have marked ${plural(marked, 'square')}.`]),
		...trialSentences(attempt),
	];
}

/** What a move made of the squares: `Row 3, column 4 is now ship.` */
export function changeSentences(before: Attempt, after: Attempt): string[] {
	const changed = squaresOf(after).filter(
		square => before.stateAt(square) !== after.stateAt(square),
	);
	return (['ship', 'water', 'unknown'] satisfies MarkState[]).flatMap(state => {
		const squares = changed.filter(square => after.stateAt(square) === state);
		if (squares.length === 0) return [];
		const name = squares.length > mostNamed ? `${squares.length} squares` : squaresName(squares);
		return sentence(`${name} ${squares.length === 1 ? 'is' : 'are'} now ${state}`);
	});
}

/** What the app's grid would show after a move: rules that it broke, counts that it met, and ships that it finished. */
export function effectSentences(before: Attempt, after: Attempt): string[] {
	const lines = lineKinds.flatMap(kind => {
		const [broken, met] = (['broken', 'met'] as const).map(status =>
			[...after.puzzle[`${kind}Counts`].keys()].filter(
				index =>
					lineStatus(after, kind, index) === status && lineStatus(before, kind, index) !== status,
			),
		);
		const counts = met.length === 1 ? 'meets its count' : 'meet their counts';
		return [
			...broken.map(index => lineCountSentence(after, kind, index)),
			...(met.length === 0 ? [] : [sentence(`${numbered(kind, met)} ${counts}`)]),
		];
	});
	const touching = squaresOf(after).filter(square => isTouching(after, square));
	const isNewTouch = touching.some(square => !isTouching(before, square));
	const earlier = fleetTally(before);
	const finished = fleetTally(after)
		.filter(({length, found}) => found > (earlier.find(each => each.length === length)?.found ?? 0))
		.map(({length, found, wanted}) =>
			found > wanted
				? `Too many ${shipName(length)}s: ${found} of ${wanted}.`
				: `Found ${found} of ${plural(wanted, shipName(length))}.`,
		);
	const corner = isNewTouch ? `Ships touch at a corner: ${squaresName(touching)}.` : [];
	return [corner, lines, finished, falseFinishSentence(after) ?? []].flat();
}

/** A message, a paragraph to a line. */
export function messageLines({paragraphs}: Message): string[] {
	return paragraphs.map(({text, spoken}) => spoken ?? text);
}

/** The time and the hints that a solved puzzle took. A clock's `4:07` would be read as a time of day. */
export function solvedSentence({seconds, hints}: SavedPuzzle): string {
	const minutes = Math.floor(seconds / 60);
	const time = minutes === 0 ? plural(Math.floor(seconds), 'second') : plural(minutes, 'minute');
	return `Solved in ${time}, with ${hintsText(hints)}.`;
}
