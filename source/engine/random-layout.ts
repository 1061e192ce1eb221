// Places the rest of a fleet at random.
import type {Random} from '../common/random.js';
import {ok, unwrap, type Result} from '../common/result.js';
import type {Fleet} from './fleet.js';
import {sampleLayout, searchLayout, type LayoutFault} from './layout-search.js';
import {Packing, type Slot} from './packing.js';

/** Squares looked at before giving up on an exactly uniform draw. */
const drawEffort = 4_000_000;
const movesPerShip = 200;

/** Rejection sampling: draws every ship again until none collide, which makes each legal layout equally likely. */
function drawUniform(
	packing: Packing,
	sizes: readonly number[],
	random: Random,
): Slot[] | undefined {
	while (packing.work < drawEffort) {
		const slots: Slot[] = [];
		for (const size of sizes) {
			const slot = packing.randomSlot(size, random);
			if (!packing.fits(size, slot)) break;
			packing.fill(size, slot, 1);
			slots.push(slot);
		}
		if (slots.length === sizes.length) return slots;
		for (const [ship, slot] of slots.entries()) packing.fill(sizes[ship], slot, 0);
	}
	return undefined;
}

/** A random walk over layouts, by moving and swapping ships. Where ships have room to move, this tends to uniform. */
function randomWalk(
	packing: Packing,
	sizes: readonly number[],
	slots: Slot[],
	random: Random,
): Slot[] {
	for (const [ship, slot] of slots.entries()) packing.fill(sizes[ship], slot, 1);
	for (let step = 0; step < movesPerShip * sizes.length; step++) {
		const ship = random.below(sizes.length);
		const size = sizes[ship];
		const slot = packing.randomSlot(size, random);
		packing.fill(size, slots[ship], 0);
		if (packing.fits(size, slot)) slots[ship] = slot;
		packing.fill(size, slots[ship], 1);
		const other = random.below(sizes.length);
		if (sizes[other] === size) [slots[ship], slots[other]] = [slots[other], slots[ship]];
	}
	return slots;
}

/** The complete fleet: uniform over legal layouts, or for a tight fleet one found by search and then randomised. */
export function completeAtRandom(fleet: Fleet, random: Random): Result<Fleet, LayoutFault> {
	const sizes = fleet.unplaced.map(ship => ship.size);
	const packing = new Packing(fleet);
	let slots = drawUniform(packing, sizes, random);
	if (!slots) {
		const sampled = sampleLayout(fleet, random);
		const found = sampled.ok ? sampled : searchLayout(fleet);
		if (!found.ok) return found;
		slots = randomWalk(packing, sizes, found.value, random);
	}
	return ok(unwrap(fleet.place(...slots.map(slot => packing.positionOf(slot)))));
}
