// Reads and writes the save file of a puzzle. See docs/formats.md.
import * as v from 'valibot';
import {fail, ok, type Result} from '../../common/result.js';
import {countSchema, daySchema, wholeNumber} from '../../common/schema.js';
import type {Size} from '../../common/square.js';
import {Attempt, commands, markStates, type MarkState} from '../../solitaire/play/attempt.js';
import {parsePuzzleId, puzzleId} from '../../solitaire/formats/id.js';
import {ownSymbols} from '../../solitaire/formats/own/writer.js';
import type {SavedPuzzle} from '../../solitaire/play/open-puzzle.js';
import {isSolved} from '../../solitaire/play/progress.js';
import {largestSide, type Puzzle} from '../../solitaire/puzzle.js';
import {grades} from '../../solitaire/step.js';
import type {Piece} from '../replace-file.js';
import {checkSave, damaged, saveText, type Envelope} from './save-format.js';

/** What the list of saves shows. It is read without replaying the moves. */
export type PuzzleSummary = Omit<SavedPuzzle, 'attempt'> & {
	readonly finished: boolean;
	readonly id: string;
	readonly size: Size;
};

const coordinate = wholeNumber(0, largestSide - 1);

const headSchema = v.object({
	kind: v.literal('puzzle'),
	finished: v.boolean(),
	puzzle: v.string(),
	grade: v.optional(v.picklist(grades)),
	day: v.optional(daySchema),
	seconds: v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
	hints: countSchema,
});

const markingsSchema = v.array(v.strictTuple([coordinate, coordinate, v.picklist(markStates)]));

const historySchema = v.object({
	checkpoint: v.optional(v.pipe(v.string(), v.regex(/^[.~#]*$/, 'should hold only . ~ and #'))),
	undone: countSchema,
	moves: v.array(
		v.lazy(move => (typeof move === 'string' ? v.picklist(commands) : markingsSchema)),
	),
});

/** The text of the save file. */
export function puzzleText({attempt, grade, day, seconds, hints}: SavedPuzzle): Piece[] {
	const {puzzle, moves, undone} = attempt;
	const checkpoint = attempt.checkpoint?.map(mark => ownSymbols[mark]).join('');
	const lines = moves.map(move =>
		JSON.stringify(
			typeof move === 'string'
				? move
				: move.map(({square, state}) => [square.row, square.column, state]),
		),
	);
	return saveText(
		{kind: 'puzzle', finished: isSolved(attempt)},
		{puzzle: puzzleId(puzzle), grade, day, seconds, hints, checkpoint, undone},
		{name: 'moves', items: [lines.join(',\n')]},
	);
}

/** Reads every field but the history, and decodes the puzzle from its ID. */
function readHead(envelope: Envelope): Result<{summary: PuzzleSummary; puzzle: Puzzle}, string> {
	const checked = checkSave(headSchema, envelope);
	if (!checked.ok) return checked;
	const {puzzle: id, ...head} = checked.value;
	const puzzle = parsePuzzleId(id);
	if (!puzzle.ok) return fail(damaged(`puzzle: ${puzzle.fault}`));
	const {rows, columns} = puzzle.value;
	return ok({summary: {...head, id, size: {rows, columns}}, puzzle: puzzle.value});
}

/** Reads the summary of a saved puzzle. */
export function summarisePuzzle(envelope: Envelope): Result<PuzzleSummary, string> {
	const head = readHead(envelope);
	return head.ok ? ok(head.value.summary) : head;
}

/** The mark that a checkpoint's character stands for. */
function markOf(symbol: string): MarkState {
	return markStates.find(state => ownSymbols[state] === symbol) ?? 'unknown';
}

/** Validates a saved puzzle against the schema, and replays its moves. */
export function readSavedPuzzle(envelope: Envelope): Result<SavedPuzzle, string> {
	const head = readHead(envelope);
	if (!head.ok) return head;
	const history = checkSave(historySchema, envelope);
	if (!history.ok) return history;
	const {moves, undone, checkpoint} = history.value;
	const attempt = Attempt.restore(head.value.puzzle, {
		moves: moves.map(move =>
			typeof move === 'string'
				? move
				: move.map(([row, column, state]) => ({square: {row, column}, state})),
		),
		undone,
		checkpoint: checkpoint?.split('').map(markOf),
	});
	if (!attempt.ok) return fail(damaged(attempt.fault));
	const {finished, grade, day, seconds, hints} = head.value.summary;
	if (finished !== isSolved(attempt.value)) {
		return fail(damaged('its moves do not lead to the result that it states'));
	}
	return ok({kind: 'puzzle', attempt: attempt.value, grade, day, seconds, hints});
}
