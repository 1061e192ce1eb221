// Biases a uniform fleet towards or away from the squares that the most ship positions cross.
import type {Random} from '../../common/random.js';
import type {Config} from '../../engine/config.js';
import {Fleet} from '../../engine/fleet.js';
import type {Candidate, Geometry} from '../../engine/geometry.js';
import {Packing} from '../../engine/packing.js';

const movesPerShip = 60;

/** How many ways a ship can cover one place in a line. */
function waysToCover(place: number, length: number, size: number): number {
	return Math.max(0, Math.min(place + 1, length - place, size, length - size + 1));
}

/** The coverage of each cell: how many candidates of the fleet's ships cross it on the empty board. */
export function coverageOf(geometry: Geometry, {rows, columns, ships}: Config): number[] {
	const coverage = geometry.counts();
	for (const {size} of ships) {
		for (let row = 0, cell = 0; row < rows; row++) {
			for (let column = 0; column < columns; column++, cell++) {
				coverage[cell] += waysToCover(row, rows, size) + waysToCover(column, columns, size);
			}
		}
	}
	return coverage;
}

/**
 * Moves ships by the Metropolis algorithm, until a position's probability is proportional to the
 * weight of its total coverage.
 */
export function biasFleet(
	fleet: Fleet,
	weightOfCoverage: (coverage: number) => number,
	random: Random,
): Fleet {
	const {config} = fleet.rules;
	const packing = new Packing(fleet);
	const {geometry} = packing;
	const coverage = coverageOf(geometry, config);
	const layout = fleet.placements.map(placement => geometry.candidateOf(placement));

	/** Sampling weight of this position: higher is chosen more often. */
	function weightOf(candidate: Candidate, size: number): number {
		return weightOfCoverage(geometry.countUnder(coverage, candidate, size));
	}

	for (let move = 0; move < movesPerShip; move++) {
		for (const [ship, {size}] of config.ships.entries()) {
			const candidate = packing.randomCandidate(size, random);
			const bar = random.fraction() * weightOf(layout[ship], size);
			if (weightOf(candidate, size) >= bar)
				layout[ship] = packing.move(layout[ship], candidate, size);
		}
	}
	return packing.place(Fleet.empty(fleet.rules), layout);
}
