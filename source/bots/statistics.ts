// The statistics of a match: a win rate's interval, and whether a lead is more than chance.

/** The normal quantile for a two-sided 95% interval. */
export const z = 1.959_964;

/** The 95% Wilson score interval of a win rate. */
export function winRateInterval(wins: number, games: number): [low: number, high: number] {
	const centre = (wins + (z * z) / 2) / (games + z * z);
	const margin = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z);
	return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/** The chance that equal players end at least this far apart: the exact two-sided binomial test. */
export function chanceOfLead(wins: number, losses: number): number {
	const games = wins + losses;
	// The terms are kept as logarithms, because 2^-games underflows.
	let logTerm = -games * Math.LN2;
	let tail = 0;
	for (let count = 0; count <= Math.min(wins, losses); count++) {
		tail += Math.exp(logTerm);
		logTerm += Math.log((games - count) / (count + 1));
	}
	return Math.min(1, 2 * tail);
}
