// Expert's strength and speed. An argument multiplies the number of games.
import process from 'node:process';
import {Random} from '../../source/common/random.js';
import type {Level} from '../../source/computer/level.js';
import {learn, noMemory} from '../../source/computer/expert/memory.js';
import {hideFleet, shooterFor, uniformFleet} from '../../source/computer/strategies.js';
import type {Rules} from '../../source/engine/rules.js';
import {bundled} from '../computer/games.js';
import * as hiders from '../computer/hiders.js';
import {sinkFleet} from '../computer/simulation.js';
import {
	levelContestant,
	playMatch,
	sparringPartners,
	type Contestant,
} from '../computer/sparring.js';
import {rulesFor} from '../engine/samples.js';
import {timeOf} from './cpu-time.js';
import {printMachine, report} from './measure.js';

/** No constant was tuned on this seed, or on the series' seeds that are drawn from it. */
const seed = 2027;
const scale = Number(process.argv[2] ?? 1);
const classic = bundled('classic');
const sunk = bundled('classic', {announce: 'sunk'});

/** Mean shots in series of `length` games, from game `first`. The error is that between series. */
function meanShots(level: Level, hide: hiders.Hider, count: number, length: number, first: number) {
	const means = Array.from({length: Math.max(2, Math.round(count * scale))}, (_, series) => {
		const shots = hiders.playSeries(level, hide, length, new Random(seed, series).seed());
		return shots.slice(first - 1).reduce((sum, next) => sum + next) / (length - first + 1);
	});
	const mean = means.reduce((sum, next) => sum + next) / means.length;
	const variance = means.reduce((sum, next) => sum + (next - mean) ** 2, 0) / (means.length - 1);
	return {mean, text: `${mean.toFixed(2)} ± ${Math.sqrt(variance / means.length).toFixed(2)}`};
}

function measureShooting() {
	const rows: [string, hiders.Hider, count: number, length: number, first: number, most: number][] =
		[
			['People-like fleets, first meeting', hiders.peopleHider(classic), 10_000, 1, 1, 44],
			['The same fleet again, games 2 to 10', hiders.repeatingHider(classic), 50, 10, 2, 19],
			['Two ships moved each time, games 2 to 10', hiders.twoMovedHider(classic), 200, 10, 2, 37],
			['Within one 6 x 6 corner, games 4 to 10', hiders.cornerHider(classic), 50, 10, 4, 26],
			['Uniform fleets, series of 100', hiders.uniformHider(classic), 40, 100, 1, 44],
			[
				"Never on the last fleet's squares, games 4 to 10",
				hiders.avoidingHider(classic),
				50,
				10,
				4,
				44.5,
			],
		];
	for (const [what, hide, count, length, first, most] of rows) {
		const [expert, hard] = (['expert', 'hard'] as const).map(level =>
			meanShots(level, hide, count, length, first),
		);
		report(what, `${expert.text} (hard ${hard.text})`, `${most} or fewer`, expert.mean <= most);
	}
}

function winShare(
	level: Level,
	partner: (rules: Rules) => Contestant,
	rules: Rules,
	games: number,
) {
	const results = playMatch(
		levelContestant(level, rules),
		partner(rules),
		Math.ceil(games * scale),
		seed,
	);
	return results.filter(Boolean).length / results.length;
}

function percent(share: number) {
	return `${(100 * share).toFixed(1)}%`;
}

function measureMatches() {
	const share = winShare('expert', rules => levelContestant('hard', rules), classic, 2000);
	report('Games won against hard', percent(share), '75%', share >= 0.75);
	for (const [name, partner] of Object.entries(sparringPartners)) {
		const [named, unnamed] = [classic, sunk].map(rules => winShare('expert', partner, rules, 150));
		const hard = winShare('hard', partner, sunk, 150);
		const figure = `${percent(named)}, sunk ${percent(unnamed)} (hard ${percent(hard)})`;
		const least = name.includes('-like') ? 0.6 : 0.75;
		report(`  ${name}`, figure, percent(least), Math.min(named, unnamed) >= least);
	}
}

/** The memory after expert has hidden and sunk so many fleets of its own. */
function fillMemory(rules: Rules, games: number) {
	let memory = noMemory;
	for (let game = 0; game < games; game++) {
		const random = new Random(seed, game);
		const fleet = hideFleet('expert', rules, random, memory);
		const shoot = shooterFor('expert', memory);
		const board = sinkFleet(fleet, (at, count) => shoot(at, count, random));
		const shots = board.shots.map(shot => shot.square);
		memory = learn(memory, {
			rules,
			ownFleet: fleet,
			enemyFleet: fleet,
			ownShots: shots,
			enemyShots: shots,
		});
	}
	return memory;
}

/** Each move gets a new copy of the memory, as it does in the app's worker, so nothing is cached. */
function slowestMove(rules: Rules, games: number) {
	const memory = fillMemory(rules, games);
	const random = new Random(seed);
	const times: number[] = [];
	sinkFleet(uniformFleet(rules, random), (board, count) => {
		const shoot = shooterFor('expert', memory);
		let squares: ReturnType<typeof shoot> = [];
		times.push(timeOf(() => (squares = shoot(board, count, random))));
		return squares;
	});
	return {slowest: Math.max(...times), bytes: JSON.stringify(memory).length};
}

function measureSpeed() {
	const games = 300;
	const rate = (1000 * games) / timeOf(() => fillMemory(classic, games));
	report('Classic games a second: hide, shoot and learn', rate.toFixed(0), '50', rate >= 50);
	const {slowest, bytes} = slowestMove(sunk, 100);
	report(
		'Slowest classic move, with a full memory',
		`${slowest.toFixed(1)} ms`,
		'50 ms',
		slowest <= 50,
	);
	report('Size of that memory', `${(bytes / 1000).toFixed(0)} KB`);
	const large = rulesFor(100, 100, Array(10).fill([2, 3, 4, 5, 6]).flat(), {turns: 'salvo'});
	report(
		'100 x 100, 50 ships: slowest salvo after a game',
		`${slowestMove(large, 1).slowest.toFixed(0)} ms`,
	);
}

printMachine();
measureSpeed();
measureShooting();
measureMatches();
