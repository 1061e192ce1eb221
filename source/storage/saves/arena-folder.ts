// The folder that `arena --save` writes its games to.
import fs from 'node:fs';
import path from 'node:path';
import {errorCode, fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import type {MatchRecord} from '../../match/match.js';
import {removeQuietly} from '../files.js';
import {replaceFile} from '../replace-file.js';
import {describeFileError} from '../user-files/text-file.js';
import {gameSaver} from './saved-game.js';

/**
 * Saves one run's games as `game-001.json`, or `run2-game-001.json` and so on, so that no other
 * run is overwritten, be it earlier or at the same time.
 */
export class ArenaFolder {
	readonly #folder: string;
	readonly #digits: number;
	/** What the names of this run's files start with, once it has saved one. */
	#prefix: string | undefined;

	private constructor(folder: string, digits: number) {
		this.#folder = folder;
		this.#digits = digits;
	}

	/** Makes the folder if it is missing, for a run of so many games. The fault is a sentence. */
	static open(folder: string, games: number): Result<ArenaFolder, string> {
		try {
			if (!fs.existsSync(folder)) fs.mkdirSync(folder, {recursive: true});
			if (!fs.statSync(folder).isDirectory()) {
				return fail(`${printable(folder)}: it is a file, and --save needs a folder.`);
			}
			fs.accessSync(folder, fs.constants.R_OK | fs.constants.W_OK);
			return ok(new ArenaFolder(folder, String(games).length));
		} catch (error) {
			return fail(
				`${printable(folder)}: games cannot be saved there: ${describeFileError(error)}.`,
			);
		}
	}

	/** Saves a game, and gives its path. The fault is a sentence. */
	save(number: number, record: MatchRecord): Result<string, string> {
		const ending = `${String(number).padStart(this.#digits, '0')}.json`;
		let file: string | undefined;
		try {
			this.#prefix ??= this.#claimPrefix(ending);
			const target = (file = path.join(this.#folder, this.#prefix + ending));
			gameSaver({write: pieces => replaceFile(target, pieces, {isPrivate: true})})(record);
			return ok(file);
		} catch (error) {
			if (file !== undefined) removeQuietly(file);
			return fail(
				`${printable(file ?? this.#folder)} could not be saved: ${describeFileError(error)}.`,
			);
		}
	}

	/** Takes the first free prefix. A run creates its first file and then looks for others, so two cannot both succeed. */
	#claimPrefix(ending: string): string {
		const names = fs.readdirSync(this.#folder);
		for (let run = 1; ; run++) {
			const prefix = run === 1 ? 'game-' : `run${run}-game-`;
			if (names.some(name => name.startsWith(prefix))) continue;
			const file = path.join(this.#folder, prefix + ending);
			try {
				fs.writeFileSync(file, '', {flag: 'wx', mode: 0o600});
				const taken = fs.readdirSync(this.#folder).filter(name => name.startsWith(prefix));
				if (taken.every(name => name === prefix + ending)) return prefix;
				removeQuietly(file);
			} catch (error) {
				if (errorCode(error) !== 'EEXIST') throw error;
			}
		}
	}
}
