// A save of either kind: reading it whole, to look at or to play on, or only what a list shows.
import {fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {textOf, type Piece} from '../replace-file.js';
import type {SaveFile} from './save-file.js';
import {readEnvelope, type Envelope} from './save-format.js';
import {
	gameSaver,
	readGame,
	summariseGame,
	type GameSummary,
	type SavedGame,
} from './saved-game.js';
import type {SavedPuzzle} from '../../solitaire/play/open-puzzle.js';
import {puzzleText, readSavedPuzzle, summarisePuzzle, type PuzzleSummary} from './saved-puzzle.js';

export type Save = SavedGame | SavedPuzzle;
export type Summary = GameSummary | PuzzleSummary;

/** A save that this process has locked. */
export type OpenedSave = {readonly save: Save; readonly file: SaveFile};

/** Reads a file's envelope, and then the rest with `read`. The fault is a sentence that names the file and the cause. */
function readWith<Value>(
	file: string,
	read: (envelope: Envelope) => Result<Value, string>,
): Result<Value, string> {
	const envelope = readEnvelope(file);
	const result = envelope.ok ? read(envelope.value) : envelope;
	return result.ok ? result : fail(`${printable(file)}: ${result.fault}.`);
}

/** The save of the envelope's kind. */
function readWhole(envelope: Envelope): Result<Save, string> {
	return envelope.kind === 'game' ? readGame(envelope) : readSavedPuzzle(envelope);
}

/** The whole save, checked move by move. The file is never changed. */
export function readSave(file: string): Result<Save, string> {
	return readWith(file, readWhole);
}

/** A save's text without a puzzle's time, which changes though no move is made. */
function withoutTime(pieces: readonly Piece[]): string {
	return textOf(pieces).replace(/^"seconds":.*$/m, '');
}

/** The file, but its writes are dropped until one differs from this save by more than the time. */
function keptUntilChanged(file: SaveFile, save: Save): SaveFile {
	let unchanged: string | undefined;
	if (save.kind === 'puzzle') unchanged = withoutTime(puzzleText(save));
	else gameSaver({write: pieces => (unchanged = withoutTime(pieces))})(save.record, save.network);
	return {
		...file,
		write(pieces) {
			if (unchanged !== undefined && withoutTime(pieces) === unchanged) return;
			unchanged = undefined;
			file.write(pieces);
		},
	};
}

/** Reads a locked save to play on. An older version stays as it is until a move, so its own release still opens it. */
export function openSave(given: string, file: SaveFile): Result<OpenedSave, string> {
	return readWith(given, envelope => {
		const read = readWhole(envelope);
		if (!read.ok) return read;
		const save = read.value;
		return ok({save, file: envelope.isMigrated ? keptUntilChanged(file, save) : file});
	});
}

/** Whether a save is the unfinished try that counts at a daily fleet, with a shot fired. */
export function isFirstTryInPlay(summary: Summary): boolean {
	if (summary.kind !== 'game') return false;
	const {hunt, finished, round} = summary;
	return hunt?.day !== undefined && !hunt.firstTry && !finished && round > 1;
}

/** What a list shows of a save, read without replaying it. */
export function readSummary(file: string): Result<Summary, string> {
	return readWith<Summary>(file, envelope =>
		envelope.kind === 'game' ? summariseGame(envelope) : summarisePuzzle(envelope),
	);
}
