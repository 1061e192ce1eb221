// Learns whether an enemy avoids or likes ships that touch, when the rules allow them.
import type {Values} from './candidate-table.js';
import type {Observation} from './observation.js';

/** For each `Contact`, how many of an enemy's ships had it, and how many would have if they did not care. */
export type ContactCounts = {
	readonly seen: readonly number[];
	readonly expected: readonly number[];
};

export const noContacts: ContactCounts = {seen: [0, 0, 0], expected: [0, 0, 0]};

/** The share of the counts that survives each game, so that they can follow an enemy who changes. */
const retention = 0.985;

/** Added to both counts, so that a few games cannot show a strong habit. */
const pseudoCount = 1;

/** The log likelihood ratio at which it is an even bet that the enemy cares about contact. */
const evidenceNeeded = 4;

/** The counts with one more fleet, whose ships would otherwise follow these chances. */
export function countContacts(
	counts: ContactCounts,
	observations: readonly Observation[],
	chances: Values,
): ContactCounts {
	const seen = counts.seen.map(count => count * retention);
	const expected = counts.expected.map(count => count * retention);
	for (const {contact, contacts, entries} of observations) {
		const total = entries.reduce((sum, entry) => sum + chances[entry], 0);
		seen[contact]++;
		for (let index = 0; index < entries.length; index++)
			expected[contacts[index]] += chances[entries[index]] / total;
	}
	return {seen, expected};
}

/**
 * The weight of a candidate with each contact: the ratio of the ships seen to those expected. It is
 * shrunk towards 1 until a likelihood ratio test says that the enemy cares, as noise would cost shots.
 */
export function contactWeights({seen, expected}: ContactCounts): number[] {
	const ratios = seen.map(
		(count, contact) => (count + pseudoCount) / (expected[contact] + pseudoCount),
	);
	// Halved, because a contact is counted for both of its ships.
	const evidence =
		ratios.reduce(
			(sum, ratio, contact) =>
				sum + seen[contact] * Math.log(ratio) - expected[contact] * (ratio - 1),
			0,
		) / 2;
	const chanceOfCaring = 1 / (1 + Math.exp(evidenceNeeded - evidence));
	return ratios.map(ratio => ratio ** chanceOfCaring);
}
