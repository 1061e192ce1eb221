// What a shot at each square is worth in the search for the ships that have no hit yet.
import type {Prior} from './border-prior.js';
import type {Candidate, Geometry} from '../../engine/geometry.js';

/** The ships of one group that are still to be found. */
export type HiddenShips = {
	readonly group: number;
	readonly size: number;
	/** How many there are expected to be. */
	readonly count: number;
	readonly candidates: readonly Candidate[];
};

/** For ships of one size, how many candidates cross each cell. */
type Search = {readonly size: number; readonly crossings: readonly number[]};

/** What a square gains by being on the best lattice of the shortest ships, and of the next shortest. */
const latticeBonuses = [0.7, 0.3];

/** A lattice counts for this much less with each square more that it needs. */
const latticeDecay = 0.8;

/**
 * The weight of a group in the search. The last ship found ends the game, and is most often a short
 * one.
 */
function urgencyOf({size, count}: HiddenShips): number {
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
 * Raises the values on the lattices with the fewest squares left. A lattice is every `size`th
 * diagonal, rising or falling, so each candidate crosses it exactly once, and keeping to one
 * wastes no shots on gaps.
 */
function favourLattice(
	{rows, columns}: Geometry,
	values: number[],
	search: Search,
	bonus: number,
): void {
	const {size, crossings} = search;
	const diagonals = rows + columns;
	// First the rising diagonals, and then the falling ones.
	const latticeOf = new Array<number>(diagonals * 2);
	for (let diagonal = 0; diagonal < diagonals; diagonal++) {
		latticeOf[diagonal] = diagonal % size;
		latticeOf[diagonals + diagonal] = size + latticeOf[diagonal];
	}
	const needs = new Array<number>(size * 2).fill(0);
	for (let row = 0, cell = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++, cell++) {
			if (crossings[cell] === 0) continue;
			needs[latticeOf[row + column]]++;
			needs[latticeOf[diagonals + row + columns - column]]++;
		}
	}
	const gains = shareBonus(needs, bonus);
	for (let row = 0, cell = 0; row < rows; row++) {
		for (let column = 0; column < columns; column++, cell++) {
			const rising = gains[latticeOf[row + column]];
			values[cell] *= 1 + rising + gains[latticeOf[diagonals + row + columns - column]];
		}
	}
}

/**
 * Spreads `worth` over a group's candidates, and adds it to the cells under them. A candidate that
 * few others cross will not be cleared by shots aimed at them, so it gets more.
 */
function spread(
	geometry: Geometry,
	values: number[],
	target: HiddenShips,
	prior: Prior,
	worth: number,
): Search {
	const {group, size, candidates} = target;
	const crossings = geometry.counts();
	for (let index = 0; index < candidates.length; index++)
		geometry.addCount(crossings, candidates[index], size, 1);
	const weights = prior.weightsOf(group, candidates);
	let total = 0;
	for (let index = 0; index < candidates.length; index++) {
		weights[index] /= Math.sqrt(geometry.countUnder(crossings, candidates[index], size));
		total += weights[index];
	}
	const scale = worth / total;
	for (let index = 0; index < candidates.length; index++) {
		geometry.addWeight(values, candidates[index], size, weights[index] * scale);
	}
	return {size, crossings};
}

/**
 * Each cell's searching value: about its chance of finding the ships that matter most. `targets`
 * come shortest first.
 */
export function searchValues(
	geometry: Geometry,
	targets: readonly HiddenShips[],
	prior: Prior,
): number[] {
	const values = geometry.weights();
	const totalUrgency = targets.reduce((total, target) => total + urgencyOf(target), 0);
	const searches = targets
		.map(target => spread(geometry, values, target, prior, urgencyOf(target) / totalUrgency))
		.filter(search => search.size > 1);
	for (let rank = 0; rank < Math.min(searches.length, latticeBonuses.length); rank++) {
		favourLattice(geometry, values, searches[rank], latticeBonuses[rank]);
	}
	return values;
}
