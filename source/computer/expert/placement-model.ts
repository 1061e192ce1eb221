// Predicts an enemy's next fleet from their past ones, by Bayesian averaging over the habits.
import type {Config} from '../../engine/config.js';
import {borderOf} from '../border-prior.js';
import {isVertical, startOf} from '../grid.js';
import {memoryFor, type Memory, type PastGame, type Totals} from '../memory.js';
import {CandidateTable, type Values} from './candidate-table.js';
import {contactWeights, countContacts, noContacts, type ContactCounts} from './contact-habit.js';
import {habits} from './habits.js';
import {extendHistory, firstHistory, historyFeatures, type History} from './history.js';
import {logLikelihood, observeFleet} from './observation.js';
import {peopleScores} from './people.js';
import {firstFit, predict, refit, type Fit} from './regression.js';

/** What depends on the board and the ship sizes alone. */
type Constants = {
	readonly table: CandidateTable;
	readonly uniform: Values;
	readonly people: Values;
	readonly borderEnds: Values;
	/** The regression's features that never change. */
	readonly features: readonly Values[];
};

/** What the games so far have shown. */
type State = {
	readonly history: History;
	/** The probability of each habit. */
	readonly probabilities: readonly number[];
	/** The log odds that fresh positions are like people's, and not uniform. */
	readonly peopleOdds: number;
	readonly fit: Fit;
	readonly contacts: ContactCounts;
};

/** The chance that an enemy changes habit between two games (the fixed-share rule). */
const switchChance = 0.003;

/** Before any game, the enemy is taken to be much like other people. */
const firstPeopleOdds = 1.5;
const firstPeopleCoefficient = 0.4;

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

/** The distributions and features that need no past game. The people's score is the first feature. */
function constantsOf(table: CandidateTable): Constants {
	const {grid} = table;
	const scores = peopleScores(table);
	const border = borderOf(grid);
	const borderEnds = table.map(
		(candidate, size) =>
			border[startOf(candidate)] + border[startOf(candidate) + (size - 1) * grid.stepOf(candidate)],
	);
	return {
		table,
		uniform: table.normalise(table.map(() => 1)),
		people: table.normalise(scores.map(score => Math.exp(score))),
		borderEnds,
		// Doubled, to vary about as much as the other features do.
		features: [
			scores.map(score => 2 * score),
			borderEnds.map(ends => 2 * ends),
			table.map(candidate => (isVertical(candidate) ? 1 : -1)),
		],
	};
}

/** The prediction for one game. It is immutable: `after` gives the next game's. */
export class PlacementModel {
	readonly table: CandidateTable;
	/** For each habit, its probability, and the chance of each position under it. */
	readonly probabilities: readonly number[];
	readonly predictions: readonly Values[];
	readonly contactWeights: readonly number[];
	readonly #constants: Constants;
	readonly #state: State;
	readonly #features: readonly Values[];
	readonly #regression: Values;
	readonly #next = new WeakMap<PastGame, PlacementModel>();

	private constructor(constants: Constants, state: State) {
		const {table, uniform, people} = constants;
		this.table = table;
		this.#constants = constants;
		this.#state = state;
		this.#features = [...constants.features, ...historyFeatures(table, state.history)];
		this.#regression = predict(table, state.fit, this.#features);
		const fresh = mix([uniform, people], softmax([0, state.peopleOdds]));
		const input = {...constants, fleets: state.history.fleets, fresh, regression: this.#regression};
		this.predictions = habits.map(habit => habit.predict(input));
		this.probabilities = state.probabilities;
		this.contactWeights = contactWeights(state.contacts);
	}

	/** The model before any of the games that are kept whole. */
	static first(memory: Memory): PlacementModel {
		const constants = constantsOf(new CandidateTable(memory, memory.sizes));
		const history = firstHistory(constants.table.grid, memory.earlier);
		const {length} = [...constants.features, ...historyFeatures(constants.table, history)];
		return new PlacementModel(constants, {
			history,
			probabilities: habits.map(habit => habit.prior),
			peopleOdds: firstPeopleOdds,
			fit: firstFit(Array.from({length}, (_, index) => (index === 0 ? firstPeopleCoefficient : 0))),
			contacts: noContacts,
		});
	}

	/** The model after one more game. */
	after(game: PastGame): PlacementModel {
		if (game.enemyShips.length === 0) return this;
		const next = this.#next.get(game) ?? new PlacementModel(this.#constants, this.#update(game));
		this.#next.set(game, next);
		return next;
	}

	/** Scores every prediction against the game's fleet. */
	#update(game: PastGame): State {
		const {table, uniform, people} = this.#constants;
		const {history, peopleOdds, fit, contacts} = this.#state;
		const observed = observeFleet(table, game, this.contactWeights);
		const posterior = softmax(
			this.predictions.map(
				(chances, habit) => Math.log(this.probabilities[habit]) + logLikelihood(chances, observed),
			),
		);
		const before = table.entriesOf(history.fleets.at(0) ?? []);
		const moved = observed.filter(({entry}) => !before.includes(entry));
		return {
			history: extendHistory(table, history, game),
			probabilities: posterior.map(
				probability => (1 - switchChance) * probability + switchChance / habits.length,
			),
			peopleOdds: peopleOdds + logLikelihood(people, moved) - logLikelihood(uniform, moved),
			fit: refit(fit, this.#features, this.#regression, observed),
			contacts: game.touching
				? countContacts(contacts, observed, mix(this.predictions, posterior))
				: contacts,
		};
	}
}

/** Saves work only: a model depends on nothing but the config and the memory. */
const firstModels = new WeakMap<Config | Totals, PlacementModel>();

/** The model for the next game against the enemy of this memory. */
export function modelOf(memory: Memory, config: Config): PlacementModel {
	const known = memoryFor(memory, config);
	const key = known.earlier.ownShots.length > 0 ? known.earlier : config;
	const first = firstModels.get(key) ?? PlacementModel.first(known);
	firstModels.set(key, first);
	return known.games.reduce((model, game) => model.after(game), first);
}
