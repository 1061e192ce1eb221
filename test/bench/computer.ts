// The computer's strength and speed. An argument sets the games of the headline rows.
import process from 'node:process';
import {statisticsOf} from '../../source/commands/reports/shot-summary.js';
import {Random} from '../../source/common/random.js';
import {advise} from '../../source/computer/coach/coach.js';
import type {Level} from '../../source/computer/level.js';
import {chooseShots, hideFleet, uniformFleet} from '../../source/computer/strategies.js';
import {sinkFleet, type Shooter} from '../computer/simulation.js';
import type {Fleet} from '../../source/engine/fleet.js';
import type {Rules} from '../../source/engine/rules.js';
import {borderHider, bundled, positionsOf} from '../computer/games.js';
import {rulesFor} from '../engine/samples.js';
import {timeOf} from './cpu-time.js';
import {plainDensity} from './density.js';
import {median, printMachine, report} from './measure.js';

type Hider = (random: Random) => Fleet;
type Strategy = (random: Random) => Shooter;

/** No constant was tuned on this seed. The games are those of `simulate --seed 2027`. */
const seed = 2027;
const headline = Number(process.argv[2] ?? 100_000);
const classic = bundled('classic');
const hard = strategyOf('hard');

function strategyOf(level: Level): Strategy {
	return random => (board, count) => chooseShots(level, board, count, random);
}

function uniform(rules: Rules): Hider {
	return random => uniformFleet(rules, random);
}

function shareOf(share: number) {
	return Math.max(2, Math.round(headline * share));
}

/** The shots of each game. */
function play(games: number, hide: Hider, strategy: Strategy) {
	return Array.from({length: games}, (_, game) => {
		const fleet = hide(new Random(seed, game, 0));
		return sinkFleet(fleet, strategy(new Random(seed, game, 1))).shots.length;
	});
}

function reportShots(
	what: string,
	shots: number[],
	target = '',
	isMet?: (mean: number) => boolean,
) {
	const {mean, error = 0} = statisticsOf(shots);
	const figure = `${mean.toFixed(2)} ± ${error.toFixed(2)} (${shots.length} games)`;
	report(what, figure, target, isMet?.(mean));
}

function slowestMove(rules: Rules, games: number) {
	let slowest = 0;
	play(games, uniform(rules), random => (board, count) => {
		let squares: ReturnType<Shooter> = [];
		const time = timeOf(() => (squares = chooseShots('hard', board, count, random)));
		slowest = Math.max(slowest, time);
		return squares;
	});
	return slowest;
}

function measureSpeed() {
	const sunk = bundled('classic', {announce: 'sunk'});
	const slowest = Math.max(slowestMove(classic, 500), slowestMove(sunk, 500));
	report('Slowest classic move', `${slowest.toFixed(1)} ms`, '50 ms', slowest <= 50);
	const games = 2000;
	const time = timeOf(() => play(games, uniform(classic), hard));
	const rate = (1000 * games) / time;
	report('Classic games a second', rate.toFixed(0), '150', rate >= 150);

	const large = rulesFor(100, 100, Array(10).fill([2, 3, 4, 5, 6]).flat(), {announce: 'sunk'});
	const longest = Math.max(slowestMove(large, 1), slowestMove({...large, turns: 'salvo'}, 1));
	const what = '100 x 100, 50 ships';
	report(`${what}: slowest move or salvo`, `${longest.toFixed(0)} ms`, '200 ms', longest <= 200);
	const megabytes = process.resourceUsage().maxRSS / 1024;
	report(`${what}: peak memory`, `${megabytes.toFixed(0)} MB`, '300 MB', megabytes < 300);
}

function measureCoach() {
	const random = new Random(seed, 0);
	const times = positionsOf(uniformFleet(classic, random), strategyOf('easy')(random))
		.slice(0, 20)
		.map(board => timeOf(() => advise(board, 1, new Random(seed))));
	report("Coach, median of a game's first 20 moves", `${median(times).toFixed(0)} ms`);
}

function measureHeadlines() {
	const rows: [string, Hider, number][] = [
		['uniform fleets, every hit named', uniform(classic), 43.8],
		['uniform fleets, named when sunk', uniform(bundled('classic', {announce: 'sunk'})), 44],
		['every ship along the border', borderHider(classic), 35],
	];
	for (const [what, hide, most] of rows) {
		reportShots(
			`Hard: ${what}`,
			play(headline, hide, hard),
			`${most} or fewer`,
			mean => mean <= most,
		);
		reportShots('  plain density', play(shareOf(0.1), hide, plainDensity));
	}
	const hidden = play(headline, random => hideFleet('hard', classic, random), plainDensity);
	reportShots("Plain density against hard's fleets", hidden, '46 or more', mean => mean >= 46);
	const [easy, medium] = (['easy', 'medium'] as const).map(level =>
		play(shareOf(0.05), uniform(classic), strategyOf(level)),
	);
	reportShots('Easy', easy, '60 to 65', mean => mean >= 60 && mean <= 65);
	reportShots('Medium', medium, '50 to 52', mean => mean >= 50 && mean <= 52);
}

/** Both shooters meet the same fleets. Hard is worse if it loses by more than two standard errors. */
function compare(what: string, rules: Rules, share: number) {
	const [ours, theirs] = [hard, plainDensity].map(strategy =>
		play(shareOf(share), uniform(rules), strategy),
	);
	const gaps = ours.map((shots, game) => shots - theirs[game]);
	const gap = gaps.reduce((total, next) => total + next) / gaps.length;
	const variance = gaps.reduce((total, next) => total + (next - gap) ** 2, 0) / (gaps.length - 1);
	const error = Math.sqrt(variance / gaps.length);
	const target = `no worse (${gap.toFixed(2)} ± ${error.toFixed(2)})`;
	reportShots(`Hard: ${what}`, ours, target, () => gap <= 2 * error);
	reportShots('  plain density', theirs);
}

printMachine();
measureSpeed();
measureCoach();
measureHeadlines();
compare('salvo', bundled('classic', {turns: 'salvo'}), 0.02);
compare('streak', bundled('classic', {turns: 'streak'}), 0.03);
compare('no touching', bundled('classic', {touching: false}), 0.1);
compare('quick', bundled('quick'), 0.2);
compare('strait', bundled('strait'), 0.02);
compare('ocean', bundled('ocean'), 0.005);
compare('flotilla', bundled('flotilla'), 0.02);
