// The referee's own cost for a move, and its memory over a long match, between two trivial bots.
import {spawnSync} from 'node:child_process';
import process from 'node:process';
import {cli, environment, scratchFile} from '../program.js';
import {printMachine, report} from './measure.js';

/** It puts its fleet in the first two rows, and fires in reading order. */
const trivialBot = scratchFile(
	'bot.cjs',
	`let next;
	require('node:readline').createInterface({input: process.stdin}).on('line', line => {
		const say = text => require('node:fs').writeSync(1, text + '\\n');
		if (line === 'battleship 1') say('Trivial');
		if (line === 'place') (next = 0), say('C 0 0 h B 0 5 h D 1 0 h S 1 3 h P 1 6 h');
		if (line === 'fire 1') say(Math.floor(next / 10) + ' ' + (next++ % 10));
	});`,
);

/** Loaded into the referee, to print what that process alone used. */
const meter = scratchFile(
	'meter.cjs',
	`process.on('exit', () => require('node:fs').writeSync(2, JSON.stringify(process.resourceUsage())));`,
);

function measure(games: number) {
	const player = ['--player', `run:'${process.execPath}' '${trivialBot}'`];
	const args = [
		'--require',
		meter,
		cli,
		'arena',
		...player,
		...player,
		'--games',
		`${games}`,
		'--json',
	];
	const startedAt = performance.now();
	const {stdout, stderr} = spawnSync(process.execPath, args, {
		env: environment(),
		encoding: 'utf8',
		maxBuffer: 2 ** 28,
	});
	const wall = performance.now() - startedAt;
	const results = stdout
		.trimEnd()
		.split('\n')
		.map(line => JSON.parse(line));
	if (results.length !== games || results.some(game => game.forfeit)) throw new Error(stderr);
	const moves = results.reduce((total, {shots}) => total + shots[0] + shots[1], 0);
	const {userCPUTime, systemCPUTime, maxRSS} = JSON.parse(stderr);
	return {
		cpu: (userCPUTime + systemCPUTime) / 1000 / moves,
		wall: wall / moves,
		megabytes: maxRSS / 1024,
	};
}

printMachine();
const [short, long] = [measure(1000), measure(10_000)];
report(
	"The referee's CPU time a move, 1,000 games",
	`${short.cpu.toFixed(3)} ms`,
	'0.2 ms',
	short.cpu <= 0.2,
);
report(
	"The referee's CPU time a move, 10,000 games",
	`${long.cpu.toFixed(3)} ms`,
	'0.2 ms',
	long.cpu <= 0.2,
);
report('Elapsed time a move, with both bots', `${long.wall.toFixed(3)} ms`);
report(
	"The referee's peak memory, 1,000 and 10,000 games",
	`${short.megabytes.toFixed(0)} MB, ${long.megabytes.toFixed(0)} MB`,
	'within 10%',
	long.megabytes <= 1.1 * short.megabytes,
);
