// Reads a revealed fleet as one choice for each ship, among the positions that the other ships left it.
// Scoring those choices (a pseudo-likelihood) allows for ships crowding each other out.
import type {Candidate} from '../../engine/geometry.js';
import type {CandidateTable, Section, Values} from './candidate-table.js';
import {Contacts, type Contact} from './contact.js';
import {cellsCovered, type PastGame} from './past-games.js';

/** Positions that a ship could take. */
export type Options = {
	readonly entries: readonly number[];
	/** Each one's weight for the way that it touches other ships. */
	readonly weights: readonly number[];
};

/** The position that one ship took, among its options. */
export type Observation = Options & {
	readonly entry: number;
	/** How the ship touched others, and how it would have in each option. */
	readonly contact: Contact;
	readonly contacts: readonly Contact[];
};

/** Only this many of a fleet's shortest ships are observed, which bounds the work. */
const mostShips = 10;

/** The total chance of the options. */
export function totalOf(chances: Values, {entries, weights}: Options): number {
	let total = 0;
	for (let index = 0; index < entries.length; index++)
		total += chances[entries[index]] * weights[index];
	return total;
}

/** The log of the chance of the observed positions, less a term that is the same for any `chances`. */
export function logLikelihood(chances: Values, observations: readonly Observation[]): number {
	return observations.reduce(
		(sum, ship) => sum + Math.log(chances[ship.entry] / totalOf(chances, ship)),
		0,
	);
}

/** The observations of the enemy's fleet in a game. A ship that had no choice is left out. */
export function observeFleet(
	table: CandidateTable,
	{enemyShips, touching}: PastGame,
	contactWeights: readonly number[],
): Observation[] {
	const {geometry, sizes, candidates} = table;
	const covered = cellsCovered(geometry, enemyShips, sizes);

	/** The observation of one ship. */
	function observe(ship: Candidate, {size, start, end, entries: entryOf}: Section): Observation {
		const others = covered.slice();
		geometry.addCount(others, ship, size, -1);
		const near = new Contacts(geometry, others);
		const entries: number[] = [];
		const contacts: Contact[] = [];
		for (let entry = start; entry < end; entry++) {
			if (geometry.countUnder(others, candidates[entry], size) > 0) continue;
			const contact = near.of(candidates[entry], size);
			if (contact > 0 && !touching) continue;
			entries.push(entry);
			contacts.push(contact);
		}
		const weights = contacts.map(contact => contactWeights[contact]);
		return {entry: entryOf[ship], contact: near.of(ship, size), entries, contacts, weights};
	}

	return table.sections
		.flatMap(section =>
			enemyShips.filter((_, index) => sizes[index] === section.size).map(ship => ({ship, section})),
		)
		.slice(0, mostShips)
		.map(({ship, section}) => observe(ship, section))
		.filter(({entry, entries}) => entries.length > 1 && entries.includes(entry));
}
