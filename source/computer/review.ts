// Reviews a finished game: each shot's chance of hitting, beside the best chance on offer.
import {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import {indexOf, squareAt, type Square} from '../common/square.js';
import {Board} from '../engine/board.js';
import {opponentOf, type Pair, type Player} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import type {Volley} from '../engine/view.js';
import {chancesOf, scaleEffort, type HeatMap} from './chances.js';

export type Verdict = {
	/** The shot's chance of hitting, given the answers before its volley. */
	readonly chance: number;
	/** The best chance on offer, never below `chance`. A shot that was among the best is its own. */
	readonly bestChance: number;
	readonly bestSquare: Square;
};

export type ReviewedShot = {
	readonly player: Player;
	/** The index of the volley that it was part of. */
	readonly volley: number;
	readonly square: Square;
	readonly isHit: boolean;
	/** Missing where a huge game's volley was passed over: see `Review.stride`. */
	readonly verdict: Verdict | undefined;
};

/** One player's totals, over their shots that have a verdict. */
export type PlayerReview = {
	readonly judged: number;
	readonly hits: number;
	/** The sum of the shots' chances. */
	readonly expectedHits: number;
	/** Hits less expected hits. */
	readonly luck: number;
	/** The expected hits given up: the sum of the best chance less the chosen one. */
	readonly choiceCost: number;
	/** The few shots that gave up most, worst first, as indexes into `Review.shots`. */
	readonly costliest: readonly number[];
};

export type Review = {
	/** Every shot, in game order. */
	readonly shots: readonly ReviewedShot[];
	readonly players: Pair<PlayerReview>;
	/** One in this many of each player's volleys is judged. It is 1 unless the game is huge. */
	readonly stride: number;
};

const costliestShown = 3;
/** A smaller gap may be nothing but the noise of sampling. */
const leastCost = 0.02;

/** The effort for one position of the classic game, and the most for all the positions of any game. */
const positionEffort = 1_000_000;
const gameEffort = 2_000_000_000;

/** The very heat map by which `reviewGame`, with this seed, judges a volley fired at `board`. */
export function reviewHeatMap(board: Board, seed: number): HeatMap {
	const random = new Random(seed, board.shots.length);
	return chancesOf(board, random, scaleEffort(positionEffort, board.rules.config));
}

/** Pairs each shot outside the best set of as many squares with a square of that set left out. */
function judge(board: Board, {shots}: Volley, seed: number): Verdict[] {
	const {config} = board.rules;
	const {chances} = reviewHeatMap(board, seed);
	const fired = shots.map(({square}) => indexOf(square, config));
	const others = [...chances.keys()]
		.filter(index => board.stateAt(squareAt(index, config)) === 'open' && !fired.includes(index))
		.sort((one, other) => chances[other] - chances[one]);
	const worstFirst = fired.toSorted((one, other) => chances[one] - chances[other]);
	return fired.map(index => {
		const rival = others.at(worstFirst.indexOf(index)) ?? index;
		const best = chances[rival] > chances[index] ? rival : index;
		return {chance: chances[index], bestChance: chances[best], bestSquare: squareAt(best, config)};
	});
}

/** Adds up one player's verdicts. */
function totalsOf(shots: readonly ReviewedShot[], player: Player): PlayerReview {
	const judged = shots.flatMap(({verdict, isHit, player: shooter}, index) =>
		verdict && shooter === player
			? [{index, isHit, chance: verdict.chance, cost: verdict.bestChance - verdict.chance}]
			: [],
	);
	const hits = judged.filter(shot => shot.isHit).length;
	const expectedHits = judged.reduce((total, shot) => total + shot.chance, 0);
	return {
		judged: judged.length,
		hits,
		expectedHits,
		luck: hits - expectedHits,
		choiceCost: judged.reduce((total, shot) => total + shot.cost, 0),
		costliest: judged
			.filter(shot => shot.cost >= leastCost)
			.sort((one, other) => other.cost - one.cost)
			.slice(0, costliestShown)
			.map(shot => shot.index),
	};
}

/** Judges a game's volleys, given in order. `onProgress` counts volleys. */
export function reviewGame(
	rules: Rules,
	volleys: readonly Volley[],
	seed: number,
	onProgress: (done: number, total: number) => void,
): Review {
	const boards = [Board.empty(rules), Board.empty(rules)];
	const stride =
		Math.ceil((volleys.length * scaleEffort(positionEffort, rules.config)) / gameEffort) || 1;
	const turnsTaken = [0, 0];
	const shots: ReviewedShot[] = [];
	for (const [index, volley] of volleys.entries()) {
		const {player} = volley;
		const target = opponentOf(player);
		const verdicts = turnsTaken[player]++ % stride === 0 ? judge(boards[target], volley, seed) : [];
		for (const [place, {square, answer}] of volley.shots.entries()) {
			const isHit = answer.result !== 'miss';
			shots.push({player, volley: index, square, isHit, verdict: verdicts.at(place)});
		}
		boards[target] = unwrap(boards[target].record(volley.shots));
		onProgress(index + 1, volleys.length);
	}
	return {shots, players: [totalsOf(shots, 0), totalsOf(shots, 1)], stride};
}
