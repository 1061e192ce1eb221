// The record: a file with a line for each result. See docs/formats.md.
// It is only appended to, so two copies need no lock, and of lines with one ID only the first counts.
import fs from 'node:fs';
import path from 'node:path';
import {setTimeout} from 'node:timers/promises';
import * as v from 'valibot';
import {errorCode, fail, ok, type Result} from '../../common/result.js';
import {parseJson, plural, printable} from '../../common/text.js';
import {rulesSchema} from '../../engine/json.js';
import type {Rules} from '../../engine/rules.js';
import {hashOf} from '../files.js';
import {describeFileError} from '../user-files/text-file.js';
import {streakOf, type DailyStatus} from './days.js';
import {resultSchema, type AnyResult, type StoredResult} from './results.js';

const format = 'battleship-tui-record';
const version = 1;
const largestMegabytes = 256;

const header = JSON.stringify({format, version});

/** Follows the results that came from the saves, so that a kill among them is noticed. */
const filledMark = '{"filled":true}';

const headerSchema = v.object({format: v.literal(format), version: v.number()});
const rulesLineSchema = v.object({kind: v.literal('rules'), id: v.string(), rules: rulesSchema});

/** The results, oldest first, and a sentence if some could not be read or stored. */
export type Results = {
	readonly results: readonly AnyResult[];
	readonly warning: string | undefined;
};

/** The lines that add these results to a record. Each game's rules are written once, on a line of their own. */
function linesFor(results: readonly AnyResult[], stored: Buffer): string[] {
	const lines = new Map<string, string>();

	/** Adds a line, unless its ID is there already. */
	function add(line: {readonly id: string}): void {
		if (!lines.has(line.id) && !lineWith(stored, line.id)) lines.set(line.id, JSON.stringify(line));
	}

	for (const result of results) {
		if (result.kind === 'puzzle') {
			add(result);
			continue;
		}
		const rulesLine = {kind: 'rules', id: hashOf(result.rules), rules: result.rules};
		const line = {...result, rules: rulesLine.id};
		add(rulesLine);
		add(line);
	}
	return [...lines.values()];
}

/** The value of the line round a byte; nothing if the line is torn. */
function lineAt(bytes: Buffer, index: number): unknown {
	const end = bytes.indexOf('\n', index);
	return parseJson(
		bytes.toString('utf8', bytes.lastIndexOf('\n', index) + 1, end < 0 ? undefined : end),
	);
}

/** The value of the first whole line with this ID. */
function lineWith(bytes: Buffer, id: string): unknown {
	const key = `"id":"${id}"`;
	for (let index = bytes.indexOf(key); index >= 0; index = bytes.indexOf(key, index + 1)) {
		const line = lineAt(bytes, index);
		if (line !== undefined) return line;
	}
	return undefined;
}

/** The result on a line, if it has one. */
function resultOn(line: unknown): StoredResult | undefined {
	const parsed = v.safeParse(resultSchema, line, {abortEarly: true});
	return parsed.success ? parsed.output : undefined;
}

/** The results in a record's text, and how many lines are damaged. */
function parseRecord(text: string): {results: AnyResult[]; damaged: number} {
	const rulesById = new Map<string, Rules>();
	const results = new Map<string, AnyResult>();
	let damaged = 0;
	for (const untrimmed of text.split('\n')) {
		const line = untrimmed.trim();
		if (['', header, filledMark].includes(line)) continue;
		const value = parseJson(line);
		const stored = resultOn(value);
		if (!stored) {
			const parsed = v.safeParse(rulesLineSchema, value);
			if (!parsed.success) damaged++;
			else if (!rulesById.has(parsed.output.id))
				rulesById.set(parsed.output.id, parsed.output.rules);
		} else if (!results.has(stored.id)) {
			const rules = stored.kind === 'puzzle' ? undefined : rulesById.get(stored.rules);
			if (stored.kind === 'puzzle') results.set(stored.id, stored);
			else if (rules) results.set(stored.id, {...stored, rules});
			else damaged++;
		}
	}
	return {results: [...results.values()], damaged};
}

/** The stored results. A file that is no record of this version is left as it is. */
export class RecordFile {
	readonly path: string;
	readonly #unreadSaves: Iterator<AnyResult | undefined, undefined>;
	readonly #fromSaves: AnyResult[] = [];

	/** `saves` reads one save at each step, oldest first, and gives its result if it has one. */
	constructor(home: string, saves: Iterator<AnyResult | undefined, undefined>) {
		this.path = path.join(home, 'record.jsonl');
		this.#unreadSaves = saves;
	}

	/** Every result. */
	read(): Results {
		const stored = this.#bytes();
		if (!stored.ok) return {results: [], warning: this.#sentence('cannot be read', stored.fault)};
		const added = this.#additionFor(stored.value, []);
		const fault = this.#append(added);
		const {results, damaged} = parseRecord(stored.value.toString() + added);
		const skipped = `${printable(this.path)}: ${plural(damaged, 'damaged line')} of the record could not be read.`;
		return {results, warning: fault ?? (damaged > 0 ? skipped : undefined)};
	}

	/** Adds each result that is not there yet, after those of the saves if they are not. Gives a sentence if it could not. */
	add(...results: readonly AnyResult[]): string | undefined {
		const stored = this.#bytes();
		if (!stored.ok) return this.#sentence('cannot be written', stored.fault);
		return this.#append(this.#additionFor(stored.value, results));
	}

	/** Adds the results of the saves, unless that has been done. A failure is reported by the next read. */
	fill(): void {
		this.add();
	}

	/** Does the same one save at a time, so that keys are handled in between. It does not keep the program running. */
	async fillInBackground(): Promise<void> {
		await setTimeout(0, undefined, {ref: false});
		if (this.#readable().includes(filledMark)) return;
		while (this.#readSave()) await setTimeout(0, undefined, {ref: false});
		this.fill();
	}

	/** The result with this ID, if it is stored. */
	find(id: string): StoredResult | undefined {
		return resultOn(lineWith(this.#readable(), id));
	}

	/** Whether any puzzle has been solved. */
	hasPuzzle(): boolean {
		return this.#readable().includes('"kind":"puzzle"');
	}

	/** How the daily fleet or the daily puzzle stands. A menu waits for this, so the lines are searched and not parsed. */
	dailyStatus(kind: 'hunt' | 'puzzle', today: string): DailyStatus {
		const bytes = this.#readable();
		const pattern = new RegExp(
			`"kind":"${kind}","id":"[^"]*","date":"(.{10})","day":"(.{10})"(.*)`,
			'g',
		);
		const onTime = new Set<string>();
		let first: StoredResult | undefined;
		for (const {1: date, 2: day, 3: rest, index} of bytes.toString('latin1').matchAll(pattern)) {
			if (day === today) first ??= resultOn(lineAt(bytes, index));
			if (date <= day && !rest.includes('"sank":false')) onTime.add(day);
		}
		return {today: first, streak: streakOf(onTime, today)};
	}

	/** Reads the next save, and returns whether there was one. */
	#readSave(): boolean {
		const {done, value} = this.#unreadSaves.next();
		if (value) this.#fromSaves.push(value);
		return !done;
	}

	/** The file's content, or none if it cannot be read. */
	#readable(): Buffer {
		const stored = this.#bytes();
		return stored.ok ? stored.value : Buffer.alloc(0);
	}

	/** The file's content, which is empty if there is no file. The fault is a clause. */
	#bytes(): Result<Buffer, string> {
		let bytes: Buffer;
		try {
			const stats = fs.statSync(this.path);
			if (!stats.isFile()) return fail('it is not a file');
			if (stats.size > largestMegabytes * 2 ** 20)
				return fail(`it is larger than the limit of ${largestMegabytes} MB`);
			bytes = fs.readFileSync(this.path);
		} catch (error) {
			return errorCode(error) === 'ENOENT' ? ok(Buffer.alloc(0)) : fail(describeFileError(error));
		}
		const first = bytes.toString('utf8', 0, 200).trimStart().split('\n', 1)[0].trim();
		// A full disk can cut even the first line short.
		if (header.startsWith(first)) return ok(bytes);
		const value = parseJson(first);
		return fail(
			v.is(headerSchema, value) && value.version > version
				? `it is from a newer battleship-tui (format version ${value.version}; this one reads ${version})`
				: 'its first line is damaged, or it is no record',
		);
	}

	/** The text to append for these results. It starts on a new line, in case the last was torn. */
	#additionFor(stored: Buffer, results: readonly AnyResult[]): string {
		const isFilled = stored.includes(filledMark);
		while (!isFilled && this.#readSave());
		const lines = linesFor(isFilled ? results : [...this.#fromSaves, ...results], stored);
		if (lines.length === 0 && (isFilled || stored.length === 0)) return '';
		const start = stored.length === 0 || stored.at(-1) === 0x0a ? [] : [''];
		return [...start, ...(isFilled ? lines : [header, ...lines, filledMark]), ''].join('\n');
	}

	/** Appends in one write, and flushes. Gives a sentence if it could not. */
	#append(text: string): string | undefined {
		if (text === '') return undefined;
		try {
			fs.mkdirSync(path.dirname(this.path), {recursive: true, mode: 0o700});
			fs.appendFileSync(this.path, text, {mode: 0o600, flush: true});
			return undefined;
		} catch (error) {
			return this.#sentence('cannot be written', describeFileError(error));
		}
	}

	/** A warning about the file. */
	#sentence(what: string, cause: string): string {
		return `Your record ${what}, since ${cause}: ${printable(this.path)}`;
	}
}
