// The ways of filling two neighbouring lines together.
import {beside, type Line, type Mask} from '../grid.js';
import {countBits, lowestBit} from '../solver/bits.js';
import type {Analysis} from './analysis.js';
import type {Agreement, Fillings, PairState} from './fillings.js';
import type {RemainingShips} from './remaining-ships.js';

/** A line and the next. Two ways go together unless they touch, or break a count or the fleet. */
export class LinePair implements PairState {
	/** The offsets where both squares are unknown, and the count across them allows only one part. */
	readonly scarce: Mask = 0;
	readonly #line: Line;
	readonly #remaining: RemainingShips;
	readonly openBefore: Mask;
	readonly openAfter: Mask;

	private constructor(
		{position, remaining}: Analysis,
		line: Line,
		readonly first: Fillings,
		readonly second: Fillings,
	) {
		this.#line = line;
		this.#remaining = remaining;
		this.openBefore = position.open(line - 1);
		this.openAfter = position.open(line + 2);
		const crossing = position.grid.crossing(line);
		const shared = position.unknown(line) & position.unknown(line + 1);
		for (let rest = shared; rest !== 0; rest &= rest - 1) {
			if (position.room(crossing[lowestBit(rest)]) < 2) this.scarce |= rest & -rest;
		}
	}

	/** The pair that starts at a line, if the ways of both can be listed. */
	static of(analysis: Analysis, line: Line): LinePair | undefined {
		const first = analysis.fillings(line);
		const second = first && analysis.fillings(line + 1);
		return first && second && new LinePair(analysis, line, first, second);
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

	/** How many ways there are to fill both lines. */
	countWays(): number {
		return this.first.ways.reduce(
			(sum, one) =>
				sum +
				this.second.ways.filter(
					other => (other & this.#barredBy(one)) === 0 && this.#suitFleet(one, other),
				).length,
			0,
		);
	}

	/** What the ways of filling both agree on in each line, if there is any way. */
	agreements(): [first: Agreement, second: Agreement] | undefined {
		const {first, second} = this;
		const ofFirst = agreementOf(first, one => this.#hasSecond(one));
		if (ofFirst.always === -1) return undefined;
		return [ofFirst, agreementOf(second, other => this.#hasFirst(other))];
	}

	/** Whether some way of the second line goes with this way of the first. */
	#hasSecond(one: Mask): boolean {
		const barred = this.#barredBy(one);
		for (const other of this.second.ways) {
			if ((other & barred) === 0 && this.#suitFleet(one, other)) return true;
		}
		return false;
	}

	/** Whether some way of the first line goes with this way of the second. */
	#hasFirst(other: Mask): boolean {
		const barred = this.#barredBy(other);
		for (const one of this.first.ways) {
			if ((one & barred) === 0 && this.#suitFleet(one, other)) return true;
		}
		return false;
	}

	/** The squares of the other line that a way rules out, by a corner or by a count. */
	#barredBy(way: Mask): Mask {
		return beside(way) | (way & this.scarce);
	}

	/** Whether the ships that are left can supply every whole ship that lies within the two lines. */
	#suitFleet(firstWay: Mask, secondWay: Mask): boolean {
		const {left, finished} = this.#remaining;
		const one = firstWay & ~finished[this.#line];
		const other = secondWay & ~finished[this.#line + 1];
		const alone = ~(beside(one) | beside(other));
		const closedBefore = one & alone & ~this.openBefore;
		const closedAfter = other & alone & ~this.openAfter;
		if (countBits((closedBefore & ~other) | (closedAfter & ~one)) > left[1]) return false;
		let crosswise = countBits(closedBefore & closedAfter);
		// Runs of two or more in neighbouring lines share no offset, nor even meet, so one mask has them all.
		const runs = (one | other) & ~alone;
		let starts = runs & ~(runs << 1);
		for (let length = 2; starts !== 0 || crosswise > 0; length++) {
			const longer = starts & (runs >> length);
			if (countBits(starts ^ longer) + crosswise > left[length]) return false;
			starts = longer;
			crosswise = 0;
		}
		return true;
	}
}

/** What those ways of a line agree on that pass a test. A way that would add nothing is not tested. */
function agreementOf({ways}: Fillings, passes: (way: Mask) => boolean): Agreement {
	let always = -1;
	let ever = 0;
	let touched = -1;
	for (const way of ways) {
		const addsAnything = ((always & ~way) | (way & ~ever) | (touched & ~beside(way))) !== 0;
		if (!addsAnything || !passes(way)) continue;
		always &= way;
		ever |= way;
		touched &= beside(way);
	}
	return {always, ever, touched};
}
