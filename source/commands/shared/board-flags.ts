// Reads `--size` and `--fleet`, for a game or a puzzle.
import type {Size} from '../../common/square.js';
import {quote} from '../../common/text.js';
import type {Arguments} from './arguments.js';
import {Failure} from './failure.js';

/** The longest side or ship, and the most ships. */
type Limits = {readonly side: number; readonly ships: number};

/** Whether the text is a whole number that a side or a ship's length may be. */
function isLength(text: string, {side}: Limits): boolean {
	return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= side;
}

/** The value of `--size ROWSxCOLS`, if it was given. */
export function givenSize(args: Arguments, limits: Limits): Size | undefined {
	const text = args.text('size');
	if (text === undefined) return undefined;
	const sides = text.split(/[x\u00D7]/i).map(side => side.trim());
	if (sides.length !== 2 || !sides.every(side => isLength(side, limits))) {
		throw new Failure(
			`--size must be ROWSxCOLS, each from 1 to ${limits.side}, such as 10x10, not ${quote(text)}.`,
		);
	}
	return {rows: Number(sides[0]), columns: Number(sides[1])};
}

/** The lengths in `--fleet 4,3,2`, if it was given. */
export function givenFleet(args: Arguments, limits: Limits): number[] | undefined {
	const text = args.text('fleet');
	if (text === undefined) return undefined;
	const lengths = text.trim().split(/\s*,\s*|\s+/);
	if (!lengths.every(length => isLength(length, limits))) {
		throw new Failure(
			`--fleet must be lengths from 1 to ${limits.side} with commas between, such as 3,2,2,1, not ${quote(text)}.`,
		);
	}
	if (lengths.length > limits.ships) {
		throw new Failure(`--fleet has ${lengths.length} ships, and the most is ${limits.ships}.`);
	}
	return lengths.map(Number);
}
