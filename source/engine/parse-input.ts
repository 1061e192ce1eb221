// Reads what players type: names, orientations and squares. The screens and line mode both use it.
import {fail, ok, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {printable, quote} from '../common/text.js';
import {rowOfLetters} from './labels.js';
import {orientations, type Orientation} from './placement.js';
import {defaultName, longestName, type Player} from './player.js';

/** The name as it is shown; nothing typed means the player's default name. */
export function parseName(text: string, player: Player): Result<string, string> {
	const name = printable(text.trim());
	if (name.length > longestName) return fail(`A name has at most ${longestName} characters.`);
	return ok(name === '' ? defaultName(player) : name);
}

/** Any start of `horizontally` or `vertically`, in any letter case. */
export function parseOrientation(text: string): Result<Orientation, string> {
	const word = text.trim().toLowerCase();
	const orientation = orientations.find(name => word !== '' && `${name}ly`.startsWith(word));
	return orientation
		? ok(orientation)
		: fail(`${quote(text.trim())} is not an orientation. Type h or v.`);
}

/** Two integers, the row and the column. They need not be on the board. */
export function parseSquare(text: string): Result<Square, string> {
	const match = /^([-+]?\d{1,15})\s+([-+]?\d{1,15})$/.exec(text.trim());
	return match
		? ok({row: Number(match[1]) || 0, column: Number(match[2]) || 0})
		: fail(`${quote(text.trim())} is not a square. Type a row and a column, such as 0 2.`);
}

/** A square as the screens take it: `b7`, `B 7` or `7b`, or else two numbers from 0. It need not be on the board. */
export function parseSquareName(text: string): Result<Square, string> {
	const match = /^(?:([a-z]{1,2}) ?(\d{1,3})|(\d{1,3}) ?([a-z]{1,2}))$/i.exec(text.trim());
	if (match) {
		const [letters, digits] = [match.at(1) ?? match[4], match.at(2) ?? match[3]];
		return ok({row: rowOfLetters(letters), column: Number(digits) - 1});
	}
	const numbers = parseSquare(text);
	return numbers.ok
		? numbers
		: fail(`${quote(text.trim())} is not a square. Type one such as B7, or 1 6.`);
}
