// Explains the hits: weighs the stories of which ship each one is on.
import type {Evidence} from './evidence.js';
import type {Candidate, Cell} from './grid.js';
import type {Prior} from './habits.js';

export type Explanation = {
	/** Each cell's chance of holding a ship that has been hit. */
	readonly struck: number[];
	/** For each group, how many of its ships are expected to have no hit yet. */
	readonly hidden: number[];
};

/** That a ship of a group lies on just these hits, in one of these berths. */
type Claim = {
	readonly group: number;
	readonly hits: readonly Cell[];
	readonly berths: {readonly berth: Candidate; readonly weight: number}[];
	/** The prior weight of the berths. */
	weight: number;
	/** How much likelier this is than that the ship has no hit. */
	odds: number;
	/** The share of all stories that make the claim. */
	chance: number;
};

/** Claims that agree with each other, newest first. */
type Telling = {readonly claim: Claim; readonly earlier: Telling | undefined};
type Story = {readonly claims: Telling | undefined; weight: number};

/** Stands in for the weight of a ship's free berths when it has none. */
const nowhere = 1e-6;

/**
 * A claim is worth this much more for each hit that it explains. Whole stories all explain the same
 * hits, so this only keeps the comparison of unfinished ones fair.
 */
const worthOfHit = 8;
const mostStories = 200;
const effort = 200_000;

/** One group's berths on hits, gathered by the hits that they cover. */
function claimsOf({grid, groups}: Evidence, prior: Prior, group: number): Claim[] {
	const {free, strikes} = groups[group];
	if (strikes.length === 0) return [];
	const claims = new Map<number, Claim>();
	const weights = prior.weightsOf(
		group,
		strikes.map(strike => strike.berth),
	);
	for (let index = 0; index < strikes.length; index++) {
		const {berth, hits} = strikes[index];
		const span = hits[0] * grid.area + hits[hits.length - 1];
		const claim = claims.get(span) ?? {group, hits, berths: [], weight: 0, odds: 0, chance: 0};
		claims.set(span, claim);
		claim.berths.push({berth, weight: weights[index]});
		claim.weight += weights[index];
	}
	const freeWeight = prior.weightsOf(group, free).reduce((total, weight) => total + weight, 0);
	for (const claim of claims.values()) {
		claim.odds = claim.hits.reduce(
			odds => odds * worthOfHit,
			claim.weight / (freeWeight || nowhere),
		);
	}
	return [...claims.values()];
}

/** The likeliest few ways to explain the hits so far, taken in reading order. */
class Stories {
	#stories: Story[] = [{claims: undefined, weight: 1}];
	readonly #width: number;
	/** The story in hand: 1 on the hits that it explains, and each group's ships that it leaves. */
	readonly #explained: number[];
	readonly #shipsLeft: number[];

	constructor({grid, groups}: Evidence, width: number) {
		this.#width = width;
		this.#explained = grid.counts();
		this.#shipsLeft = groups.map(group => group.count);
	}

	/** Carries each story on to one more hit. A hit that none of them can explain is passed over. */
	explain(hit: Cell, claims: readonly Claim[]): void {
		const longer: Story[] = [];
		for (const story of this.#stories) {
			this.#mark(story, 1);
			if (this.#explained[hit] > 0) longer.push(story);
			else this.#branch(story, claims, longer);
			this.#mark(story, -1);
		}
		if (longer.length > this.#width) {
			longer.sort((one, other) => other.weight - one.weight).length = this.#width;
		}
		const total = longer.reduce((sum, story) => sum + story.weight, 0);
		if (total === 0) return;
		for (const story of longer) story.weight /= total;
		this.#stories = longer;
	}

	/** Gives each claim its chance. */
	conclude(): void {
		for (const {claims, weight} of this.#stories) {
			for (let link = claims; link; link = link.earlier) link.claim.chance += weight;
		}
	}

	/** Takes a story in hand (1) or puts it down (-1). */
	#mark({claims}: Story, change: 1 | -1): void {
		for (let link = claims; link; link = link.earlier) {
			this.#shipsLeft[link.claim.group] -= change;
			for (const hit of link.claim.hits) this.#explained[hit] += change;
		}
	}

	/** Adds a story for each claim that agrees with the one in hand. */
	#branch(story: Story, claims: readonly Claim[], stories: Story[]): void {
		for (const claim of claims) {
			const ships = this.#shipsLeft[claim.group];
			if (ships === 0 || claim.hits.some(hit => this.#explained[hit] > 0)) continue;
			const weight = story.weight * claim.odds * ships;
			stories.push({claims: {claim, earlier: story.claims}, weight});
		}
	}
}

/** Where the ships that were hit lie. Ships share no hit here, but may cross on open squares. */
export function explainHits(evidence: Evidence, prior: Prior): Explanation {
	const {grid, groups, hits} = evidence;
	const struck = grid.weights();
	const hidden = groups.map(({free, count}) => (free.length === 0 ? 0 : count));
	if (hits.length === 0) return {struck, hidden};

	const claims: Claim[] = [];
	const byFirstHit = new Map<Cell, Claim[]>(hits.map(hit => [hit, []]));
	for (let group = 0; group < groups.length; group++) {
		for (const claim of claimsOf(evidence, prior, group)) {
			claims.push(claim);
			byFirstHit.get(claim.hits[0])?.push(claim);
		}
	}
	const affordable = Math.ceil(effort / (hits.length * hits.length + claims.length));
	const stories = new Stories(evidence, Math.min(mostStories, affordable));
	for (const [hit, starting] of byFirstHit) stories.explain(hit, starting);
	stories.conclude();

	for (const {group, berths, weight, chance} of claims) {
		hidden[group] = Math.max(0, hidden[group] - chance);
		for (const part of berths) {
			grid.addWeight(struck, part.berth, groups[group].size, (chance * part.weight) / weight);
		}
	}
	return {struck, hidden};
}
