// The ways of filling one line.
import {beside, offsetsOf, type Line, type Mask} from '../../grid.js';
import type {Position} from '../../position.js';
import {countBits} from '../../solver/bits.js';
import type {Effort} from '../effort.js';
import {endsOnMiddle, overusedLengths, type Faults} from './faults.js';
import type {RemainingShips} from '../ships/remaining-ships.js';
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

/** Every way to meet the line's count, whatever ships it takes. Each is all the line's ship squares. */
export function choicesOf(position: Position, line: Line): Mask[] {
	return addChoices([], position.ships(line), position.unknown(line), needOf(position, line) ?? 0);
}

/** The line's squares that have water or an edge on both sides, so that no ship crosses there. */
export function enclosedIn(position: Position, line: Line): Mask {
	return position.open(line) & ~position.open(line - 1) & ~position.open(line + 1);
}

/**
 * Whether bookkeeping would still make water of one of these squares of a line, for a corner or a
 * count. A step must not list a way that uses such a square, so it waits for the bookkeeping.
 */
export function needsBookkeeping(position: Position, line: Line, squares: Mask): boolean {
	const unknown = squares & position.unknown(line);
	const corners = beside(position.ships(line - 1) | position.ships(line + 1));
	const crossing = position.grid.crossing(line);
	return (
		(unknown & corners) !== 0 ||
		offsetsOf(unknown).some(offset => position.room(crossing[offset]) <= 0)
	);
}

/** The new submarines that one choice of a line's ship squares makes. */
export function submarinesIn({position, remaining}: Source, line: Line, choice: Mask): Mask {
	const parts = choice & ~remaining.finished[line];
	return parts & ~beside(parts) & enclosedIn(position, line);
}

/** What rules out one choice of a line's ship squares. */
export function faultsOf(source: Source, line: Line, choice: Mask): Faults {
	const {position, remaining} = source;
	const parts = choice & ~remaining.finished[line];
	const submarines = countBits(submarinesIn(source, line, choice));
	const isEndOnMiddle = (((choice << 1) ^ (choice >> 1)) & position.middles(line)) !== 0;
	const overused = overusedLengths(remaining, parts & beside(parts), submarines, 0);
	return isEndOnMiddle ? overused | endsOnMiddle : overused;
}

/** What these ways of filling a line agree on. */
export function agreementOf(ways: readonly Mask[]): Agreement {
	let always = -1;
	let ever = 0;
	let touched = -1;
	for (const way of ways) {
		always &= way;
		ever |= way;
		touched &= beside(way);
	}
	return {always, ever, touched};
}

/** Every way to meet a line's count that suits its middles and the ships that are left. */
export class Fillings {
	/** Each is all the ship squares of the line. */
	readonly ways: Mask[] = [];
	readonly agreement: Agreement;
	/** The last comparison with the next line that ruled nothing out, which need not be repeated. */
	settled: PairState | undefined;
	readonly #unknown: Mask;
	readonly #enclosed: Mask;
	readonly #finished: Mask;
	readonly #finishedCount: number;

	private constructor(source: Source, line: Line, earlier: Fillings | undefined) {
		const {position, remaining, effort} = source;
		const ships = position.ships(line);
		const water = ~position.open(line);
		this.#unknown = position.unknown(line);
		this.#enclosed = enclosedIn(position, line);
		this.#finished = remaining.finished[line];
		this.#finishedCount = remaining.finishedCount;
		const choices = earlier?.ways ?? choicesOf(position, line);
		// A way that had no fault gains one only by a newly enclosed square, or a newly finished ship.
		const isChecked =
			earlier !== undefined &&
			(this.#enclosed & ~earlier.#enclosed) === 0 &&
			earlier.#finishedCount === this.#finishedCount;
		effort.spend(choices.length >> 2);
		for (const way of choices) {
			if ((way & water) !== 0 || (ships & ~way) !== 0) continue;
			if (isChecked || faultsOf(source, line, way) === 0) this.ways.push(way);
		}
		this.agreement = agreementOf(this.ways);
	}

	/** The line's fillings, if it leaves a choice that can be listed. Earlier ones save work. */
	static of(source: Source, line: Line, earlier: Fillings | undefined): Fillings | undefined {
		const {position} = source;
		const unknown = position.unknown(line);
		const hidden = needOf(position, line);
		if (hidden === undefined || hidden <= 0 || hidden >= countBits(unknown)) return undefined;
		// A ship finished in the line can take a fault away. A proof replays only if the cache is exact.
		if (earlier && earlier.#finished === source.remaining.finished[line]) {
			const isCurrent =
				earlier.#unknown === unknown &&
				earlier.#enclosed === enclosedIn(position, line) &&
				earlier.#finishedCount === source.remaining.finishedCount;
			return isCurrent ? earlier : new Fillings(source, line, earlier);
		}
		if (!isListable(countBits(unknown), hidden)) return undefined;
		return new Fillings(source, line, undefined);
	}
}
