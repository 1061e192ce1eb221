// Loads the puzzles that a command's arguments name: files, IDs, addresses, or `-` for standard input.
import process from 'node:process';
import {
	loadPipedPuzzles,
	loadPuzzles,
	type LoadedPuzzles,
} from '../../storage/user-files/puzzle-file.js';
import {Failure} from './failure.js';

/** One puzzle of an input, or the reason why it could not be read. */
export type PuzzleInput = {
	readonly file: string;
	/** Its number from 1, if the file has several. */
	readonly number: number | undefined;
	readonly entry: LoadedPuzzles[number];
	/** All the text of standard input, if the puzzle came from there. */
	readonly pipedText: string | undefined;
};

/** Every puzzle of every argument, in order. */
export async function loadPuzzleInputs(files: readonly string[]): Promise<PuzzleInput[]> {
	if (files.indexOf('-') !== files.lastIndexOf('-')) {
		throw new Failure('Standard input can be read only once, so give "-" once.');
	}
	const inputs: PuzzleInput[] = [];
	for (const file of files) {
		const {entries, text} =
			file === '-'
				? await loadPipedPuzzles(process.stdin)
				: {entries: loadPuzzles(file), text: undefined};
		for (const [index, entry] of entries.entries()) {
			inputs.push({
				file,
				number: entries.length > 1 ? index + 1 : undefined,
				entry,
				pipedText: text,
			});
		}
	}
	return inputs;
}
