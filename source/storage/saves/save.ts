// A save of either kind: reading it whole, or only what a list shows.
import {fail, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {readEnvelope, type Envelope} from './save-format.js';
import {readGame, summariseGame, type GameSummary, type SavedGame} from './saved-game.js';
import {
	readSavedPuzzle,
	summarisePuzzle,
	type PuzzleSummary,
	type SavedPuzzle,
} from './saved-puzzle.js';

export type Save = SavedGame | SavedPuzzle;
export type Summary = GameSummary | PuzzleSummary;

/** Reads a file's envelope, and then the rest with `read`. The fault is a sentence that names the file and the cause. */
function readWith<Value>(
	file: string,
	read: (envelope: Envelope) => Result<Value, string>,
): Result<Value, string> {
	const envelope = readEnvelope(file);
	const result = envelope.ok ? read(envelope.value) : envelope;
	return result.ok ? result : fail(`${printable(file)}: ${result.fault}.`);
}

/** The whole save, checked move by move. The file is never changed. */
export function readSave(file: string): Result<Save, string> {
	return readWith<Save>(file, envelope =>
		envelope.kind === 'game' ? readGame(envelope) : readSavedPuzzle(envelope),
	);
}

/** What a list shows of a save, read without replaying it. */
export function readSummary(file: string): Result<Summary, string> {
	return readWith<Summary>(file, envelope =>
		envelope.kind === 'game' ? summariseGame(envelope) : summarisePuzzle(envelope),
	);
}
