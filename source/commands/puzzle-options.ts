// The kind of puzzle that --size, --fleet and --grade ask for.
import type {Size} from '../common/square.js';
import {quote} from '../common/text.js';
import {fleetFor, generatedGrades, type PuzzleOptions} from '../solitaire/generate.js';
import {largestSide, mostShips} from '../solitaire/puzzle.js';
import type {Arguments} from './arguments.js';
import {Failure} from './failure.js';

/** Whether the text is a whole number that a side or a ship's length may be. */
function isLength(text: string): boolean {
	return /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= largestSide;
}

/** The size in `ROWSxCOLS`. */
function readSize(text: string): Size {
	const sides = text.split(/[x\u00D7]/i).map(side => side.trim());
	if (sides.length !== 2 || !sides.every(isLength)) {
		throw new Failure(
			`--size must be ROWSxCOLS, each from 1 to ${largestSide}, such as 10x10, not ${quote(text)}.`,
		);
	}
	return {rows: Number(sides[0]), columns: Number(sides[1])};
}

/** The lengths in `4,3,3`. */
function readFleet(text: string): number[] {
	const lengths = text.trim().split(/\s*,\s*|\s+/);
	if (!lengths.every(isLength)) {
		throw new Failure(
			`--fleet must be lengths from 1 to ${largestSide} with commas between, such as 3,2,2,1, not ${quote(text)}.`,
		);
	}
	if (lengths.length > mostShips) {
		throw new Failure(`--fleet has ${lengths.length} ships, and the most is ${mostShips}.`);
	}
	return lengths.map(Number);
}

/** What `--size` and `--fleet` ask for: by default 10x10, with a fleet to suit the size. */
export function sizeAndFleetOf(args: Arguments): Omit<PuzzleOptions, 'grade'> {
	const size = readSize(args.text('size') ?? '10x10');
	const fleet = args.text('fleet');
	return {size, fleet: fleet === undefined ? fleetFor(size) : readFleet(fleet)};
}

/** What the flags ask for. The grade is medium by default. */
export function puzzleOptionsOf(args: Arguments): PuzzleOptions {
	return {...sizeAndFleetOf(args), grade: args.choice('grade', generatedGrades) ?? 'medium'};
}
