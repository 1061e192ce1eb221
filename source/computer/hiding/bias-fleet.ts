// Biases a uniform fleet towards or away from the squares that the most ship positions cross.
import type {Random} from '../../common/random.js';
import {unwrap} from '../../common/result.js';
import {indexOf} from '../../common/square.js';
import type {Config} from '../../engine/config.js';
import {Fleet} from '../../engine/fleet.js';
import {Packing} from '../../engine/packing.js';
import type {Position} from '../../engine/placement.js';
import {candidateAt, Geometry} from '../../engine/geometry.js';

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
	const geometry = new Geometry(config);
	const coverage = coverageOf(geometry, config);
	const packing = new Packing(fleet);
	// A slot is a candidate on the packing's own board, which is wider when ships may not touch.
	const ships = fleet.placements.map(({ship, start, orientation}) => ({
		size: ship.size,
		slot: candidateAt(indexOf(start, packing), orientation === 'vertical'),
	}));

	/** Sampling weight of this position: higher is chosen more often. */
	function weightOf(size: number, {start, orientation}: Position): number {
		return weightOfCoverage(
			geometry.countUnder(
				coverage,
				candidateAt(indexOf(start, geometry), orientation === 'vertical'),
				size,
			),
		);
	}

	for (let move = 0; move < movesPerShip; move++) {
		for (const ship of ships) {
			const {size} = ship;
			const slot = packing.randomSlot(size, random);
			const bar = random.fraction() * weightOf(size, packing.positionOf(ship.slot));
			if (weightOf(size, packing.positionOf(slot)) < bar) continue;
			packing.fill(size, ship.slot, 0);
			if (packing.fits(size, slot)) ship.slot = slot;
			packing.fill(size, ship.slot, 1);
		}
	}
	return unwrap(Fleet.empty(fleet.rules).place(...ships.map(({slot}) => packing.positionOf(slot))));
}
