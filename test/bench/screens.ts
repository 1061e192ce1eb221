// Times the screens, in multiples of a bare start of Node. `--quick` leaves out the longest game.
import process from 'node:process';
import {setTimeout} from 'node:timers/promises';
import {environment} from '../program.js';
import {hugeConfig, withoutEffects} from '../terminal/configs.js';
import {keys} from '../terminal/pty.js';
import {median, printMachine, report} from './measure.js';
import {medians, Stopwatch, timeNode, timeStart} from './stopwatch.js';

const {up, down, left, right, enter} = keys;

printMachine();
const [node, menu, names, plain] = await medians(21, [
	timeNode,
	() => timeStart([]),
	() => timeStart(['classic']),
	() => timeStart(['classic', '--plain'], {prompt: 'name: '}),
]);

/** Reports a time in Node starts. */
function reportTime(what: string, time: number, most: number) {
	const figure = `${time.toFixed(1)} ms, ${(time / node).toFixed(2)} starts`;
	report(what, figure, `${most} starts`, time / node <= most);
}

report('node -e 0', `${node.toFixed(1)} ms`);
reportTime('Start to first frame, menu', menu, 6);
reportTime('Start to first frame, with a config', names, 6);
reportTime("Line mode's first prompt", plain, 2.5);

/** A game of two at its first shot. Each has their first ship at `start`, and the rest at random. */
async function firing(
	config: string,
	cols: number,
	rows: number,
	start: string,
	env = withoutEffects(),
) {
	const watch = new Stopwatch([config, '--seed', '1'], {cols, rows, env});
	await watch.frame();
	const fleet = `${start}${enter}a${enter}`;
	await watch.reach(enter + enter + fleet + enter + fleet, 'aiming');
	return watch;
}

/** Times each of these keys by itself. */
async function timeKeys(watch: Stopwatch, sequence: string[]) {
	const times = [];
	const bytes = [];
	for (const key of sequence) {
		times.push(await watch.time(key));
		bytes.push(Buffer.byteLength(watch.output));
		await setTimeout(10);
	}
	return {time: median(times), bytes: median(bytes)};
}

/** Keys that go round a square of this side. */
function laps(side: number, count: number) {
	const lap = [right, down, left, up].flatMap(key => Array<string>(side).fill(key));
	return Array.from({length: count}, () => lap).flat();
}

const classic = await firing('classic', 80, 24, '9 0', {...environment(), COLORTERM: 'truecolor'});
for (let shot = 0; shot < 60; shot++) {
	const index = (shot >> 1) * 3;
	await classic.time(`${Math.floor(index / 10)} ${index % 10}${enter}`);
}
await classic.reach(`0 0${right}${left}`, 'Round 31');
// The last shot's effect must end first, or its frames would be timed in place of the keys'.
await setTimeout(1000);
const small = await timeKeys(classic, laps(9, 5));
reportTime('Arrow key, classic game at 80x24, 60 shots in', small.time, 0.25);
report('  bytes written', `${small.bytes}`, '800', small.bytes <= 800);

// V8 collects garbage once more, some seconds after the last key.
await setTimeout(15_000);
const before = classic.ticks;
classic.output = '';
await setTimeout(5000);
const spent = (classic.ticks - before) * 10;
const isIdle = spent === 0 && classic.output === '';
report('Waiting 5 s for a key', `${spent} ms CPU, ${classic.output.length} bytes`, 'none', isIdle);
await classic.stop();

const huge = await firing(hugeConfig(), 200, 50, '99 0');
reportTime('Arrow key, 100x100 at 200x50', (await timeKeys(huge, laps(99, 1))).time, 1.5);

for (const key of laps(99, 1)) {
	huge.child.write(key);
	await setTimeout(10);
}
reportTime('  lag after 396 held keys, 100 a second', await huge.reach('?', 'show this help'), 3);
await huge.reach('x', 'aiming');

if (!process.argv.includes('--quick')) {
	// Both players sweep the board in a snake, which ends on the first ship's first square.
	const steps = Array.from({length: 10_000}, (_, index) => {
		const across = Math.floor(index / 100) % 2 === 0 ? right : left;
		return (index % 100 === 0 ? down : across) + enter;
	});
	steps[0] = `0 0${enter}`;

	/** Plays these rounds as fast as they are taken. */
	async function playRounds(watch: Stopwatch, first: number, end: number) {
		for (let round = first; round < end; round += 50) {
			const burst = steps.slice(round, round + 50).map(step => step + step);
			await watch.reach(burst.join(''), `Round ${round + 51}`);
		}
	}

	/** A measure that plays the next shot each time, from this round on. */
	function shotsFrom(watch: Stopwatch, round: number) {
		const shots = steps.slice(round).flatMap(step => [step, step]);
		return async () => (await timeKeys(watch, shots.splice(0, 1))).time;
	}

	// A second game is at its start while the first is near its end, so that they can take turns.
	await playRounds(huge, 0, 9800);
	const second = await firing(hugeConfig(), 200, 50, '99 0');
	await playRounds(second, 0, 200);
	const [early, late] = await medians(200, [shotsFrom(second, 200), shotsFrom(huge, 9800)]);
	await second.stop();
	const arrows = await timeKeys(huge, Array<string[]>(30).fill([up, down]).flat());
	reportTime('Arrow key, 100x100, nearly every square fired at', arrows.time, 1.5);
	await playRounds(huge, 9900, 9950);
	await huge.reach(
		steps
			.slice(9950)
			.map(step => step + step)
			.join(''),
		'won!',
	);
	report('A shot on 100x100, in round 250', `${early.toFixed(1)} ms`);
	report('  in round 9,850', `${late.toFixed(1)} ms`, 'twice the early shot', late <= early * 2);
	report(
		'  peak memory, to the last square',
		`${huge.peakMemory.toFixed(0)} MB`,
		'200 MB',
		huge.peakMemory < 200,
	);
}
await huge.stop();
