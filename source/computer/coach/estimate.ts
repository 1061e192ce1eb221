// Estimates the heat map ship by ship, for fleets so tight that layouts can be neither counted nor
// sampled.
import type {Evidence} from '../shooting/evidence.js';
import type {CellIndex} from '../../engine/geometry.js';
import {explainHits} from '../shooting/hit-assignments.js';

/** Added to every candidate, so that one that the beam search dropped does not read as impossible. */
const leastWeight = 1e-6;

/** Each ship's own chance of covering each cell, added up. */
function addUpShips(evidence: Evidence): number[] {
	const {geometry, groups} = evidence;
	const {followUp: sums, hidden} = explainHits(evidence, {weightsOf: (_, all) => all.map(() => 1)});
	for (const [group, {size, free, onHits}] of groups.entries()) {
		for (const candidate of free)
			geometry.addWeight(sums, candidate, size, leastWeight + hidden[group] / free.length);
		for (const {candidate} of onHits) geometry.addWeight(sums, candidate, size, leastWeight);
	}
	return sums;
}

/** The cells that some ship covers in every one of its candidates. */
function findCertain({geometry, groups}: Evidence): Set<CellIndex> {
	const certain = new Set<CellIndex>();
	for (const {size, free, onHits} of groups) {
		const candidates = [...free, ...onHits.map(onHit => onHit.candidate)];
		const crossings = geometry.counts();
		for (const candidate of candidates) geometry.addCount(crossings, candidate, size, 1);
		for (let cell = 0; cell < geometry.area; cell++) {
			if (crossings[cell] > 0 && crossings[cell] === candidates.length) certain.add(cell);
		}
	}
	return certain;
}

/** Shares the fleet's `unhit` squares among the open cells by the ships' own chances, with 1 at most. */
export function estimateChances(evidence: Evidence, unhit: number): number[] {
	const sums = addUpShips(evidence);
	const certain = findCertain(evidence);
	const possible = [...sums.keys()]
		.filter(cell => evidence.isOpen(cell) && sums[cell] > 0)
		.sort((one, other) => sums[other] - sums[one]);
	const chances = evidence.geometry.weights();
	let sumLeft = possible.reduce((total, cell) => total + sums[cell], 0);
	let squaresLeft = unhit;
	for (const [place, cell] of possible.entries()) {
		const isCertain = certain.has(cell) || squaresLeft >= possible.length - place;
		const share = (sums[cell] * squaresLeft) / Math.max(sumLeft, sums[cell]);
		chances[cell] = isCertain ? 1 : Math.max(0, Math.min(1, share));
		squaresLeft -= chances[cell];
		sumLeft -= sums[cell];
	}
	return chances;
}
