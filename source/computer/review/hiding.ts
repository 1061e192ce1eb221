// Judges where a fleet was hidden: how long it lasts against the levels, and what gave it away.
import {Random} from '../../common/random.js';
import {mapValues} from '../../common/records.js';
import {sharesSide, type Square} from '../../common/square.js';
import type {Board, Shot} from '../../engine/board.js';
import type {Ship} from '../../engine/config.js';
import {Fleet} from '../../engine/fleet.js';
import {Packing} from '../../engine/packing.js';
import {squaresOf} from '../../engine/placement.js';
import type {Pair} from '../../engine/player.js';
import {walkLayouts} from '../../engine/random-layout.js';
import type {Rules} from '../../engine/rules.js';
import {uniformFleet} from '../strategies.js';

export type Giveaway =
	/** The ship's first hit was next to an earlier hit on a neighbour that was still afloat. */
	| {
			readonly kind: 'neighbour';
			readonly ship: Ship;
			readonly neighbour: Ship;
			readonly square: Square;
	  }
	/** Every ship touches the edge, and hard sinks the fleet early. */
	| {readonly kind: 'edge'}
	/** The mean number of the shot with which hard first hits the shortest ship, here and in an average fleet. */
	| {readonly kind: 'early'; readonly ship: Ship; readonly shot: number; readonly average: number};

/** The levels that a fleet is tried against. */
export const testers = ['medium', 'hard'] as const;
type Tester = (typeof testers)[number];

/** The mean shots that each needs to sink a fleet. */
export type Lasting = Readonly<Record<Tester, number>>;

export type Hiding = {
	/** Missing on a board so large that the levels would take too long. */
	readonly lasts: {readonly own: Lasting; readonly average: Lasting} | undefined;
	readonly giveaways: readonly Giveaway[];
};

/** Plays a level's hunt of a fleet, and gives the board at its end. */
export type PlayHunt = (level: Tester, fleet: Fleet, seed: number) => Board;

/** A fleet, and the volleys that were fired at it. */
type Target = {readonly fleet: Fleet; readonly volleys: readonly (readonly Shot[])[]};

/** What the levels' hunts of some fleets came to, on average. */
type Trial = Lasting & {readonly firstHit: number};

/** A hunt's cost grows with the square of the board's area. This allows enough of them on up to 21x21. */
const effort = 2 ** 20;
const mostHunts = 25;
const leastHunts = 5;

/** Random fleets differ more than hunts of one fleet do, so each hunt of a player's has this many beside it. */
const averagePerHunt = 4;

/** A fleet is weak if it lasts less than this share of the average, which the noise in the means seldom gives. */
const weakShare = 0.88;

/** A ship is found early if that takes less than this share of the average. */
const earlyShare = 0.6;

/** The first of the shortest ships. */
function shortestOf({config}: Rules): Ship {
	return config.ships.reduce((best, ship) => (ship.size < best.size ? ship : best));
}

/** Has medium and hard hunt each fleet once. The means have two decimals. */
function runTrial(fleets: readonly Fleet[], play: PlayHunt): Trial {
	const {mark} = shortestOf(fleets[0].rules);
	const sums = {medium: 0, hard: 0, firstHit: 0};
	for (const [seed, fleet] of fleets.entries()) {
		const {shots} = play('hard', fleet, seed);
		sums.hard += shots.length;
		sums.firstHit += 1 + shots.findIndex(({square}) => fleet.at(square)?.ship.mark === mark);
		sums.medium += play('medium', fleet, seed).shots.length;
	}
	return mapValues(sums, sum => Math.round((100 * sum) / fleets.length) / 100);
}

/** Random fleets, the same at every call. */
function randomFleets(rules: Rules, count: number): Fleet[] {
	const random = new Random(0);
	const empty = Fleet.empty(rules);
	const packing = new Packing(empty);
	const start = uniformFleet(rules, random).placements.map(ship =>
		packing.geometry.candidateOf(ship),
	);
	return walkLayouts(rules, start, count, random).map(layout => packing.place(empty, layout));
}

/** The ships that were found by firing next to a hit on another ship. */
function foundBesideNeighbours({fleet, volleys}: Target): Giveaway[] {
	const found = new Set<string>();
	const giveaways: Giveaway[] = [];
	/** The hits of earlier volleys, on ships that are afloat. */
	let wounds: {square: Square; ship: Ship}[] = [];
	for (const shots of volleys) {
		const earlier = wounds;
		for (const {square, answer} of shots) {
			const ship = fleet.at(square)?.ship;
			if (!ship) continue;
			const neighbour = earlier.find(wound => sharesSide(wound.square, square))?.ship;
			if (neighbour && !found.has(ship.mark))
				giveaways.push({kind: 'neighbour', ship, neighbour, square});
			found.add(ship.mark);
			wounds = [...wounds, {square, ship}].filter(
				wound => answer.result !== 'sunk' || wound.ship !== ship,
			);
		}
	}
	return giveaways;
}

/** What the levels' hunts show to be wrong with a fleet. */
function weaknessesOf(fleet: Fleet, own: Trial, average: Trial): Giveaway[] {
	if (own.hard >= weakShare * average.hard) return [];
	const {rows, columns} = fleet.rules.config;
	const isAtEdge = fleet.placements.every(placement =>
		squaresOf(placement).some(
			({row, column}) => [0, rows - 1].includes(row) || [0, columns - 1].includes(column),
		),
	);
	const ship = shortestOf(fleet.rules);
	const early = {kind: 'early', ship, shot: own.firstHit, average: average.firstHit} as const;
	return [
		...(isAtEdge ? [{kind: 'edge'} as const] : []),
		...(own.firstHit < earlyShare * average.firstHit ? [early] : []),
	];
}

/** Whether the fleet was easy to find, so that hits on it were more than luck. */
export function isWeak({lasts, giveaways}: Hiding): boolean {
	if (giveaways.filter(({kind}) => kind === 'neighbour').length > 1) return true;
	return testers.some(level => lasts && lasts.own[level] < weakShare * lasts.average[level]);
}

/** Judges each fleet that is known. */
export function reviewHiding(
	targets: Pair<Target | undefined>,
	play: PlayHunt,
): Pair<Hiding | undefined> {
	let average: Trial | undefined;
	const [first, second] = targets.map((target): Hiding | undefined => {
		if (!target) return undefined;
		const {fleet} = target;
		const {rows, columns} = fleet.rules.config;
		const found = foundBesideNeighbours(target);
		const hunts = Math.min(mostHunts, Math.floor(effort / (rows * columns) ** 2));
		if (hunts < leastHunts) return {lasts: undefined, giveaways: found};
		average ??= runTrial(randomFleets(fleet.rules, hunts * averagePerHunt), play);
		const own = runTrial(new Array<Fleet>(hunts).fill(fleet), play);
		return {lasts: {own, average}, giveaways: [...found, ...weaknessesOf(fleet, own, average)]};
	});
	return [first, second];
}
