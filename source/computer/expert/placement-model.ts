// Predicts an enemy's next fleet from their past ones, by Bayesian averaging over the habits.
import {squareAt} from '../../common/square.js';
import {isVertical, type CellIndex, type Geometry} from '../../engine/geometry.js';
import {borderOf} from '../shooting/border-prior.js';
import {CandidateTable, type Values} from './candidate-table.js';
import {contactWeights, countContacts} from './contact-habit.js';
import {initialEstimates, type Estimates} from './estimates.js';
import {habits, type HabitInput} from './habits.js';
import {logLikelihood, observeFleet} from './observation.js';
import {addToTotals, type PastGame, type PastGames} from './past-games.js';
import {predict, refit} from './regression.js';

/** What a game's weight in the recent sums is multiplied by, with each later game. */
const decay = 0.75;

/** Older games weigh next to nothing in the recent sums. */
const recentGames = 20;

/** Adds a game's shots to a map: `weight` for the first, and less for each later one. */
function addShots(map: number[], shots: readonly CellIndex[], weight: number): void {
	for (const [index, cell] of shots.entries()) map[cell] += weight * (1 - index / shots.length);
}

/** A map shifted and scaled to a mean of 0 and a standard deviation of 1. A flat or empty one gives zeros. */
function standardise(geometry: Geometry, map: readonly number[]): number[] {
	const mean = map.reduce((sum, value) => sum + value, 0) / geometry.area;
	const deviation = Math.sqrt(
		map.reduce((sum, value) => sum + (value - mean) ** 2, 0) / geometry.area,
	);
	return deviation < 1e-9 ? geometry.weights() : map.map(value => (value - mean) / deviation);
}

/** For each of seven maps of the past, its standardised sum under each position. */
function historyFeatures(table: CandidateTable, {games, earlier}: PastGames): Values[] {
	const {geometry, sizes} = table;
	const totals = addToTotals(earlier, games, geometry, sizes);
	const [enemyShips, ownShots, enemyShots] = Array.from({length: 3}, () => geometry.weights());
	for (const [age, game] of games.slice(-recentGames).reverse().entries()) {
		const weight = decay ** age;
		for (const [index, ship] of game.enemyShips.entries())
			geometry.addWeight(enemyShips, ship, sizes[index], weight);
		addShots(ownShots, game.ownShots, weight);
		addShots(enemyShots, game.enemyShots, weight);
	}
	const inAll = [totals.enemyShips, totals.ownShots, totals.ownHits, totals.ownEarliness];
	const lately = [enemyShips, ownShots, enemyShots];
	return [...inAll, ...lately].map(map => table.sumsOf(standardise(geometry, map)));
}

/** How much people like a corner square. */
const cornerScore = 2.2;

/** The score of any other square, by its distance from the border. The last holds further in. */
const ringScores = [0.3, -0.05, -0.45];

/**
 * The log weight that people give each position: the mean score of its squares. The scores are fitted
 * to 56,837 games collected by C. Liam Brown (cliambrown/battleship-data, MIT licence).
 */
function peopleScores(table: CandidateTable): Values {
	const {geometry} = table;
	const scores = geometry.weights().map((_, cell) => {
		const {row, column} = squareAt(cell, geometry);
		const down = Math.min(row, geometry.rows - 1 - row);
		const across = Math.min(column, geometry.columns - 1 - column);
		return down + across === 0
			? cornerScore
			: ringScores[Math.min(down, across, ringScores.length - 1)];
	});
	const sums = table.sumsOf(scores);
	return table.map((_, size, entry) => sums[entry] / size);
}

/** The chance that an enemy changes habit between two games (the fixed-share rule). */
const switchChance = 0.003;

/** The limit on the log odds of people against uniform, so that they can reverse when an enemy changes. */
const mostOdds = 10;

/** Probabilities in proportion to the exponentials of these logarithms. */
export function softmax(logs: readonly number[]): number[] {
	const top = Math.max(...logs);
	const weights = logs.map(log => Math.exp(log - top));
	const total = weights.reduce((sum, weight) => sum + weight);
	return weights.map(weight => weight / total);
}

/** The weighted sum of distributions. */
function mix(distributions: readonly Values[], shares: readonly number[]): Values {
	const mixed = new Float64Array(distributions[0].length);
	for (const [index, chances] of distributions.entries()) {
		const share = shares[index];
		for (let entry = 0; entry < mixed.length; entry++) mixed[entry] += share * chances[entry];
	}
	return mixed;
}

/** The prediction for one game. */
export class PlacementModel {
	readonly table: CandidateTable;
	/** For each habit, its probability, and the chance of each position under it. */
	readonly probabilities: readonly number[];
	readonly predictions: readonly Values[];
	readonly contactWeights: readonly number[];
	readonly #estimates: Estimates;
	readonly #input: HabitInput;
	readonly #features: readonly Values[];

	constructor(past: PastGames & {readonly estimates?: Estimates | undefined}) {
		const estimates = past.estimates ?? initialEstimates;
		const table = new CandidateTable(past, past.sizes);
		const scores = peopleScores(table);
		const border = borderOf(table.geometry);
		const borderEnds = table.map((candidate, size) =>
			table.geometry.countAtEnds(border, candidate, size),
		);
		const uniform = table.normalise(table.map(() => 1));
		const people = table.normalise(scores.map(score => Math.exp(score)));
		this.table = table;
		this.#estimates = estimates;
		this.#features = [
			// Doubled, to vary about as much as the other features do.
			scores.map(score => 2 * score),
			borderEnds.map(ends => 2 * ends),
			table.map(candidate => (isVertical(candidate) ? 1 : -1)),
			...historyFeatures(table, past),
		];
		this.#input = {
			table,
			uniform,
			people,
			borderEnds,
			fleets: past.games
				.map(game => game.enemyShips)
				.filter(ships => ships.length > 0)
				.reverse(),
			fresh: mix([uniform, people], softmax([0, estimates.peopleOdds])),
			regression: predict(table, estimates.fit, this.#features),
		};
		this.predictions = habits.map(habit => habit.predict(this.#input));
		this.probabilities = estimates.probabilities;
		this.contactWeights = contactWeights(estimates.contacts);
	}

	/** The estimates once every prediction is scored against the game's fleet. */
	estimatesAfter(game: PastGame): Estimates {
		if (game.enemyShips.length === 0) return this.#estimates;
		const {table, fleets, uniform, people, regression} = this.#input;
		const {peopleOdds, fit, contacts} = this.#estimates;
		const observed = observeFleet(table, game, this.contactWeights);
		const posterior = softmax(
			this.predictions.map(
				(chances, habit) => Math.log(this.probabilities[habit]) + logLikelihood(chances, observed),
			),
		);
		const before = table.entriesOf(fleets.at(0) ?? []);
		const moved = observed.filter(({entry}) => !before.includes(entry));
		const odds = peopleOdds + logLikelihood(people, moved) - logLikelihood(uniform, moved);
		return {
			probabilities: posterior.map(
				probability => (1 - switchChance) * probability + switchChance / habits.length,
			),
			peopleOdds: Math.max(-mostOdds, Math.min(mostOdds, odds)),
			fit: refit(fit, this.#features, regression, observed),
			contacts: game.touching
				? countContacts(contacts, observed, mix(this.predictions, posterior))
				: contacts,
		};
	}
}
