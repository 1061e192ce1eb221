// A puzzle as clauses for a SAT solver: variables for squares and for places, and totalizers to count them.
import {around, indexOf, isInside, squareAt, type Square} from '../../source/common/square.js';
import type {Given, Puzzle} from '../../source/solitaire/puzzle.js';

/** Variables 1 to rows x columns are the squares, in reading order. */
export class Cnf {
	readonly #puzzle: Puzzle;
	readonly #clauses: number[][] = [];
	#variables: number;
	readonly #truth: number;

	constructor(puzzle: Puzzle) {
		this.#puzzle = puzzle;
		this.#variables = puzzle.rows * puzzle.columns;
		this.#truth = ++this.#variables;
		this.#clauses.push([this.#truth]);
		const squares = Array.from({length: puzzle.rows * puzzle.columns}, (_, index) =>
			squareAt(index, puzzle),
		);
		for (const [axis, counts] of [
			['row', puzzle.rowCounts],
			['column', puzzle.columnCounts],
		] as const) {
			for (const [line, count] of counts.entries()) {
				const members = squares.filter(square => square[axis] === line);
				if (count !== undefined)
					this.#exactly(
						count,
						members.map(square => this.#ship(square)),
					);
			}
		}
		for (const {row, column} of squares) {
			for (const step of [-1, 1]) {
				this.#add([-this.#ship({row, column}), -this.#ship({row: row + 1, column: column + step})]);
			}
		}
		this.#addFleet(squares);
		for (const given of puzzle.givens) this.#addGiven(given);
	}

	#add(clause: number[]) {
		if (!clause.includes(this.#truth))
			this.#clauses.push(clause.filter(literal => literal !== -this.#truth));
	}

	/** Every clause's literals, with 0 after each clause. */
	literals() {
		return this.#clauses.flatMap(clause => [...clause, 0]);
	}

	/** Past the edge, and in a line whose count is 0, is water. */
	#ship(square: Square) {
		const puzzle = this.#puzzle;
		const isEmpty = puzzle.rowCounts[square.row] === 0 || puzzle.columnCounts[square.column] === 0;
		return isInside(square, puzzle) && !isEmpty ? indexOf(square, puzzle) + 1 : -this.#truth;
	}

	/** Item n is true just when at least n of the literals are. It counts up to `most`, then ends in false. */
	#total(literals: number[], most: number): number[] {
		if (literals.length < 2) return [this.#truth, ...literals, -this.#truth];
		const half = literals.length >> 1;
		const left = this.#total(literals.slice(0, half), most);
		const right = this.#total(literals.slice(half), most);
		const size = Math.min(literals.length, most);
		const atLeast = [this.#truth, ...Array.from({length: size}, () => ++this.#variables)];
		for (let one = 0; one < left.length - 1; one++) {
			for (let other = 0; other < right.length - 1; other++) {
				const sum = one + other;
				this.#add([-left[one], -right[other], atLeast[Math.min(size, sum)]]);
				if (sum < size) this.#add([left[one + 1], right[other + 1], -atLeast[sum + 1]]);
			}
		}
		return [...atLeast, -this.#truth];
	}

	#exactly(count: number, literals: number[]) {
		const atLeast = this.#total(
			literals.filter(literal => literal !== -this.#truth),
			count + 1,
		);
		this.#add([atLeast[count] ?? -this.#truth]);
		this.#add([-(atLeast[count + 1] ?? -this.#truth)]);
	}

	/** A place is taken just when its squares are ship and its border water. Too long for its line, it is left out. */
	#addFleet(squares: Square[]) {
		const puzzle = this.#puzzle;
		const covers = squares.map((): number[] => []);
		for (const length of new Set(puzzle.fleet)) {
			const places: number[] = [];
			for (const {row, column} of squares) {
				for (const down of length === 1 ? [0] : [0, 1]) {
					const body = Array.from({length}, (_, step) => ({
						row: row + step * down,
						column: column + step * (1 - down),
					}));
					const count = down ? puzzle.columnCounts[column] : puzzle.rowCounts[row];
					if (!isInside(body[length - 1], puzzle) || length > (count ?? length)) continue;
					const ships = body.map(square => this.#ship(square));
					if (ships.includes(-this.#truth)) continue;
					const near = new Set(
						body.flatMap(square => around(square, puzzle)).map(square => this.#ship(square)),
					);
					const facts = [
						...ships,
						...[...near].filter(ship => !ships.includes(ship)).map(ship => -ship),
					];
					const place = ++this.#variables;
					for (const fact of facts) this.#add([-place, fact]);
					this.#add([place, ...facts.map(fact => -fact)]);
					for (const ship of ships) covers[ship - 1].push(place);
					places.push(place);
				}
			}
			this.#exactly(puzzle.fleet.filter(ship => ship === length).length, places);
		}
		for (const [index, places] of covers.entries()) this.#add([-(index + 1), ...places]);
	}

	#addGiven({square, kind}: Given) {
		const {row, column} = square;
		this.#add([kind === 'water' ? -this.#ship(square) : this.#ship(square)]);
		if (kind === 'water' || kind === 'ship') return;
		// Each neighbour, under the name of the end that continues into it.
		const next = {
			top: this.#ship({row: row + 1, column}),
			bottom: this.#ship({row: row - 1, column}),
			left: this.#ship({row, column: column + 1}),
			right: this.#ship({row, column: column - 1}),
		};
		if (kind === 'middle') {
			for (const one of [next.top, next.bottom]) {
				for (const other of [next.left, next.right]) this.#add([one, other]);
			}
		} else {
			for (const [end, ship] of Object.entries(next)) this.#add([end === kind ? ship : -ship]);
		}
	}
}
