// Places the rest of a fleet at random.
import type {Random} from '../common/random.js';
import {ok, type Result} from '../common/result.js';
import {Fleet} from './fleet.js';
import type {Candidate} from './geometry.js';
import {sampleLayout, searchLayout, type LayoutFault} from './layout-search.js';
import {Packing} from './packing.js';
import type {Rules} from './rules.js';

/** Squares looked at before giving up on an exactly uniform draw. */
const drawEffort = 4_000_000;
const movesPerShip = 200;
const movesBetweenSamples = 20;

/** Rejection sampling: draws every ship again until none collide, which makes each legal layout equally likely. */
function drawUniform(
	packing: Packing,
	sizes: readonly number[],
	random: Random,
): Candidate[] | undefined {
	while (packing.work < drawEffort) {
		const layout: Candidate[] = [];
		for (const size of sizes) {
			const candidate = packing.randomCandidate(size, random);
			if (!packing.fits(candidate, size)) break;
			packing.fill(candidate, size, 1);
			layout.push(candidate);
		}
		if (layout.length === sizes.length) return layout;
		for (const [ship, candidate] of layout.entries()) packing.fill(candidate, sizes[ship], 0);
	}
	return undefined;
}

/** A random walk over layouts, by moving and swapping ships. Where ships have room to move, this tends to uniform. */
function randomWalk(
	packing: Packing,
	sizes: readonly number[],
	layout: Candidate[],
	random: Random,
	moves = movesPerShip,
): Candidate[] {
	for (const [ship, candidate] of layout.entries()) packing.fill(candidate, sizes[ship], 1);
	for (let step = 0; step < moves * sizes.length; step++) {
		const ship = random.below(sizes.length);
		const size = sizes[ship];
		layout[ship] = packing.move(layout[ship], packing.randomCandidate(size, random), size);
		const other = random.below(sizes.length);
		if (sizes[other] === size) [layout[ship], layout[other]] = [layout[other], layout[ship]];
	}
	return layout;
}

/** The complete fleet: uniform over legal layouts, or for a tight fleet one found by search and then randomised. */
export function completeAtRandom(fleet: Fleet, random: Random): Result<Fleet, LayoutFault> {
	const sizes = fleet.unplaced.map(ship => ship.size);
	const packing = new Packing(fleet);
	let layout = drawUniform(packing, sizes, random);
	if (!layout) {
		const sampled = sampleLayout(fleet, random);
		const found = sampled.ok ? sampled : searchLayout(fleet);
		if (!found.ok) return found;
		layout = randomWalk(packing, sizes, found.value, random);
	}
	return ok(packing.place(fleet, layout));
}

/**
 * Layouts along a random walk from a legal one, each in the config's order. They are close to uniform
 * and independent where ships have room to move, and a tight fleet takes no longer.
 */
export function walkLayouts(
	rules: Rules,
	start: readonly Candidate[],
	count: number,
	random: Random,
): Candidate[][] {
	const sizes = rules.config.ships.map(ship => ship.size);
	const packing = new Packing(Fleet.empty(rules));
	const layout = randomWalk(packing, sizes, [...start], random);
	return Array.from({length: count}, () => [
		...randomWalk(packing, sizes, layout, random, movesBetweenSamples),
	]);
}
