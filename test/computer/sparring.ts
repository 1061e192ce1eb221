// Opponents for expert, and series of games between two. The learners are written from descriptions
// of the contest bots Dreadnought and Nebuchadnezzar, and share no code with them.
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {indexOf, squareAt, type Square} from '../../source/common/square.js';
import {Evidence} from '../../source/computer/shooting/evidence.js';
import {Geometry, type Candidate} from '../../source/engine/geometry.js';
import {explainHits} from '../../source/computer/shooting/hit-assignments.js';
import type {Level} from '../../source/computer/level.js';
import {learn, noMemory, type FinishedGame} from '../../source/computer/expert/memory.js';
import {hideFleet, shooterFor} from '../../source/computer/strategies.js';
import {ShotPicker} from '../../source/computer/shooting/shot-picker.js';
import {answerShots} from '../../source/engine/answer.js';
import {Board} from '../../source/engine/board.js';
import {Fleet} from '../../source/engine/fleet.js';
import {Packing} from '../../source/engine/packing.js';
import type {Rules} from '../../source/engine/rules.js';
import {apartHider, type Hider} from './hiders.js';
import {borderHider} from './games.js';

type Game = {[Key in keyof FinishedGame]-?: NonNullable<FinishedGame[Key]>};

export type Contestant = {
	hide(random: Random): Fleet;
	shoot(board: Board, random: Random): Square;
	finish(game: Game): void;
};

export function levelContestant(level: Level, rules: Rules): Contestant {
	let memory = noMemory;
	let shoot = shooterFor(level, memory);
	return {
		hide: random => hideFleet(level, rules, random, memory),
		shoot: (board, random) => shoot(board, 1, random)[0],
		finish(game) {
			memory = learn(memory, game);
			shoot = shooterFor(level, memory);
		},
	};
}

/** Each cell's chance of holding a ship, if positions have these weights. */
function densityOf(evidence: Evidence, weightOf: (candidate: Candidate, size: number) => number) {
	const {geometry, groups} = evidence;
	const weightsOf = (group: number, all: readonly Candidate[]) =>
		all.map(candidate => weightOf(candidate, groups[group].size));
	const {followUp: chances, hidden} = explainHits(evidence, {weightsOf});
	for (const [group, {size, free}] of groups.entries()) {
		const weights = weightsOf(group, free);
		const scale = hidden[group] / weights.reduce((sum, weight) => sum + weight, 0);
		for (const [index, candidate] of free.entries())
			geometry.addWeight(chances, candidate, size, weights[index] * scale);
	}
	return chances;
}

function bestSquare(evidence: Evidence, scores: number[], random: Random) {
	const picker = new ShotPicker(evidence, random);
	picker.take(scores, 1);
	return squareAt(picker.cells[0], evidence.geometry);
}

/** Fires at the likeliest square, after each square's chance is multiplied by its factor. */
function shootScaled(board: Board, random: Random, factorOf: (cell: number) => number) {
	const evidence = new Evidence(board);
	const scores = densityOf(evidence, () => 1).map((chance, cell) => chance * factorOf(cell));
	return bestSquare(evidence, scores, random);
}

/** Draws fleets ship by ship, each ship the cheapest of `tries` positions, and keeps the cheapest fleet. */
function cheapestFleet(
	rules: Rules,
	costs: number[],
	random: Random,
	search: {fleets: number; tries: number; touching: boolean},
) {
	const geometry = new Geometry(rules.config);
	const packing = new Packing(Fleet.empty({...rules, touching: search.touching}));
	const drawn = Array.from({length: search.fleets}, () => {
		packing.cells.fill(0);
		const ships = rules.config.ships.map(({size}) => {
			let best = {candidate: 0, cost: Infinity};
			for (let tries = 0; tries < search.tries;) {
				const candidate = packing.randomCandidate(size, random);
				if (!packing.fits(candidate, size)) continue;
				const cost = geometry.countUnder(costs, candidate, size);
				if (cost < best.cost) best = {candidate, cost};
				tries++;
			}
			packing.fill(best.candidate, size, 1);
			return best;
		});
		return {ships, cost: ships.reduce((sum, ship) => sum + ship.cost, 0)};
	});
	const {ships} = drawn.reduce((best, next) => (next.cost < best.cost ? next : best));
	return packing.place(
		Fleet.empty(rules),
		ships.map(({candidate}) => candidate),
	);
}

/**
 * Hides in the best of many random fleets, by how early its enemy has fired at their squares. Fires
 * by density, with each position weighted by how often its enemy has used it and its squares.
 */
function dreadnoughtLike(rules: Rules, touching: boolean): Contestant {
	const geometry = new Geometry(rules.config);
	const earliness = geometry.counts();
	const covered = geometry.counts();
	const uses = new Map(
		rules.config.ships.map(({size}) => [size, Array<number>(geometry.area * 2).fill(0)]),
	);
	return {
		hide: random => cheapestFleet(rules, earliness, random, {fleets: 200, tries: 1, touching}),
		shoot(board, random) {
			const evidence = new Evidence(board);
			const weightOf = (candidate: Candidate, size: number) =>
				(2 + (uses.get(size)?.[candidate] ?? 0)) *
				(3 + geometry.countUnder(covered, candidate, size) / size);
			return bestSquare(evidence, densityOf(evidence, weightOf), random);
		},
		finish({enemyFleet, enemyShots}) {
			for (const [index, square] of enemyShots.entries())
				earliness[indexOf(square, geometry)] += geometry.area - index;
			for (const {ship, start, orientation} of enemyFleet.placements) {
				const candidate = geometry.candidateOf({start, orientation});
				geometry.addCount(covered, candidate, ship.size, 1);
				(uses.get(ship.size) ?? [])[candidate]++;
			}
		},
	};
}

/**
 * Hides where it has been hit least, or fired at least, and fires by density times its hit rate on
 * each square. With a `retention` below 1 it forgets old games, and so reacts faster.
 */
function nebuchadnezzarLike(rules: Rules, avoids: 'hits' | 'shots', retention = 1): Contestant {
	const geometry = new Geometry(rules.config);
	const [suffered, hits, shots] = [geometry.weights(), geometry.weights(), geometry.weights()];
	return {
		hide: random => cheapestFleet(rules, suffered, random, {fleets: 1, tries: 30, touching: true}),
		shoot: (board, random) =>
			shootScaled(board, random, cell => (hits[cell] + 1) / (shots[cell] + 3)),
		finish({ownFleet, enemyShots, enemyFleet, ownShots}) {
			for (const map of [suffered, hits, shots]) map.forEach((_, cell) => (map[cell] *= retention));
			for (const square of enemyShots) {
				if (avoids === 'shots' || ownFleet.at(square)) suffered[indexOf(square, geometry)]++;
			}
			for (const square of ownShots) {
				shots[indexOf(square, geometry)]++;
				if (enemyFleet.at(square)) hits[indexOf(square, geometry)]++;
			}
		},
	};
}

/** Fires by plain density, and learns nothing. */
function densityContestant(hide: Hider): Contestant {
	return {hide, shoot: (board, random) => shootScaled(board, random, () => 1), finish() {}};
}

export const sparringPartners: Record<string, (rules: Rules) => Contestant> = {
	'Dreadnought-like': rules => dreadnoughtLike(rules, true),
	'Dreadnought-like, ships apart': rules => dreadnoughtLike(rules, false),
	'Nebuchadnezzar-like': rules => nebuchadnezzarLike(rules, 'hits'),
	'Nebuchadnezzar-like, avoids all shots': rules => nebuchadnezzarLike(rules, 'shots'),
	'Nebuchadnezzar-like, short memory': rules => nebuchadnezzarLike(rules, 'hits', 0.85),
	'Density, ships apart': rules => densityContestant(apartHider(rules)),
	'Density, ships on the border': rules => densityContestant(borderHider(rules)),
	medium: rules => levelContestant('medium', rules),
};

/** Plays single shots in turn, with the first shot alternating. Says for each game whether `one` won. */
export function playMatch(one: Contestant, other: Contestant, games: number, seed: number) {
	const sides = [one, other];
	return Array.from({length: games}, (_, game) => {
		const randoms = sides.map((_, side) => new Random(seed, game, side));
		const fleets = sides.map((contestant, side) => contestant.hide(randoms[side]));
		const {rules} = fleets[0];
		const targets = sides.map(() => Board.empty(rules));
		for (let side = game % 2; !targets.some(board => board.isDefeated); side = 1 - side) {
			const square = sides[side].shoot(targets[side], randoms[side]);
			const [answer] = answerShots(fleets[1 - side], targets[side], [square]);
			targets[side] = unwrap(targets[side].record([{square, answer}]));
		}
		const shots = targets.map(board => board.shots.map(shot => shot.square));
		for (const [side, contestant] of sides.entries()) {
			contestant.finish({
				rules,
				ownFleet: fleets[side],
				ownShots: shots[side],
				enemyFleet: fleets[1 - side],
				enemyShots: shots[1 - side],
			});
		}
		return targets[0].isDefeated;
	});
}
