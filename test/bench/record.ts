// The record: what 10,000 results add to opening it, and to the menu.
import path from 'node:path';
import {dayOf} from '../../source/common/time.js';
import {environment, savesUnder, scratchFolder} from '../program.js';
import {writeRecord} from '../storage/results.js';
import {printMachine, report} from './measure.js';
import {medians, timeStart} from './stopwatch.js';

const home = scratchFolder();
writeRecord(path.dirname(savesUnder(home)), 10_000, dayOf(new Date()));
const [empty, full] = [environment(), environment(home)];

printMachine();
const [none, many, menu, fullMenu] = await medians(15, [
	() => timeStart(['record'], {env: empty}),
	() => timeStart(['record'], {env: full}),
	() => timeStart([], {env: empty}),
	() => timeStart([], {env: full}),
]);
report('The Record screen, with no results', `${none.toFixed(0)} ms`);
report('  with 10,000', `${many.toFixed(0)} ms`, '300 ms more', many <= none + 300);
report('The menu, with no results', `${menu.toFixed(0)} ms`);
report(
	'  with 10,000, and a streak of 1,000 days',
	`${fullMenu.toFixed(0)} ms`,
	'within 5%',
	fullMenu <= menu * 1.05,
);
