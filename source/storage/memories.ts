// What the expert has learned, in a file for each player's name and board. See docs/saves.md.
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {fail, ok, type Result} from '../common/result.js';
import {check} from '../common/schema.js';
import {parseJson, printable} from '../common/text.js';
import {
	learn,
	memorySchema,
	noMemory,
	type FinishedGame,
	type Memory,
} from '../computer/expert/memory.js';
import type {Config} from '../engine/config.js';
import {dataFolder, listFolder} from './files.js';
import {replaceFile} from './replace-file.js';
import {describeFileError, readTextFile} from './user-files/text-file.js';

const format = 'battleship-tui-memory';
const version = 1;
const largestMegabytes = 8;

const fileSchema = v.object({
	format: v.literal(format),
	version: v.literal(version),
	memory: memorySchema,
});

/** The memory in a file, which is empty if there is no file. The fault is a clause. */
function readMemory(file: string): Result<Memory, string> {
	if (!fs.existsSync(file)) return ok(noMemory);
	const text = readTextFile(file, largestMegabytes);
	if (!text.ok) return text;
	const checked = check(fileSchema, parseJson(text.value) ?? null);
	return checked.ok
		? ok(checked.value.memory)
		: fail(`it is damaged, or from a newer battleship-tui (${checked.fault})`);
}

/** The folder of memories. A file that cannot be read is left as it is, until the player has it forgotten. */
export class Memories {
	readonly #folder: string;
	readonly #startsEmpty: boolean;
	/** What was learned while this program ran, by file. */
	readonly #learned = new Map<string, Memory>();

	/** With `startsEmpty`, as under `--seed`, games are stored but only those of this run are recalled. */
	constructor(startsEmpty: boolean, home = dataFolder()) {
		this.#startsEmpty = startsEmpty;
		this.#folder = path.join(home, 'memories');
	}

	/** How many pairs of a player and a board are remembered. */
	get count(): number {
		return this.#files().length;
	}

	/** What the expert knows of this player on this board. */
	recall(name: string, config: Config): Memory {
		const file = this.#fileOf(name, config);
		const stored = this.#startsEmpty ? undefined : readMemory(file);
		return stored?.ok && stored.value !== noMemory
			? stored.value
			: (this.#learned.get(file) ?? noMemory);
	}

	/** Adds a finished game. The fault is a sentence on why it could not be stored. */
	remember(name: string, game: FinishedGame): Result<undefined, string> {
		const file = this.#fileOf(name, game.rules.config);
		this.#learned.set(file, learn(this.#learned.get(file) ?? noMemory, game));
		const stored = readMemory(file);
		const refusal = `The expert could not store this game in ${printable(file)}`;
		if (!stored.ok) return fail(`${refusal}: ${stored.fault}.`);
		const content = JSON.stringify({format, version, name, memory: learn(stored.value, game)});
		try {
			replaceFile(file, [content, '\n'], {isPrivate: true});
			return ok(undefined);
		} catch (error) {
			return fail(`${refusal}: ${describeFileError(error)}.`);
		}
	}

	/** Deletes every memory. The fault is a sentence. */
	forgetAll(): Result<undefined, string> {
		this.#learned.clear();
		try {
			for (const file of this.#files()) fs.rmSync(file);
			return ok(undefined);
		} catch (error) {
			return fail(`${printable(this.#folder)} could not be emptied: ${describeFileError(error)}.`);
		}
	}

	/** The path of each memory. */
	#files(): string[] {
		return listFolder(this.#folder)
			.filter(name => name.endsWith('.json'))
			.map(name => path.join(this.#folder, name));
	}

	/**
	 * The file for a name and a board. It is named by a hash, since a name may have any character.
	 * Letter case makes no difference.
	 */
	#fileOf(name: string, {rows, columns, ships}: Config): string {
		const key = JSON.stringify([name.toLowerCase(), rows, columns, ships.map(({size}) => size)]);
		const hash = createHash('sha256').update(key).digest('hex');
		return path.join(this.#folder, `${hash.slice(0, 24)}.json`);
	}
}
