// The ways of filling two neighbouring lines together.
import {beside, type Line, type Mask} from '../../grid.js';
import {countBits, lowestBit} from '../../solver/bits.js';
import type {Analysis} from '../analysis.js';
import {mostWays} from '../deduction.js';
import {overusedLengths, type Faults} from './faults.js';
import type {Fillings, PairState} from './fillings.js';
import type {RemainingShips} from '../ships/remaining-ships.js';

/** A reader checks the list by going through the ways of one line, so one must have at most so many. */
const mostWaysToTry = 10;

/** A line and the next. Two ways go together unless they touch, or break a count or the fleet. */
export class LinePair implements PairState {
	/** The offsets where both squares are unknown, and the count across them allows only one part. */
	readonly scarce: Mask = 0;
	readonly openBefore: Mask;
	readonly openAfter: Mask;
	readonly #remaining: RemainingShips;

	private constructor(
		{position, remaining}: Analysis,
		readonly line: Line,
		readonly first: Fillings,
		readonly second: Fillings,
	) {
		this.#remaining = remaining;
		this.openBefore = position.open(line - 1);
		this.openAfter = position.open(line + 2);
		const crossing = position.grid.crossing(line);
		const shared = position.unknown(line) & position.unknown(line + 1);
		for (let rest = shared; rest !== 0; rest &= rest - 1) {
			if (position.room(crossing[lowestBit(rest)]) < 2) this.scarce |= rest & -rest;
		}
	}

	/** The pair that starts at a line, if each line has some ways, and they can be listed. */
	static of(analysis: Analysis, line: Line): LinePair | undefined {
		const first = analysis.fillings(line);
		const second = first && analysis.fillings(line + 1);
		if (!first || !second || first.ways.length === 0 || second.ways.length === 0) return undefined;
		return new LinePair(analysis, line, first, second);
	}

	/** Whether these lines were compared in this state before, and nothing followed. */
	get isSettled(): boolean {
		const other = this.first.settled;
		return (
			this.second === other?.second &&
			this.scarce === other.scarce &&
			this.openBefore === other.openBefore &&
			this.openAfter === other.openAfter
		);
	}

	/** Every way to fill both lines, if there are some, and few enough for a step to list. */
	listWays(): [first: Mask, second: Mask][] | undefined {
		const {first, second} = this;
		if (Math.min(first.ways.length, second.ways.length) > mostWaysToTry) return undefined;
		const ways: [Mask, Mask][] = [];
		for (const one of first.ways) {
			const barred = this.barredBy(one);
			for (const other of second.ways) {
				if ((other & barred) !== 0 || this.sharedFaults(one, other) !== 0) continue;
				if (ways.push([one, other]) > mostWays) return undefined;
			}
		}
		return ways.length === 0 ? undefined : ways;
	}

	/** The squares of the other line that these ship squares rule out, by a corner or by a count. */
	barredBy(ships: Mask): Mask {
		return beside(ships) | (ships & this.scarce);
	}

	/** The lengths of which two ways that do not touch take more whole ships than are left. */
	sharedFaults(firstWay: Mask, secondWay: Mask): Faults {
		const {finished} = this.#remaining;
		const one = firstWay & ~finished[this.line];
		const other = secondWay & ~finished[this.line + 1];
		const alone = ~(beside(one) | beside(other));
		const closedBefore = one & alone & ~this.openBefore;
		const closedAfter = other & alone & ~this.openAfter;
		const submarines = countBits((closedBefore & ~other) | (closedAfter & ~one));
		// Runs of two or more in neighbouring lines share no offset, nor even meet, so one mask has them all.
		const runs = (one | other) & ~alone;
		return overusedLengths(
			this.#remaining,
			runs,
			submarines,
			countBits(closedBefore & closedAfter),
		);
	}
}
