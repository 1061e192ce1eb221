// Reads a file of fleets, one JSON object a line, for `simulate` to fire at.
import {fail, ok, unwrap, type Result} from '../../common/result.js';
import {check} from '../../common/schema.js';
import {jsonText, printable, quote, splitLines, parseJson} from '../../common/text.js';
import type {Fleet} from '../../engine/fleet.js';
import {completeFleetFromJson, fleetSchema} from '../../engine/json.js';
import type {Rules} from '../../engine/rules.js';
import {readTextFile} from './text-file.js';

/** Fleets that are all checked. Each is parsed again on demand, so that a long file takes little memory. */
type FleetList = {readonly count: number; readonly fleetAt: (index: number) => Fleet};

export const mostFleets = 1_000_000;
const largestMegabytes = 100;

/** The JSON object on a line, if the line is one. */
function parseObject(line: string): object | undefined {
	const value = parseJson(line);
	return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined;
}

/** The complete fleet on a line, bare or under `fleet`, or a sentence on why there is none. */
function parseFleet(line: string, rules: Rules): Result<Fleet, string> {
	const {mark} = rules.config.ships[0];
	const form = `{${jsonText(mark)}: [row, column, "h" or "v"], ...}`;
	const object = parseObject(line);
	if (!object) return fail(`${quote(line)} is not a JSON object. Write one fleet a line: ${form}.`);
	const json = check(fleetSchema, 'fleet' in object ? object.fleet : object);
	if (!json.ok) return fail(`${json.fault}. Write a fleet as ${form}.`);
	return completeFleetFromJson(json.value, rules);
}

/** The fleets in a file, or a message that names the file, the line and the cause. */
export function readFleets(file: string, rules: Rules): Result<FleetList, string> {
	const shown = printable(file);
	const text = readTextFile(file, largestMegabytes);
	if (!text.ok) return fail(`${shown}: ${text.fault}.`);
	const lines = splitLines(text.value).map(line => line.trim());
	const filled = lines.filter(line => line !== '');
	if (filled.length === 0) return fail(`${shown}: it holds no fleet.`);
	if (filled.length > mostFleets) return fail(`${shown}: the limit is ${mostFleets} fleets.`);
	for (const [index, line] of lines.entries()) {
		if (line === '') continue;
		const fleet = parseFleet(line, rules);
		if (!fleet.ok) return fail(`${shown}, line ${index + 1}: ${fleet.fault}`);
	}
	return ok({count: filled.length, fleetAt: index => unwrap(parseFleet(filled[index], rules))});
}
