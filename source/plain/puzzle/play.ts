// Plays a puzzle in line mode: a command on each line, and no prompt for a screen reader to repeat.
import {plural, printable} from '../../common/text.js';
import {exitOnSignals} from '../../signals.js';
import {puzzleId} from '../../solitaire/formats/id.js';
import type {Attempt} from '../../solitaire/play/attempt.js';
import {nextHint} from '../../solitaire/play/hint.js';
import {findMistakes} from '../../solitaire/play/mistakes.js';
import {OpenPuzzle} from '../../solitaire/play/open-puzzle.js';
import type {PuzzleSave} from '../../storage/saves/puzzle-saves.js';
import {resumeMessage, resumeFileCommand} from '../../storage/saves/resume-command.js';
import {puzzleText} from '../../storage/saves/saved-puzzle.js';
import type {Saves} from '../../storage/saves/saves.js';
import type {LoadedPuzzle, LoadedPuzzles} from '../../storage/user-files/puzzle-file.js';
import type {Dialogue} from '../dialogue.js';
import {flawLines, runCommand} from './commands.js';
import {openingLines, solvedSentence} from './describe.js';

/** The puzzles of a file are listed if there are no more than this. */
const mostListed = 20;

/** The next line that is not blank, or nothing if it is `quit`. */
async function nextLine(dialogue: Dialogue): Promise<string | undefined> {
	for (;;) {
		const line = (await dialogue.ask('', 'puzzle')).trim();
		if (line !== '') return line.toLowerCase() === 'quit' ? undefined : line;
	}
}

/** Asks which of a file's puzzles to play. It gives nothing if the player quits. */
export async function askPuzzle(
	dialogue: Dialogue,
	puzzles: LoadedPuzzles,
): Promise<LoadedPuzzle | undefined> {
	dialogue.say(`There are ${plural(puzzles.length, 'puzzle')}.`);
	for (const [index, entry] of puzzles.length > mostListed ? [] : puzzles.entries()) {
		const title = entry.ok ? entry.value.title : 'cannot be read';
		if (title !== undefined) dialogue.say(`Puzzle ${index + 1}: ${printable(title)}`);
	}
	for (;;) {
		dialogue.say(`Type a puzzle's number, from 1 to ${puzzles.length}, or quit.`);
		const line = await nextLine(dialogue);
		if (line === undefined) return undefined;
		const entry = /^0*[1-9]\d*$/.test(line) ? puzzles.at(Number(line) - 1) : undefined;
		if (entry?.ok) return entry.value;
		if (entry) dialogue.say(entry.fault);
	}
}

/** A search that has ended by the time it returns, so there is nothing to cancel. */
function atOnce<Found>(search: (attempt: Attempt) => Found) {
	return (attempt: Attempt, onFound: (found: Found) => void): (() => void) => {
		onFound(search(attempt));
		return () => undefined;
	};
}

/** Plays until the puzzle is solved or left. However it is left, the last line says how to carry on. */
export async function playPuzzle(
	dialogue: Dialogue,
	saves: Saves,
	{save, file}: PuzzleSave,
): Promise<void> {
	const open = new OpenPuzzle(save, {
		save: changed => file.write(puzzleText(changed)),
		now: Date.now,
		findHint: atOnce(({puzzle, marks}) => nextHint(puzzle, marks)),
		findMistakes: atOnce(({puzzle, marks}) => findMistakes(puzzle, marks)),
	});

	/** Saves the time, and says the last line. */
	function leave(): void {
		open.close();
		file.close();
		const {save: last, isFinished} = open.state;
		const command = saves.retry() && open.isStarted ? resumeFileCommand(file.path) : undefined;
		const resume = `${resumeMessage(puzzleId(last.attempt.puzzle), command)} --plain`;
		dialogue.say(isFinished ? solvedSentence(last) : resume);
	}

	const restoreSignals = exitOnSignals(() => Promise.resolve().then(leave));
	try {
		let lines = [
			...openingLines(save),
			'Type show to read the grid, or help for the rules and commands.',
			...(save.grade ? [] : flawLines(save.attempt.puzzle)),
		];
		while (!open.state.isFinished) {
			dialogue.say(...lines);
			const line = await nextLine(dialogue);
			if (line === undefined) break;
			lines = runCommand(open, line);
			if (saves.state !== undefined) dialogue.remark(saves.state);
		}
	} finally {
		restoreSignals();
		leave();
	}
}
