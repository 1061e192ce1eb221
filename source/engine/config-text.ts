// Reads the text of a config, in every form that docs/configs.md lists, and writes it.
import {fail, ok, type Result} from '../common/result.js';
import type {Size} from '../common/square.js';
import {plural, printable, quote, splitLines} from '../common/text.js';
import {configLimits, inPlacingOrder, isMark, type Config, type Ship} from './config.js';

/** A line of the file, from 1, and a clause with the cause and what would be right. */
type ConfigFault = {readonly line: number; readonly message: string};

type Line = {readonly number: number; readonly text: string};

/** The text of a number in the header, with its line. */
type NumberToken = Line;

const headerNames = ['the number of rows', 'the number of columns', 'the number of ships'];
const headerLimits = [configLimits.side, configLimits.side, configLimits.ships];
const longestLine = 1000;

/** The cells of a spreadsheet's line, without their quotes and without the empty ones. */
function cellsOf(text: string): string[] {
	return [...text.matchAll(/"((?:[^"]|"")+)"(?= ?(?:[,;]|$))|[^,; ][^,;]*/g)]
		.map(match => (match.at(1)?.replaceAll('""', '"') ?? match[0]).trim())
		.filter(cell => cell !== '');
}

/** The non-blank lines, with each run of white space reduced to one space. */
function linesOf(text: string): Line[] {
	return splitLines(text)
		.map((line, index) => ({
			number: index + 1,
			text: line
				.slice(0, longestLine)
				.replace(/[\s\u200B]+/g, ' ')
				.replace(/[ ,;]+$/, '')
				.trim(),
		}))
		.filter(line => line.text !== '');
}

/** The numbers on a line, if it has only numbers. They need not be whole or positive. */
function numbersOn({number, text}: Line): NumberToken[] {
	const words = cellsOf(text)
		.join(' ')
		.split(/ ?(?<=\d ?)[x\u00D7*] ?(?=[-+\d])| /i);
	const areNumbers = words.every(word => /^[-+]?(\d+(\.\d*)?|\.\d+)(e\d+)?$/i.test(word));
	return areNumbers ? words.map(word => ({number, text: word})) : [];
}

/** A positive whole number. A spreadsheet may have written it as `5.0`. */
function readNumber({number, text}: NumberToken, what: string): Result<number, ConfigFault> {
	return /^\+?0*[1-9]\d*(\.0+)?$/.test(text)
		? ok(Number(text))
		: fail({line: number, message: `${what} must be a positive whole number, not ${quote(text)}`});
}

/** The words of a ship's line: its character or name, its size, and the name that may follow. */
function shipWords(text: string): readonly [string, string, string] | undefined {
	const spaced = /^(\S+) ([^ ,;]+)(?: (.*))?$/.exec(text);
	if (spaced && isMark(spaced[1]) && /^[-+.\d]/.test(spaced[2])) {
		return [spaced[1], spaced[2], spaced.at(3) ?? ''];
	}
	const joined = cellsOf(text).join(' ');
	const words = /^(.+?) ([-+.]?\d\S*)(?: (.*))?$/.exec(joined) ?? /^(\S+) (\S+)$/.exec(joined);
	return words ? [words[1], words[2], words.at(3) ?? ''] : undefined;
}

/** Parses one ship's line, and checks that the ship fits the board. */
function readShip(line: Line, {rows, columns}: Size): Result<Ship, ConfigFault> {
	/** A fault on this line. */
	function refuse(message: string): Result<never, ConfigFault> {
		return fail({line: line.number, message});
	}

	const words = shipWords(line.text.normalize());
	if (!words) {
		return refuse(`${quote(line.text)} is not a ship; write its character and size, such as "C 5"`);
	}
	const [label, sizeText, following] = words;
	const mark = /^.\p{M}*/su.exec(label)?.[0] ?? '';
	if (!isMark(mark)) return refuse(`a ship's character must be visible, and ${quote(mark)} is not`);
	const size = readNumber({number: line.number, text: sizeText}, `the size of ship ${mark}`);
	if (!size.ok) return size;
	if (size.value > Math.max(rows, columns)) {
		return refuse(
			`ship ${mark} is ${size.value} long, but the longest that fits a ${rows} x ${columns} board is ${Math.max(rows, columns)}`,
		);
	}
	const name = printable(
		(following || (label === mark ? '' : label)).slice(0, configLimits.nameLength),
	);
	return ok(name === '' ? {mark, size: size.value} : {mark, size: size.value, name});
}

/** Parses the ships' lines, and checks that their characters differ. */
function readShips(lines: readonly Line[], size: Size): Result<Ship[], ConfigFault> {
	const ships: Ship[] = [];
	for (const line of lines) {
		if (ships.length === configLimits.ships) {
			return fail({line: line.number, message: `the limit is ${configLimits.ships} ships`});
		}
		const ship = readShip(line, size);
		if (!ship.ok) return ship;
		const duplicate = ships.findIndex(({mark}) => mark === ship.value.mark);
		if (duplicate >= 0) {
			return fail({
				line: line.number,
				message: `the ship on line ${lines[duplicate].number} already has the character ${ship.value.mark}; give each ship its own`,
			});
		}
		ships.push(ship.value);
	}
	return ok(ships);
}

/** Splits the file after its rows, its columns and, if it has one, its ship count. */
function splitHeader(lines: readonly Line[]): Result<[NumberToken[], Line[]], ConfigFault> {
	let next = lines.findIndex(line => numbersOn(line).length > 0);
	if (next < 0) {
		const message = `${lines.length === 0 ? 'the file is empty' : 'no line gives the size of the board'}; start with the number of rows, alone on its line`;
		return fail({line: lines.at(0)?.number ?? 1, message});
	}
	const header = numbersOn(lines[next++]);
	for (; header.length < 3 && next < lines.length; next++) {
		const numbers = numbersOn(lines[next]);
		if (numbers.length === 1) header.push(...numbers);
		else if (header.length === 1 || !shipWords(lines[next].text)) header.push(lines[next]);
		else break;
	}
	if (header.length === 1) {
		return fail({line: header[0].number, message: 'the number of columns must follow the rows'});
	}
	if (header.length > 3) {
		const message = 'too many numbers; give the rows, the columns and the number of ships';
		return fail({line: header[0].number, message});
	}
	return ok([header, lines.slice(next)]);
}

/** Checks the header's ship count against the ships that are listed. */
function countFault(
	header: readonly NumberToken[],
	ships: readonly Ship[],
): ConfigFault | undefined {
	const {number: line, text} = header[header.length - 1];
	if (ships.length === 0) {
		return {line, message: 'no ships follow; list each on a line of its own, such as "C 5"'};
	}
	const isCount = Number(text) === ships.length;
	if (header.length === 3 && !isCount) {
		const message = `the number of ships is ${Number(text)}, but the file lists ${plural(ships.length, 'ship')}; make them agree`;
		return {line, message};
	}
	const hasNames = ships.every(({mark, name}) => name?.startsWith(mark));
	if (header.length === 2 && isCount && header[0].number !== line && !hasNames) {
		const message = `${ships.length} could be the number of columns or of ships; give the rows, the columns and the number of ships, each as a whole number`;
		return {line, message};
	}
	return undefined;
}

/** Parses a config. It does not check that the fleet fits the board: `checkPlayable` does. */
export function parseConfig(text: string, name: string): Result<Config, ConfigFault> {
	const parts = splitHeader(linesOf(text));
	if (!parts.ok) return parts;
	const [header, shipLines] = parts.value;
	for (const [index, token] of header.entries()) {
		const value = readNumber(token, headerNames[index]);
		if (!value.ok) return value;
		if (value.value > headerLimits[index]) {
			const message = `${headerNames[index]} is ${value.value}, and the limit is ${headerLimits[index]}`;
			return fail({line: token.number, message});
		}
	}
	const size = {rows: Number(header[0].text), columns: Number(header[1].text)};
	const ships = readShips(shipLines, size);
	if (!ships.ok) return ships;
	const fault = countFault(header, ships.value);
	if (fault) return fail(fault);
	return ok({name, ...size, ships: inPlacingOrder(ships.value)});
}

/** The text of a config file. `parseConfig` reads it back as the same board and fleet. */
export function configText({rows, columns, ships}: Config): string {
	const shipLines = ships.map(({mark, size, name = ''}) => `${mark} ${size} ${name}`.trimEnd());
	return `${[rows, columns, ships.length, ...shipLines].join('\n')}\n`;
}
