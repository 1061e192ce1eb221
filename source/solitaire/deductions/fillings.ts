// The ways of filling one line.
import {beside, type Line, type Mask} from '../grid.js';
import type {Position} from '../position.js';
import {countBits} from '../solver/bits.js';
import type {Effort} from './effort.js';
import type {RemainingShips} from './remaining-ships.js';
import {needOf} from './totals.js';

/** What some ways of filling a line agree on. */
export type Agreement = {
	/** The squares that are ship in every way. */
	readonly always: Mask;
	/** The squares that are ship in some way. */
	readonly ever: Mask;
	/** The squares of a neighbouring line that every way touches at a corner. */
	readonly touched: Mask;
};

/** Everything but its own fillings that the comparison of a line with the next one depends on. */
export type PairState = {
	readonly second: Fillings;
	readonly scarce: Mask;
	readonly openBefore: Mask;
	readonly openAfter: Mask;
};

/** What fillings are worked out from. */
type Source = {
	readonly position: Position;
	readonly remaining: RemainingShips;
	readonly effort: Effort;
};

/** A line with more choices than this is not listed. */
const mostChoices = 500;

/** Whether there are few enough ways to choose so many of the squares. */
function isListable(squares: number, chosen: number): boolean {
	let choices = 1;
	for (let step = 1; step <= Math.min(chosen, squares - chosen); step++) {
		choices = (choices * (squares - step + 1)) / step;
	}
	return choices <= mostChoices;
}

/** Adds every way to make `hidden` more of the `unknown` squares ship. */
function addChoices(ways: Mask[], ships: Mask, unknown: Mask, hidden: number): Mask[] {
	if (hidden === 0) ways.push(ships);
	for (let rest = unknown; hidden > 0 && countBits(rest) >= hidden; rest &= rest - 1) {
		addChoices(ways, ships | (rest & -rest), rest & (rest - 1), hidden - 1);
	}
	return ways;
}

/** The line's squares that have water or an edge on both sides, so that no ship crosses there. */
function enclosedIn(position: Position, line: Line): Mask {
	return position.open(line) & ~position.open(line - 1) & ~position.open(line + 1);
}

/** Whether the ships that are left can supply these runs. A lone part may be of a crossing ship. */
function suitsFleet(parts: Mask, enclosed: Mask, {left}: RemainingShips): boolean {
	let starts = parts & ~(parts << 1);
	for (let length = 1; starts !== 0; length++) {
		const longer = starts & (parts >> length);
		const exact = length === 1 ? (starts ^ longer) & enclosed : starts ^ longer;
		if (exact !== 0 && countBits(exact) > left[length]) return false;
		starts = longer;
	}
	return true;
}

/** Every way to meet a line's count that suits its middles and the ships that are left. */
export class Fillings implements Agreement {
	/** Each is all the ship squares of the line. */
	readonly ways: Mask[] = [];
	readonly always: Mask = -1;
	readonly ever: Mask = 0;
	readonly touched: Mask = -1;
	/** The last comparison with the next line that ruled nothing out, which need not be repeated. */
	settled: PairState | undefined;
	readonly #unknown: Mask;
	readonly #enclosed: Mask;
	readonly #finishedCount: number;

	private constructor({position, remaining, effort}: Source, line: Line, choices: readonly Mask[]) {
		const ships = position.ships(line);
		const water = ~position.open(line);
		const middles = position.middles(line);
		this.#unknown = position.unknown(line);
		this.#enclosed = enclosedIn(position, line);
		this.#finishedCount = remaining.finishedCount;
		effort.spend(choices.length >> 2);
		for (const way of choices) {
			if ((way & water) !== 0 || (ships & ~way) !== 0) continue;
			if ((((way << 1) ^ (way >> 1)) & middles) !== 0) continue;
			if (!suitsFleet(way & ~remaining.finished[line], this.#enclosed, remaining)) continue;
			this.ways.push(way);
			this.always &= way;
			this.ever |= way;
			this.touched &= beside(way);
		}
	}

	/** The line's fillings, if it leaves a choice that can be listed. Earlier ones save work. */
	static of(source: Source, line: Line, earlier: Fillings | undefined): Fillings | undefined {
		const {position} = source;
		const unknown = position.unknown(line);
		const hidden = needOf(position, line);
		if (hidden === undefined || hidden <= 0 || hidden >= countBits(unknown)) return undefined;
		if (earlier) {
			const isCurrent =
				earlier.#unknown === unknown &&
				earlier.#enclosed === enclosedIn(position, line) &&
				earlier.#finishedCount === source.remaining.finishedCount;
			return isCurrent ? earlier : new Fillings(source, line, earlier.ways);
		}
		if (!isListable(countBits(unknown), hidden)) return undefined;
		return new Fillings(source, line, addChoices([], position.ships(line), unknown, hidden));
	}
}
