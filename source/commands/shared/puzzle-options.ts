// The kind of puzzle that --size, --fleet and --grade ask for.
import {fleetFor} from '../../solitaire/fleet-for.js';
import type {GenerateOptions} from '../../solitaire/generator/generate.js';
import {classicSide, largestSide, mostShips} from '../../solitaire/puzzle.js';
import {grades} from '../../solitaire/step.js';
import type {Arguments} from './arguments.js';
import {givenFleet, givenSize} from './board-flags.js';

const limits = {side: largestSide, ships: mostShips};

/** What `--size` and `--fleet` ask for: by default 10x10, with a fleet to suit the size. */
export function sizeAndFleetOf(args: Arguments): Omit<GenerateOptions, 'grade'> {
	const size = givenSize(args, limits) ?? {rows: classicSide, columns: classicSide};
	return {size, fleet: givenFleet(args, limits) ?? fleetFor(size)};
}

/** What the flags ask for. The grade is medium by default. */
export function puzzleOptionsOf(args: Arguments): GenerateOptions {
	return {...sizeAndFleetOf(args), grade: args.choice('grade', grades) ?? 'medium'};
}
