// What every saved file shares: its first line, its version and its size limit. See docs/formats.md.
import fs from 'node:fs';
import * as v from 'valibot';
import {fail, type Result} from '../../common/result.js';
import {check} from '../../common/schema.js';
import {parseJson} from '../../common/text.js';
import type {Piece} from '../replace-file.js';
import {readTextFile} from '../user-files/text-file.js';

const format = 'battleship-tui';
const version = 3;
const largestMegabytes = 8;
const longestFirstLine = 100;

const envelopeSchema = v.looseObject({
	version: v.literal(version),
	kind: v.picklist(['game', 'puzzle']),
	finished: v.boolean(),
	/** Set by a migration, and in no file. */
	isMigrated: v.optional(v.boolean()),
});

/** A save of this version, whose other fields are still to be checked. */
export type Envelope = v.InferOutput<typeof envelopeSchema>;

/**
 * An older save as this version. Version 1's games had numbered squares and no score, and player 1
 * fired first. Version 3 only adds optional fields to version 2.
 */
function migrated(save: Readonly<Record<string, unknown>>): Record<string, unknown> {
	if (save.version !== 1 && save.version !== 2) return save;
	const added = {labels: 'numbers', first: 0, score: [0, 0], takebacks: [0, 0]};
	const lacksThem = save.version === 1 && save.kind === 'game';
	return {...save, ...(lacksThem && added), version, isMigrated: true};
}

/** A whole file: the first line, a line for each field, and the `list`, already written as JSON items. */
export function saveText(
	{kind, finished}: Pick<Envelope, 'kind' | 'finished'>,
	fields: Readonly<Record<string, unknown>>,
	list: {readonly name: string; readonly items: readonly Piece[]},
): Piece[] {
	const lines = [
		JSON.stringify({format, version, kind, finished}).slice(0, -1),
		...Object.entries(fields)
			.filter(([, value]) => value !== undefined)
			.map(([name, value]) => `"${name}":${JSON.stringify(value)}`),
		`"${list.name}":[\n`,
	];
	return [lines.join(',\n'), ...list.items, '\n]}\n'];
}

/** Whether a file's first line says that it is a finished save: a quick way to pass over most files unread. */
export function startsAsFinished(file: string): boolean {
	try {
		const descriptor = fs.openSync(file, 'r');
		try {
			const bytes = Buffer.allocUnsafe(longestFirstLine);
			const start = bytes.toString('latin1', 0, fs.readSync(descriptor, bytes));
			return start.split('\n', 1)[0].endsWith('"finished":true,');
		} finally {
			fs.closeSync(descriptor);
		}
	} catch {
		return false;
	}
}

/** The save in a file, migrated to this version, or a clause that says why it is none. */
export function readEnvelope(file: string): Result<Envelope, string> {
	const text = readTextFile(file, largestMegabytes);
	return text.ok ? parseEnvelope(text.value) : text;
}

/** Whether the text that `saveText` gave is of a save that is finished or has a winner. */
export function hasOutcome([head]: readonly Piece[]): boolean {
	return typeof head === 'string' && /^(\{.*"finished":true|"winner":\d),$/m.test(head);
}

/** Like `readEnvelope`, from the save's text. */
export function parseEnvelope(text: string): Result<Envelope, string> {
	if (text.trim() === '') return fail('it is empty');
	const value = parseJson(text);
	if (value === undefined && text.trimStart().startsWith('{')) {
		return fail('it is cut short or damaged, and no longer valid JSON');
	}
	if (!v.is(v.looseObject({format: v.literal(format), version: v.number()}), value)) {
		return fail('it is not a saved game');
	}
	if (value.version > version) {
		return fail(
			`it was saved by a newer battleship-tui (format version ${value.version}; this one reads up to ${version}), so upgrade to open it`,
		);
	}
	return checkSave(envelopeSchema, migrated(value));
}

/** Checks a save against a schema. The fault is a clause that names the bad field. */
export function checkSave<Output>(
	schema: v.GenericSchema<unknown, Output>,
	value: unknown,
): Result<Output, string> {
	const checked = check(schema, value);
	return checked.ok ? checked : fail(damaged(checked.fault));
}

/** The clause for a save that has the wrong content. */
export function damaged(cause: string): string {
	return `it was edited or damaged (${cause.replace(/\.$/, '')})`;
}
