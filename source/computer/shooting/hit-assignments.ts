// Works out which ship each hit is on, by a beam search over assignments of hits to ships.
import type {Prior} from './border-prior.js';
import type {Evidence} from './evidence.js';
import type {Candidate, CellIndex} from '../../engine/geometry.js';

type HitExplanation = {
	/** Each cell's chance of holding a ship that has been hit. */
	readonly followUp: number[];
	/** For each group, how many of its ships are expected to have no hit yet. */
	readonly hidden: number[];
};

/** The hypothesis that a ship of a group covers exactly these hits, on one of these candidates. */
type Claim = {
	readonly group: number;
	readonly hits: readonly CellIndex[];
	readonly candidates: {readonly candidate: Candidate; readonly weight: number}[];
	/** The total prior weight of the candidates. */
	weight: number;
	/** How much likelier this is than that the ship has no hit. */
	odds: number;
	/** The total probability of the assignments that include the claim. */
	chance: number;
};

/** A linked list of compatible claims, newest first. Assignments share their tails. */
type ClaimList = {readonly claim: Claim; readonly earlier: ClaimList | undefined};
type Assignment = {readonly claims: ClaimList | undefined; weight: number};

/** Replaces the weight of a ship's free candidates when it has none, to avoid dividing by 0. */
const leastFreeWeight = 1e-6;

/**
 * A claim's odds are multiplied by this for each hit that it covers. Complete assignments all
 * cover the same hits, so this only makes partial ones comparable.
 */
const worthOfHit = 8;
const beamWidth = 200;
const effort = 200_000;

/** One group's claims: its candidates on hits, grouped by the hits that they cover. */
function claimsOf({geometry, groups}: Evidence, prior: Prior, group: number): Claim[] {
	const {free, onHits} = groups[group];
	if (onHits.length === 0) return [];
	const claims = new Map<number, Claim>();
	const weights = prior.weightsOf(
		group,
		onHits.map(onHit => onHit.candidate),
	);
	for (let index = 0; index < onHits.length; index++) {
		const {candidate, hits} = onHits[index];
		const span = hits[0] * geometry.area + hits[hits.length - 1];
		const claim = claims.get(span) ?? {group, hits, candidates: [], weight: 0, odds: 0, chance: 0};
		claims.set(span, claim);
		claim.candidates.push({candidate, weight: weights[index]});
		claim.weight += weights[index];
	}
	const freeWeight = prior.weightsOf(group, free).reduce((total, weight) => total + weight, 0);
	for (const claim of claims.values()) {
		claim.odds = claim.hits.reduce(
			odds => odds * worthOfHit,
			claim.weight / (freeWeight || leastFreeWeight),
		);
	}
	return [...claims.values()];
}

/** The beam: the likeliest assignments of the hits so far, which are taken in reading order. */
class AssignmentBeam {
	#assignments: Assignment[] = [{claims: undefined, weight: 1}];
	readonly #width: number;
	/** For the applied assignment: 1 on the hits that it covers, and each group's unused ships. */
	readonly #explained: number[];
	readonly #shipsLeft: number[];

	constructor({geometry, groups}: Evidence, width: number) {
		this.#width = width;
		this.#explained = geometry.counts();
		this.#shipsLeft = groups.map(group => group.count);
	}

	/** Extends each assignment to one more hit. A hit that none of them can cover is skipped. */
	explain(hit: CellIndex, claims: readonly Claim[]): void {
		const longer: Assignment[] = [];
		for (const assignment of this.#assignments) {
			this.#apply(assignment, 1);
			if (this.#explained[hit] > 0) longer.push(assignment);
			else this.#branch(assignment, claims, longer);
			this.#apply(assignment, -1);
		}
		if (longer.length > this.#width) longer.sort((one, other) => other.weight - one.weight);
		const kept = longer.slice(0, this.#width);
		const total = kept.reduce((sum, assignment) => sum + assignment.weight, 0);
		if (total === 0) return;
		for (const assignment of kept) assignment.weight /= total;
		this.#assignments = kept;
	}

	/** Adds each assignment's probability to its claims. */
	conclude(): void {
		for (const {claims, weight} of this.#assignments) {
			for (let link = claims; link; link = link.earlier) link.claim.chance += weight;
		}
	}

	/** Applies (+1) or undoes (-1) an assignment's effect on the ship and hit counters. */
	#apply({claims}: Assignment, change: 1 | -1): void {
		for (let link = claims; link; link = link.earlier) {
			this.#shipsLeft[link.claim.group] -= change;
			for (const hit of link.claim.hits) this.#explained[hit] += change;
		}
	}

	/** Adds a longer assignment for each claim that is compatible with the applied one. */
	#branch(assignment: Assignment, claims: readonly Claim[], assignments: Assignment[]): void {
		for (const claim of claims) {
			const ships = this.#shipsLeft[claim.group];
			if (ships === 0 || claim.hits.some(hit => this.#explained[hit] > 0)) continue;
			const weight = assignment.weight * claim.odds * ships;
			assignments.push({claims: {claim, earlier: assignment.claims}, weight});
		}
	}
}

/** Where the ships that were hit lie. Ships share no hit here, but may cross on open squares. */
export function explainHits(evidence: Evidence, prior: Prior): HitExplanation {
	const {geometry, groups, hits} = evidence;
	const followUp = geometry.weights();
	const hidden = groups.map(({free, count}) => (free.length === 0 ? 0 : count));
	if (hits.length === 0) return {followUp, hidden};

	const claims: Claim[] = [];
	const byFirstHit = new Map<CellIndex, Claim[]>(hits.map(hit => [hit, []]));
	for (let group = 0; group < groups.length; group++) {
		for (const claim of claimsOf(evidence, prior, group)) {
			claims.push(claim);
			byFirstHit.get(claim.hits[0])?.push(claim);
		}
	}
	const affordable = Math.ceil(effort / (hits.length * hits.length + claims.length));
	const assignments = new AssignmentBeam(evidence, Math.min(beamWidth, affordable));
	for (const [hit, starting] of byFirstHit) assignments.explain(hit, starting);
	assignments.conclude();

	for (const {group, candidates, weight, chance} of claims) {
		hidden[group] = Math.max(0, hidden[group] - chance);
		for (const part of candidates) {
			geometry.addWeight(
				followUp,
				part.candidate,
				groups[group].size,
				(chance * part.weight) / weight,
			);
		}
	}
	return {followUp, hidden};
}
