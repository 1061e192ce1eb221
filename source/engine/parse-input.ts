// Reads what players type: names, orientations and squares. Both faces use it.
import {fail, ok, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {printable, quote} from '../common/text.js';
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
