// Online multinomial logistic regression: a ship's position is as likely as exp(coefficients · features).
import type {CandidateTable, Values} from './candidate-table.js';
import {totalOf, type Observation} from './observation.js';

/** A Gaussian estimate of the coefficients (the Laplace approximation). */
export type Fit = {
	readonly coefficients: readonly number[];
	/** The inverse of their covariance, less the prior's. Only its lower triangle is filled. */
	readonly information: readonly (readonly number[])[];
};

/** The inverse of a coefficient's variance before any game. */
const priorInformation = 8;

/** The share of the information that survives each game, so that the fit can follow an enemy who changes. */
const retention = 0.97;

/** Exponents are cut off here, so that no position becomes impossible. */
const leastExponent = -30;

/** The fit before any game. */
export function initialFit(coefficients: readonly number[]): Fit {
	return {coefficients, information: coefficients.map(() => coefficients.map(() => 0))};
}

/** The chance of each position. */
export function predict(
	table: CandidateTable,
	{coefficients}: Fit,
	features: readonly Values[],
): Values {
	const scores = new Float64Array(table.candidates.length);
	for (const [index, feature] of features.entries()) {
		const coefficient = coefficients[index];
		for (let entry = 0; entry < scores.length; entry++)
			scores[entry] += coefficient * feature[entry];
	}
	for (const {start, end} of table.sections) {
		let top = -Infinity;
		for (let entry = start; entry < end; entry++) top = Math.max(top, scores[entry]);
		for (let entry = start; entry < end; entry++)
			scores[entry] = Math.exp(Math.max(leastExponent, scores[entry] - top));
	}
	return table.normalise(scores);
}

/** Solves `(information + prior) x = vector` by Gaussian elimination. The matrix is positive definite. */
function solve(information: Fit['information'], vector: readonly number[]): number[] {
	const rows = vector.map((value, row) => [
		...vector.map(
			(_, column) =>
				information[Math.max(row, column)][Math.min(row, column)] +
				(row === column ? priorInformation : 0),
		),
		value,
	]);
	for (const [index, pivot] of rows.entries()) {
		for (const row of rows) {
			if (row === pivot) continue;
			const factor = row[index] / pivot[index];
			for (let column = index; column < row.length; column++) row[column] -= factor * pivot[column];
		}
	}
	return rows.map((row, index) => row[vector.length] / row[index]);
}

/** The sum of the products of two lists. */
function dot(one: Values, other: Values): number {
	let sum = 0;
	for (let index = 0; index < one.length; index++) sum += one[index] * other[index];
	return sum;
}

/** The fit after one Newton step on a fleet's observations. `predicted` is what it gave for that fleet. */
export function refit(
	fit: Fit,
	features: readonly Values[],
	predicted: Values,
	observations: readonly Observation[],
): Fit {
	// What is forgotten returns to the prior, which pulls towards 0.
	const gradient = fit.coefficients.map(value => (retention - 1) * priorInformation * value);
	const information = fit.information.map(row => row.map(value => value * retention));
	/** For each entry, how many ships were expected there. */
	const expected = new Float64Array(predicted.length);
	for (const ship of observations) {
		const total = totalOf(predicted, ship);
		const chances = new Float64Array(predicted.length);
		for (let index = 0; index < ship.entries.length; index++) {
			const entry = ship.entries[index];
			chances[entry] = (predicted[entry] * ship.weights[index]) / total;
			expected[entry] += chances[entry];
		}
		const means = features.map(feature => dot(chances, feature));
		for (const [row, feature] of features.entries()) {
			gradient[row] += feature[ship.entry] - means[row];
			for (let column = 0; column <= row; column++)
				information[row][column] -= means[row] * means[column];
		}
	}
	const weighted = new Float64Array(predicted.length);
	for (const [row, feature] of features.entries()) {
		for (let entry = 0; entry < weighted.length; entry++)
			weighted[entry] = expected[entry] * feature[entry];
		for (let column = 0; column <= row; column++)
			information[row][column] += dot(weighted, features[column]);
	}
	const step = solve(information, gradient);
	return {coefficients: fit.coefficients.map((value, index) => value + step[index]), information};
}
