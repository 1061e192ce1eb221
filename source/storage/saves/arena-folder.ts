// The folder that `arena --save` writes its games to.
import fs from 'node:fs';
import path from 'node:path';
import {fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import type {MatchRecord} from '../../match/match.js';
import {SaveFile} from './save-file.js';
import {gameSaver} from './saved-game.js';
import {describeFileError} from '../user-files/text-file.js';

/**
 * Saves one run's games as `game-001.json`, or `run2-game-001.json` and so on, so that no earlier
 * run is overwritten.
 */
export class ArenaFolder {
	readonly #prefix: string;
	readonly #digits: number;

	private constructor(prefix: string, digits: number) {
		this.#prefix = prefix;
		this.#digits = digits;
	}

	/** Makes the folder if it is missing, for a run of so many games. The fault is a sentence. */
	static open(folder: string, games: number): Result<ArenaFolder, string> {
		try {
			if (!fs.existsSync(folder)) fs.mkdirSync(folder, {recursive: true});
			if (!fs.statSync(folder).isDirectory()) {
				return fail(`${printable(folder)}: it is a file, and --save needs a folder.`);
			}
			fs.accessSync(folder, fs.constants.W_OK);
			const names = fs.readdirSync(folder);
			let prefix = 'game-';
			for (let run = 2; names.some(name => name.startsWith(prefix)); run++)
				prefix = `run${run}-game-`;
			return ok(new ArenaFolder(path.join(folder, prefix), String(games).length));
		} catch (error) {
			return fail(
				`${printable(folder)}: games cannot be saved there: ${describeFileError(error)}.`,
			);
		}
	}

	/** Saves a game, and gives its path. The fault is a sentence. */
	save(number: number, record: MatchRecord): Result<string, string> {
		const file = `${this.#prefix}${String(number).padStart(this.#digits, '0')}.json`;
		let result: Result<string, string> = ok(file);

		/** Keeps the error of a write that failed. */
		function report(error?: unknown): void {
			if (error)
				result = fail(`${printable(file)} could not be saved: ${describeFileError(error)}.`);
		}

		gameSaver(new SaveFile(file, {release: () => undefined, report}))(record);
		return result;
	}
}
