// Reviews a finished game: the shots that each player lost against the coach, their luck, and their hiding.
import {Random} from '../../common/random.js';
import {unwrap} from '../../common/result.js';
import {indexOf, isAmong, type Square} from '../../common/square.js';
import {Board} from '../../engine/board.js';
import {Fleet} from '../../engine/fleet.js';
import type {Placement} from '../../engine/placement.js';
import {opponentOf, type Pair, type Player} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import type {Volley} from '../../engine/view.js';
import {chancesOf, scaleEffort, type HeatMap} from '../coach/coach.js';
import {reviewHiding, type Hiding, type PlayHunt} from './hiding.js';
import {reasonFor, type Reason} from './reasons.js';
import {shotsLost} from './review-cost.js';
import {chooseShots} from '../strategies.js';

/** A volley, with the seed from which the coach chose its squares at that moment. */
export type ReviewVolley = Volley & {readonly coachSeed: number};

type Judgement = {
	/** The shot's chance of hitting, given the answers before its volley. */
	readonly chance: number;
	/** How many shots longer it makes the game, on average, than the coach's. From 0 to 1. */
	readonly lost: number;
	/** The coach's square. In a salvo it is the shot's own, or else one that the player left out. */
	readonly best: Square;
	/** Why that was better. Only a shot that mattered has one. */
	readonly reason?: Reason | undefined;
};

export type ReviewedShot = {
	readonly player: Player;
	/** Its place among that player's shots, from 1. */
	readonly number: number;
	readonly square: Square;
	readonly isHit: boolean;
	/** Missing where a huge game's volley was skipped: see `Review.stride`. */
	readonly judgement: Judgement | undefined;
};

/** One player's totals. `lost` and `luck` cover the shots that were judged. */
type PlayerReview = {
	readonly shots: number;
	readonly hits: number;
	readonly lost: number;
	/** Hits less the sum of the shots' chances. */
	readonly luck: number;
	/** The few shots that mattered most, worst first, as indexes into `Review.shots`. */
	readonly costliest: readonly number[];
};

export type Review = {
	/** Every shot, in game order. */
	readonly shots: readonly ReviewedShot[];
	readonly players: Pair<PlayerReview>;
	/** The few shots of either player that lost most, worst first, as indexes into `shots`. */
	readonly costliest: readonly number[];
	/** One in this many of each player's volleys is judged. It is 1 unless the game is huge. */
	readonly stride: number;
	/** How well each player's fleet was hidden, if it is known. */
	readonly hiding: Pair<Hiding | undefined>;
};

/** A finished game, as plain data that can cross to another thread. */
export type ReviewInput = {
	readonly rules: Rules;
	/** In game order. */
	readonly volleys: readonly ReviewVolley[];
	readonly fleets: Pair<readonly Placement[] | undefined>;
	readonly seed: number;
};

/** A shot that lost less is sound: straying from the coach's search pattern alone costs up to about this much. */
export const leastLossThatMatters = 0.4;

const costliestCount = 3;

/** The effort for one position of the classic game, and the most for all the positions of any game. */
const positionEffort = 1_000_000;
const gameEffort = 2_000_000_000;

/** The heat map from which `reviewGame`, with this seed, takes the chances of a volley fired at `board`. */
export function reviewHeatMap(board: Board, seed: number): HeatMap {
	const random = new Random(seed, board.shots.length);
	return chancesOf(board, random, scaleEffort(positionEffort, board.rules.config));
}

/** Rounds to three decimals, so that printed totals are the sums of printed parts. */
function rounded(value: number): number {
	return Math.round(value * 1000) / 1000;
}

/** Judges each shot of a volley that was fired at `board`. */
function judge(board: Board, {shots, coachSeed}: ReviewVolley, seed: number): Judgement[] {
	const fired = shots.map(shot => shot.square);
	const advised = chooseShots('hard', board, fired.length, new Random(coachSeed));
	const leftOut = advised.filter(square => !isAmong(square, fired));
	const {chances} = reviewHeatMap(board, seed);
	const costs = shotsLost(board, fired);
	return fired.map((square, index) => {
		const chance = chances[indexOf(square, board.rules.config)];
		if (isAmong(square, advised)) return {chance, lost: 0, best: square};
		const [lost, best] = [rounded(costs[index]), leftOut.shift() ?? square];
		const reason = lost < leastLossThatMatters ? undefined : reasonFor(board, square, best, fired);
		return {chance, lost, best, reason};
	});
}

/** The indexes of the shots that lost most, of one player or of both. Of equal losses the earlier comes first. */
function costliestOf(shots: readonly ReviewedShot[], player?: Player): number[] {
	return shots
		.map((shot, index) => ({index, shooter: shot.player, lost: shot.judgement?.lost ?? 0}))
		.filter(({shooter, lost}) => lost >= leastLossThatMatters && shooter === (player ?? shooter))
		.sort((one, other) => other.lost - one.lost)
		.slice(0, costliestCount)
		.map(({index}) => index);
}

/** Adds up one player's shots. */
function totalsOf(shots: readonly ReviewedShot[], player: Player): PlayerReview {
	const own = shots.filter(shot => shot.player === player);
	let lost = 0;
	let luck = 0;
	for (const {judgement, isHit} of own) {
		if (!judgement) continue;
		lost += judgement.lost;
		luck += Number(isHit) - judgement.chance;
	}
	return {
		shots: own.length,
		hits: own.filter(shot => shot.isHit).length,
		lost: rounded(lost),
		luck: rounded(luck),
		costliest: costliestOf(shots, player),
	};
}

/** Judges a game's volleys, and then its fleets. `onProgress` counts volleys. */
export function reviewGame(
	{rules, volleys, fleets, seed}: ReviewInput,
	play: PlayHunt,
	onProgress: (done: number, total: number) => void,
): Review {
	const boards = [Board.empty(rules), Board.empty(rules)];
	const stride =
		Math.ceil((volleys.length * scaleEffort(positionEffort, rules.config)) / gameEffort) || 1;
	const turnsTaken = [0, 0];
	const shotsFired = [0, 0];
	const shots: ReviewedShot[] = [];
	for (const [index, volley] of volleys.entries()) {
		const {player} = volley;
		const target = opponentOf(player);
		const isJudged = turnsTaken[player]++ % stride === 0;
		const judgements = isJudged ? judge(boards[target], volley, seed) : [];
		for (const [place, {square, answer}] of volley.shots.entries()) {
			const isHit = answer.result !== 'miss';
			shots.push({
				player,
				number: ++shotsFired[player],
				square,
				isHit,
				judgement: judgements.at(place),
			});
		}
		boards[target] = unwrap(boards[target].record(volley.shots));
		onProgress(index + 1, volleys.length);
	}
	const totals = [totalsOf(shots, 0), totalsOf(shots, 1)] as const;
	const [first, second] = fleets.map(
		(ships, owner) =>
			ships && {
				fleet: unwrap(Fleet.empty(rules).with(...ships)),
				volleys: volleys.filter(({player}) => player !== owner).map(volley => volley.shots),
			},
	);
	const hiding = reviewHiding([first, second], play);
	return {shots, players: totals, costliest: costliestOf(shots), stride, hiding};
}
