// What a shot at each square is worth in the search for the ships that have no hit yet.
import type {Berth, Grid} from './grid.js';
import type {Prior} from './habits.js';

/** The ships of one group that are still to be found. */
export type Quarry = {
	readonly group: number;
	readonly size: number;
	/** How many there are expected to be. */
	readonly count: number;
	readonly berths: readonly Berth[];
};

/** What a square gains by being on the best lattice of the shortest ships, and of the next shortest. */
const latticeBonuses = [0.7, 0.3];

/** A lattice counts for this much less with each square more that it needs. */
const latticeDecay = 0.7;

/** The last ship to be found ends the game, and that is most often a short one. */
function urgencyOf({size, count}: Quarry): number {
	return count / (size * size * size);
}

/** Shares a bonus among lattices, by how few squares each needs. */
function shareBonus(needs: readonly number[], bonus: number): number[] {
	const fewest = Math.min(...needs);
	const shares = needs.map(need => {
		let share = 1;
		for (let extra = fewest; extra < need; extra++) share *= latticeDecay;
		return share;
	});
	const total = shares.reduce((sum, share) => sum + share);
	return shares.map(share => (bonus * share) / total);
}

/**
 * A lattice is every `size`th diagonal, rising or falling, so each berth crosses it exactly once.
 * Keeping to the one with the fewest squares left finds the ship with no shots spent on gaps.
 */
function favourLattice(
	{rows, columns}: Grid,
	values: number[],
	{size, crossings, bonus}: {size: number; crossings: readonly number[]; bonus: number},
): void {
	const needs = new Array<number>(size * 2).fill(0);
	for (let row = 0, cell = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++, cell++) {
			if (crossings[cell] === 0) continue;
			needs[(row + column) % size]++;
			needs[size + ((row + columns - column) % size)]++;
		}
	}
	const gains = shareBonus(needs, bonus);
	for (let row = 0, cell = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++, cell++) {
			if (values[cell] === 0) continue;
			const falling = size + ((row + columns - column) % size);
			values[cell] *= 1 + gains[(row + column) % size] + gains[falling];
		}
	}
}

/** Each cell's worth: about its chance of finding the ships that matter most. Quarries come shortest first. */
export function huntValues(grid: Grid, quarries: readonly Quarry[], prior: Prior): number[] {
	const values = grid.mapOf(0);
	const totalUrgency = quarries.reduce((total, quarry) => total + urgencyOf(quarry), 0);
	const lattices = [];
	for (const quarry of quarries) {
		const {group, size, berths} = quarry;
		const crossings = grid.crossings(berths, size);
		// A berth that few others cross will not be cleared by shots aimed at them, so it counts for more.
		const weights = berths.map(
			berth => prior.weightOf(group, berth) / Math.sqrt(grid.sum(crossings, berth, size)),
		);
		const scale = urgencyOf(quarry) / totalUrgency / weights.reduce((sum, next) => sum + next, 0);
		for (let index = 0; index < berths.length; index++) {
			grid.add(values, berths[index], size, weights[index] * scale);
		}
		if (size > 1 && lattices.length < latticeBonuses.length) {
			lattices.push({size, crossings, bonus: latticeBonuses[lattices.length]});
		}
	}
	for (const lattice of lattices) favourLattice(grid, values, lattice);
	return values;
}
