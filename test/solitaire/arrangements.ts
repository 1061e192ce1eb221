// Lists the arrangements in a partly solved grid by brute force, with no code of the deductions.
import {around, indexOf, isInside, squareAt, type Square} from '../../source/common/square.js';
import {inRows} from '../../source/solitaire/layout.js';
import {fleetSquares, shipsOfLength, type Puzzle} from '../../source/solitaire/puzzle.js';
import type {Mark, Step} from '../../source/solitaire/step.js';
import {placesOf} from './brute-force.js';

type State = 'unknown' | 'water' | 'ship';

/** Every way to choose so many of the items. */
export function subsets<Item>(items: readonly Item[], count: number): Item[][] {
	if (count <= 0) return count === 0 ? [[]] : [];
	return items.flatMap((item, index) =>
		subsets(items.slice(index + 1), count - 1).map(rest => [item, ...rest]),
	);
}

/** A grid of squares, each named by its index in reading order. */
export class PlainGrid {
	constructor(
		readonly puzzle: Puzzle,
		readonly states: readonly State[] = puzzle
			.givenStates()
			.map(state => (state === 'unknown' || state === 'water' ? state : 'ship')),
		/** The places that are ruled out, each as its squares joined by commas. */
		readonly ruledOut: readonly string[] = [],
	) {}

	withRuledOut(places: readonly (readonly Square[])[] = []) {
		const keys = places.map(place => this.indexes(place).join());
		return new PlainGrid(this.puzzle, this.states, [...this.ruledOut, ...keys]);
	}

	after({marks, ruledOut}: Step) {
		return this.withMarks(marks).withRuledOut(ruledOut);
	}

	/** The grid that one of a step's cases starts from. Places are ruled out in turn. */
	inCase({rule, cases, ruledOut}: Step, index: number) {
		const earlier = rule === 'rule-out-place' ? ruledOut?.slice(0, index) : [];
		return this.withRuledOut(earlier).withMarks(cases[index].marks);
	}

	indexes(squares: readonly Square[]) {
		return squares.map(square => indexOf(square, this.puzzle));
	}

	set(indexes: readonly number[], state: State) {
		const states = [...this.states];
		for (const index of indexes) states[index] = state;
		return new PlainGrid(this.puzzle, states, this.ruledOut);
	}

	withMarks(marks: readonly Mark[]) {
		const states = [...this.states];
		for (const {square, state} of marks) states[indexOf(square, this.puzzle)] = state;
		return new PlainGrid(this.puzzle, states, this.ruledOut);
	}

	/** The state of the square so many rows and columns away. Past the edge is water. */
	at(index: number, down = 0, across = 0) {
		const {row, column} = squareAt(index, this.puzzle);
		const square = {row: row + down, column: column + across};
		return isInside(square, this.puzzle) ? this.states[indexOf(square, this.puzzle)] : 'water';
	}

	only(indexes: readonly number[], state: State) {
		return indexes.filter(index => this.states[index] === state);
	}

	/** The squares round some others. */
	border(indexes: readonly number[]) {
		const near = indexes.flatMap(index => around(squareAt(index, this.puzzle), this.puzzle));
		return this.indexes(near).filter(index => !indexes.includes(index));
	}

	/** Each row and column. `count` is taken from the fleet's total if it alone is missing. */
	lines() {
		const {rowCounts, columnCounts, fleet} = this.puzzle;
		const rows = inRows([...this.states.keys()], this.puzzle);
		const columns = rows[0].map((_, column) => rows.map(row => row[column]));
		const directions = [
			{lines: rows, counts: rowCounts, noun: 'row'},
			{lines: columns, counts: columnCounts, noun: 'column'},
		];
		return directions.flatMap(({lines, counts, noun}) => {
			const known = counts.filter(count => count !== undefined);
			const rest = known.reduce((left, count) => left - count, fleetSquares(fleet));
			return lines.map((squares, index) => ({
				name: `${noun} ${index + 1}`,
				squares,
				printed: counts[index],
				count: counts[index] ?? (known.length === counts.length - 1 ? rest : undefined),
			}));
		});
	}

	touchesAtCorner(index: number) {
		return [-1, 1].some(down => [-1, 1].some(across => this.at(index, down, across) === 'ship'));
	}

	/** Whether no parts touch at a corner, and no line is over its count. */
	isPossible() {
		return (
			!this.states.some((state, index) => state === 'ship' && this.touchesAtCorner(index)) &&
			this.lines().every(
				({squares, printed}) => this.only(squares, 'ship').length <= (printed ?? Infinity),
			)
		);
	}

	/** The ships that cannot grow. */
	finishedShips() {
		return this.only([...this.states.keys()], 'ship').flatMap(first => {
			if (this.at(first, -1, 0) === 'ship' || this.at(first, 0, -1) === 'ship') return [];
			const [down, across] = this.at(first, 1, 0) === 'ship' ? [1, 0] : [0, 1];
			const ship = [first];
			while (this.at(first, down * ship.length, across * ship.length) === 'ship') {
				ship.push(first + ship.length * (down * this.puzzle.columns + across));
			}
			const ends = [-1, ship.length].map(step => this.at(first, down * step, across * step));
			const sides = ship.length === 1 ? [this.at(first, -1, 0), this.at(first, 1, 0)] : [];
			return [...ends, ...sides].every(state => state === 'water') ? [ship] : [];
		});
	}

	/** Whether it is possible, has no more finished ships than the fleet, and none ends on a middle. */
	isLegal() {
		if (!this.isPossible()) return false;
		const ships = this.finishedShips();
		const lengths = ships.map(({length}) => length);
		const givens = this.puzzle.givenStates();
		return ships.every(
			ship =>
				shipsOfLength(lengths, ship.length) <= shipsOfLength(this.puzzle.fleet, ship.length) &&
				[ship[0], ship[ship.length - 1]].every(end => givens[end] !== 'middle'),
		);
	}

	/** The ship squares of every legal way to fill the lines with these names. */
	fillings(names: readonly string[]): number[][] {
		if (names.length === 0) return [[]];
		const [{squares, count = -1}] = this.lines().filter(({name}) => name === names[0]);
		const unknown = this.only(squares, 'unknown');
		return subsets(unknown, count - this.only(squares, 'ship').length).flatMap(chosen => {
			const filled = this.set(unknown, 'water').set(chosen, 'ship');
			if (!filled.isLegal()) return [];
			const ships = filled.only(squares, 'ship');
			return filled.fillings(names.slice(1)).map(rest => [...ships, ...rest]);
		});
	}

	withShip(place: readonly number[]) {
		return this.set(place, 'ship').set(this.border(place), 'water');
	}

	/** Every legal place for one more ship of a length. */
	places(length: number) {
		const finished = this.finishedShips().flat();
		return placesOf(length, this.puzzle).filter(
			place =>
				!this.ruledOut.includes(place.join()) &&
				place.every(index => this.states[index] !== 'water' && !finished.includes(index)) &&
				this.only(this.border(place), 'ship').length === 0 &&
				this.withShip(place).isLegal(),
		);
	}

	/** Every legal place for a ship of any length over a square. */
	placesOver(index: number) {
		const places = [...new Set(this.puzzle.fleet)].flatMap(length => this.places(length));
		return places.filter(place => place.includes(index));
	}

	shipsLeft(length: number) {
		const finished = this.finishedShips().filter(ship => ship.length === length);
		return shipsOfLength(this.puzzle.fleet, length) - finished.length;
	}

	/** The squares of every legal arrangement of all the ships left of a length. */
	arrangements(length: number): number[][] {
		const search = (grid: PlainGrid, places: number[][], ships: number): number[][] =>
			ships === 0
				? [[]]
				: places.flatMap((place, index) => {
						const next = grid.withShip(place);
						const near = [...place, ...grid.border(place)];
						const apart = places
							.slice(index + 1)
							.filter(each => !each.some(one => near.includes(one)));
						if (!next.isLegal()) return [];
						return search(next, apart, ships - 1).map(rest => [...place, ...rest]);
					});
		return search(this, this.places(length), this.shipsLeft(length));
	}
}
