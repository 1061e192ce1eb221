// What the expert has learned, in a file for each player's name and board. See docs/formats.md.
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {fail, ok, type Result} from '../common/result.js';
import {check} from '../common/schema.js';
import type {Size} from '../common/square.js';
import {parseJson, printable} from '../common/text.js';
import {
	areSameSizes,
	joinMemories,
	learn,
	memoryFor,
	memorySchema,
	noMemory,
	type FinishedGame,
	type Memory,
} from '../computer/expert/memory.js';
import type {Config} from '../engine/config.js';
import {dataFolder, hashOf, listFolder, removeQuietly} from './files.js';
import {replaceFile} from './replace-file.js';
import {describeFileError, readTextFile} from './user-files/text-file.js';

const format = 'battleship-tui-memory';
const version = 1;
const largestMegabytes = 8;

const mostIds = 100;

const fileSchema = v.object({
	format: v.literal(format),
	version: v.literal(version),
	memory: memorySchema,
	includes: v.optional(v.array(v.string()), []),
});

/** A memory, with the IDs of the latest games and files that went into it, so that none is added twice. */
type Stored = {readonly memory: Memory; readonly includes: readonly string[]};

/** The ships' sizes, in the config's order. */
function sizesOf({ships}: Config): number[] {
	return ships.map(({size}) => size);
}

/** The same for every game that shares a memory. Letter case and the ships' order make no difference. */
function keyOf(name: string, config: Config): string {
	return hashOf([name.toLowerCase(), config.rows, config.columns, sizesOf(config).sort()]);
}

/** The memory in a file, which is empty if there is no file. The fault is a clause. */
function readMemory(file: string): Result<Stored, string> {
	if (!fs.existsSync(file)) return ok({memory: noMemory, includes: []});
	const text = readTextFile(file, largestMegabytes);
	if (!text.ok) return text;
	const checked = check(fileSchema, parseJson(text.value) ?? null);
	return checked.ok
		? checked
		: fail(`it is damaged, or from a newer battleship-tui (${checked.fault})`);
}

/** The ships' sizes that a file lists, found without the cost of checking it. */
function sizesIn(file: string): number[] {
	const text = readTextFile(file, largestMegabytes);
	const listed = text.ok ? /"sizes":\s*\[([^\]]*)/.exec(text.value) : undefined;
	return listed ? listed[1].split(',').map(Number) : [];
}

/** The folder of memories. A file that cannot be read is left as it is, until the player has it forgotten. */
export class Memories {
	readonly #folder: string;
	readonly #startsEmpty: boolean;
	/** What was learned while this program ran, by name and board. */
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
		return this.#known(name, config, this.#startsEmpty ? undefined : this.#read(name, config));
	}

	/**
	 * Adds a finished game, unless one with this ID was added before a kill, and gives what the expert
	 * now knows. The fault is a sentence on why it could not be stored.
	 */
	remember(name: string, game: FinishedGame, gameId: string): Result<Memory, string> {
		const {config} = game.rules;
		const id = hashOf(gameId);
		const stored = this.#read(name, config);
		const known = this.#known(name, config, this.#startsEmpty ? undefined : stored);
		if (stored.ok && stored.value.includes.includes(id)) return ok(known);
		const learned = learn(known, game);
		this.#learned.set(keyOf(name, config), learned);

		const file = this.#fileOf(name, config, sizesOf(config));
		const refusal = `The expert could not store this game in ${printable(file)}`;
		if (!stored.ok) return fail(`${refusal}: ${stored.fault}.`);
		// Under `--seed` the file has games that this run does not recall, so it is another memory.
		const memory = stored.value.memory === known ? learned : learn(stored.value.memory, game);
		const includes = [...stored.value.includes, id].slice(-mostIds);
		try {
			const content = JSON.stringify({format, version, name, memory, includes});
			replaceFile(file, [content, '\n'], {isPrivate: true});
		} catch (error) {
			return fail(`${refusal}: ${describeFileError(error)}.`);
		}
		for (const joined of stored.value.joinedFiles) removeQuietly(joined);
		return ok(learned);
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

	/** The stored memory, or where there is none, what was learned while this program ran. */
	#known(name: string, config: Config, stored: Result<Stored, string> | undefined): Memory {
		if (stored?.ok && stored.value.memory !== noMemory) return stored.value.memory;
		const learned = this.#learned.get(keyOf(name, config));
		return learned ? memoryFor(learned, config) : noMemory;
	}

	/** The config's own file, joined with each readable one that has the same ships in another order. */
	#read(name: string, config: Config): Result<Stored & {joinedFiles: string[]}, string> {
		const sizes = sizesOf(config);
		const ownFile = this.#fileOf(name, config, sizes);
		const own = readMemory(ownFile);
		if (!own.ok) return own;
		const others = this.#files().flatMap(file => {
			const order = sizesIn(file);
			const isSame = areSameSizes(order, sizes) && file === this.#fileOf(name, config, order);
			const other = isSame && file !== ownFile ? readMemory(file) : undefined;
			return other?.ok ? [{...other.value, file}] : [];
		});
		if (others.length === 0) return ok({...own.value, joinedFiles: []});
		const all = [own.value, ...others].filter(({memory}) => memory !== noMemory);
		const included = all.flatMap(({includes}) => includes);
		// A kill can leave a file behind after it was joined.
		const memory = all
			.filter(each => !included.includes(hashOf(each.memory)))
			.reduce((sum, each) => joinMemories(sum, each.memory, config), noMemory);
		const includes = [...new Set([...included, ...all.map(each => hashOf(each.memory))])];
		return ok({memory, includes, joinedFiles: others.map(({file}) => file)});
	}

	/** The file for a name, a board and an order of ships. It is named by a hash, since a name may have any character. */
	#fileOf(name: string, {rows, columns}: Size, sizes: readonly number[]): string {
		return path.join(this.#folder, `${hashOf([name.toLowerCase(), rows, columns, sizes])}.json`);
	}
}
