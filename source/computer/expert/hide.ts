// How expert hides: short ships where this enemy's search comes last, and long ones as decoys where it comes first.
import type {Random} from '../../common/random.js';
import {Fleet} from '../../engine/fleet.js';
import {Packing} from '../../engine/packing.js';
import type {Rules} from '../../engine/rules.js';
import {coverageOf} from '../hiding/bias-fleet.js';
import type {Candidate} from '../../engine/geometry.js';
import {memoryFor, type Memory} from './memory.js';
import {CandidateTable, type Values} from './candidate-table.js';
import {Contacts} from './contact.js';
import type {PastGame} from './past-games.js';
import {hazardsOf, searchedGames} from './search-order.js';

/** Before any game, a position's hazard is taken to be this power of its relative coverage. */
const coveragePower = 0.4;

/** After this many games, the enemy's own search counts as much as hard's bias towards rarely crossed squares. */
const gamesToTrust = 2;

/** What a square of the last fleet costs in log weight, and the share of that for each older fleet. */
const reusePenalty = 1;
const reuseDecay = 0.7;

/** What lying along another ship costs in log weight: shots round the one would find the other. */
const contactPenalty = 5;

/** A position in a random order by weight, which is that of falling `key`. */
type Draw = {readonly candidate: Candidate; readonly key: number};

/**
 * The power of 1 / hazard that weights a ship's positions. A game lasts until the last ship is found,
 * so only the shortest need to hide. For long ones the power is negative: they teach an enemy who
 * learns to keep firing where they already do. In a salvo game every ship afloat is a shot, so all hide.
 */
function powerOf(size: number, shortest: number, {turns}: Rules): number {
	const ratio = shortest / size;
	return turns === 'salvo' ? 10 * ratio : 22 * ratio ** 3 - 6;
}

/** For each cell, how lately our own ships were on it. */
function recentUseOf(
	{geometry, sizes}: CandidateTable,
	newestFirst: readonly PastGame[],
): number[] {
	const use = geometry.weights();
	for (const [age, {ownShips}] of newestFirst.entries()) {
		for (const [index, ship] of ownShips.entries())
			geometry.addWeight(use, ship, sizes[index], reuseDecay ** age);
	}
	return use;
}

/** The log of each position's sampling weight. */
function scorePositions(table: CandidateTable, rules: Rules, games: readonly PastGame[]): Values {
	const coverage = coverageOf(table.geometry, rules.config);
	const meanCoverage = coverage.reduce((sum, value) => sum + value) / coverage.length;
	const coverageSums = table.sumsOf(coverage);
	const relativeCoverage = table.map(
		(_, size, entry) => coverageSums[entry] / (size * meanCoverage),
	);
	const hazards = hazardsOf(
		table,
		games,
		relativeCoverage.map(value => value ** coveragePower),
	);
	const use = table.sumsOf(recentUseOf(table, games));
	const trust = games.length / (games.length + gamesToTrust);
	return table.map((_, size, entry) => {
		const general = -2 * Math.log(relativeCoverage[entry]);
		const learned = -powerOf(size, table.sections[0].size, rules) * Math.log(hazards[entry]);
		return (1 - trust) * general + trust * learned - (reusePenalty * use[entry]) / size;
	});
}

/** The best draw that fits, with `contactPenalty` taken from the key of each that lies along another ship. */
function bestDraw(
	draws: readonly Draw[],
	size: number,
	packing: Packing,
	contacts: Contacts,
): Draw | undefined {
	let alongside: Draw | undefined;
	for (const draw of draws) {
		if (alongside && draw.key < alongside.key - contactPenalty) break;
		if (!packing.fits(draw.candidate, size)) continue;
		if (contacts.of(draw.candidate, size) < 2) return draw;
		alongside ??= draw;
	}
	return alongside;
}

/**
 * Moves each ship, longest first, to a position drawn by its weight from those that fit. Sorting by
 * score plus Gumbel noise draws the positions without replacement, so one sort serves a whole size.
 */
function moveShips(fleet: Fleet, table: CandidateTable, scores: Values, random: Random): Fleet {
	const packing = new Packing(fleet);
	const layout = fleet.placements.map(placement => table.geometry.candidateOf(placement));
	const moved = table.geometry.counts();
	for (const {size, start, end} of table.sections.toReversed()) {
		const draws = table.candidates
			.slice(start, end)
			.map((candidate, index) => ({
				candidate,
				key: scores[start + index] - Math.log(-Math.log(random.fraction())),
			}))
			.sort((one, other) => other.key - one.key);
		for (const [ship, old] of layout.entries()) {
			if (table.sizes[ship] !== size) continue;
			packing.fill(old, size, 0);
			const draw = bestDraw(draws, size, packing, new Contacts(table.geometry, moved));
			if (draw) table.geometry.addCount(moved, draw.candidate, size, 1);
			layout[ship] = draw?.candidate ?? old;
			packing.fill(layout[ship], size, 1);
		}
	}
	return packing.place(Fleet.empty(fleet.rules), layout);
}

/** Turns a uniform fleet into one for the enemy of this memory. */
export function hideFromEnemy(uniform: Fleet, random: Random, memory: Memory): Fleet {
	const {rules} = uniform;
	const {games, sizes} = memoryFor(memory, rules.config);
	const table = new CandidateTable(rules.config, sizes);
	return moveShips(uniform, table, scorePositions(table, rules, searchedGames(games)), random);
}
