// Which ships of the fleet are finished, and which are left to find.
import {beside, type Cell, type Line, type Mask} from '../../grid.js';
import type {Position} from '../../position.js';
import {largestSide} from '../../puzzle.js';
import {lowestBit, span} from '../../solver/bits.js';

/** A count of the ships in one position. A ship is finished once water or an edge stops it growing. */
export class RemainingShips {
	/** For each length, how many ships are not finished. It is below 0 where too many are. */
	readonly left: number[] = new Array<number>(largestSide + 1).fill(0);
	/** The lengths of which a ship is left, longest first. */
	readonly lengths: number[] = [];
	/** For each line, the squares of finished ships. */
	readonly finished: Mask[];
	/** The first square of each run of parts that may still grow. */
	readonly openRuns: Cell[] = [];
	/** The first square of each finished ship beyond the fleet's number of that length. */
	readonly surplus: Cell[] = [];
	/** The length of the longest ship left, or 0. */
	readonly longest: number;
	finishedCount = 0;

	constructor(position: Position) {
		const {grid, puzzle} = position;
		this.finished = grid.zeros();
		for (const length of puzzle.fleet) this.left[length]++;
		for (const line of grid.lines) this.#readLine(position, line);
		for (let length = puzzle.fleet[0]; length > 0; length--) {
			if (this.left[length] > 0) this.lengths.push(length);
		}
		this.longest = this.lengths.at(0) ?? 0;
	}

	/** Counts the runs that lie along one line. A lone part is counted in its row. */
	#readLine(position: Position, line: Line): void {
		const {grid} = position;
		const ships = position.ships(line);
		const crossed = position.ships(line - 1) | position.ships(line + 1);
		let rest = ships & (grid.isRow(line) ? beside(ships) | ~crossed : beside(ships));
		while (rest !== 0) {
			const start = lowestBit(rest);
			const length = lowestBit(~(rest >> start));
			const run = span(start, length);
			rest ^= run;
			const sideways = length === 1 ? position.open(line - 1) | position.open(line + 1) : 0;
			if ((beside(run) & position.unknown(line)) !== 0 || (run & sideways) !== 0) {
				this.openRuns.push(grid.cellAt(line, start));
				continue;
			}
			this.finishedCount++;
			if (--this.left[length] < 0) this.surplus.push(grid.cellAt(line, start));
			this.finished[line] |= run;
			const crossing = grid.crossing(line);
			for (let offset = start; offset < start + length; offset++) {
				this.finished[crossing[offset]] |= 1 << grid.numberOf(line);
			}
		}
	}
}
