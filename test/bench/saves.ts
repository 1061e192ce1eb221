// Saves: kills at random moments, a folder of 1,000 games, and the time that a review takes.
import fs from 'node:fs';
import path from 'node:path';
import {environment, savesUnder, scratchFolder} from '../program.js';
import {fixture} from '../storage/stock.js';
import {killRepeatedly} from '../terminal/kills.js';
import {keys} from '../terminal/pty.js';
import {printMachine, report} from './measure.js';
import {medians, Stopwatch, timeStart} from './stopwatch.js';

const finished = fixture('finished');

/** An environment with one unfinished game, and so many finished ones. */
function withGames(count: number) {
	const home = scratchFolder();
	const folder = savesUnder(home);
	fs.mkdirSync(folder, {recursive: true});
	fs.copyFileSync(fixture('computer'), path.join(folder, 'unfinished.json'));
	for (let game = 1; game <= count; game++)
		fs.copyFileSync(finished, path.join(folder, `${game}.json`));
	return environment(home);
}

const [empty, crowded] = [environment(), withGames(999)];

async function timeList() {
	const watch = new Stopwatch([], {env: crowded});
	await watch.frame();
	await watch.time(keys.up.repeat(3));
	const time = await watch.time(keys.enter, '1 of 1000');
	await watch.stop();
	return time;
}

async function timeReview() {
	const watch = new Stopwatch(['replay', finished]);
	const end = await watch.frame('luck');
	await watch.stop();
	return end - watch.startedAt;
}

printMachine();
const [none, thousand, list, review] = await medians(15, [
	() => timeStart([], {env: empty}),
	() => timeStart([], {env: crowded}),
	timeList,
	timeReview,
]);
report('The menu, with no saves', `${none.toFixed(0)} ms`);
report('  with 1,000', `${thousand.toFixed(0)} ms`, '1.5 times that', thousand <= none * 1.5);
report('The list of 1,000', `${list.toFixed(0)} ms`, '500 ms', list <= 500);
report(
	'The review of a classic game, from the start',
	`${review.toFixed(0)} ms`,
	'2,000 ms',
	review <= 2000,
);

const {torn, lost, shots} = await killRepeatedly(200);
report(`200 kills over ${shots} shots`, `${torn} torn, ${lost} lost`, 'none', torn + lost === 0);
