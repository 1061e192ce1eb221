// The numbers that expert fits to an enemy's fleets, one game at a time.
import * as v from 'valibot';
import {noContacts, type ContactCounts} from './contact-habit.js';
import {habits} from './habits.js';
import {initialFit, type Fit} from './regression.js';

/** Memories store these. Adding a habit or a feature changes their shape, and so the files' format. */
export type Estimates = {
	/** The probability of each habit. */
	readonly probabilities: readonly number[];
	/** The log odds that fresh positions are like people's, and not uniform. */
	readonly peopleOdds: number;
	readonly fit: Fit;
	readonly contacts: ContactCounts;
};

/** The regression has three constant features, the people's score first, and seven from the history. */
const featureCount = 10;

/** Before any game, the enemy is taken to be much like other people. */
export const initialEstimates: Estimates = {
	probabilities: habits.map(habit => habit.prior),
	peopleOdds: 1.5,
	fit: initialFit(Array.from({length: featureCount}, (_, index) => (index === 0 ? 0.4 : 0))),
	contacts: noContacts,
};

/** Far beyond any real estimate, and far from overflow. */
const largest = 1e9;

/** A number from `least` up. */
function numberFrom(least: number): v.GenericSchema<number> {
	return v.pipe(v.number(), v.minValue(least), v.maxValue(largest));
}

/** A list of exactly this length. */
function listOf<Item>(length: number, item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
	return v.pipe(v.array(item), v.length(length, `should have ${length} items`));
}

const coefficientsSchema = listOf(featureCount, numberFrom(-largest));
const countsSchema = listOf(noContacts.seen.length, numberFrom(0));

export const estimatesSchema: v.GenericSchema<Estimates> = v.object({
	probabilities: listOf(habits.length, numberFrom(1 / largest)),
	peopleOdds: numberFrom(-largest),
	fit: v.object({
		coefficients: coefficientsSchema,
		information: listOf(featureCount, coefficientsSchema),
	}),
	contacts: v.object({seen: countsSchema, expected: countsSchema}),
});
