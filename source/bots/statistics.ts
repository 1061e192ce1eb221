// The arena's statistics: a win rate's interval, whether a lead is more than chance, and ratings.

/** The normal quantile for a two-sided 95% interval. */
const z = 1.959_964;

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

/** `margin` is half the width of its 95% interval. */
export type Rating = {readonly elo: number; readonly margin: number};

/** `wins[one][other]` is how often `one` beat `other`. */
type Wins = readonly (readonly number[])[];

const averageElo = 1500;
/** A lead of 400 points means odds of ten to one. */
const eloPerLogOdds = 400 / Math.LN10;
const mostSteps = 100;
const tolerance = 1e-6;

/** The sum of the numbers. */
function sum(numbers: readonly number[]): number {
	return numbers.reduce((total, number) => total + number, 0);
}

/** The dot product. */
function dot(one: readonly number[], other: readonly number[]): number {
	return sum(one.map((value, index) => value * other[index]));
}

/** The inverse of a positive definite matrix, by Gauss-Jordan elimination. */
function invert(matrix: readonly (readonly number[])[]): number[][] {
	const rows = matrix.map(row => [...row]);
	for (const [index, pivotRow] of rows.entries()) {
		const pivot = pivotRow[index];
		pivotRow[index] = 1;
		for (const column of pivotRow.keys()) pivotRow[column] /= pivot;
		for (const row of rows.filter(each => each !== pivotRow)) {
			const factor = row[index];
			row[index] = 0;
			for (const column of row.keys()) row[column] -= factor * pivotRow[column];
		}
	}
	return rows;
}

/** The chance of winning with this lead in log odds. */
function chanceWith(lead: number): number {
	return 1 / (1 + Math.exp(-lead));
}

/**
 * The log likelihood's gradient, and the inverse of its information matrix. Each player is also given
 * one drawn game against a strength of 0, which keeps a rating finite when it won or lost every game.
 */
function derivatives(
	wins: Wins,
	strengths: readonly number[],
): {gradient: number[]; covariance: number[][]} {
	const gradient = strengths.map(strength => 0.5 - chanceWith(strength));
	const information = strengths.map((strength, one) => {
		const row = strengths.map((otherStrength, other) => {
			const games = wins[one][other] + wins[other][one];
			const chance = chanceWith(strength - otherStrength);
			gradient[one] += wins[one][other] - games * chance;
			return -games * chance * (1 - chance);
		});
		return row.with(one, chanceWith(strength) * chanceWith(-strength) - sum(row));
	});
	return {gradient, covariance: invert(information)};
}

/**
 * Fits Bradley-Terry ratings on the Elo scale, by Newton's method. They average 1500 over the players
 * who both won and lost, since any other's uncertainty would widen every interval.
 */
export function ratingsOf(wins: Wins): Rating[] {
	let strengths = wins.map(() => 0);
	for (let count = 0; count < mostSteps; count++) {
		const {gradient, covariance} = derivatives(wins, strengths);
		const step = covariance.map(row => dot(row, gradient));
		const length = Math.max(...step.map(Math.abs));
		// A long step could overshoot.
		strengths = strengths.map((strength, index) => strength + step[index] / Math.max(1, length));
		if (length < tolerance) break;
	}

	const mixed = wins.map((row, one) => Number(sum(row) > 0 && wins.some(other => other[one] > 0)));
	const weights = mixed.map(weight => (sum(mixed) > 1 ? weight / sum(mixed) : 1 / wins.length));
	const {covariance} = derivatives(wins, strengths);
	const withAverage = covariance.map(row => dot(row, weights));
	return strengths.map((strength, index) => {
		const variance = covariance[index][index] - 2 * withAverage[index] + dot(withAverage, weights);
		return {
			elo: averageElo + eloPerLogOdds * (strength - dot(strengths, weights)),
			margin: eloPerLogOdds * z * Math.sqrt(variance),
		};
	});
}
