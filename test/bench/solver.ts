// Times the built `solve` beside CaDiCaL: npm run bench:solver -- PUZZLE_FILE... [expected.jsonl]
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {unwrap} from '../../source/common/result.js';
import type {Puzzle} from '../../source/solitaire/puzzle.js';
import {loadPuzzles} from '../../source/storage/puzzle-file.js';
import {cli, scratchFolder} from '../program.js';
import {isSolution} from '../solitaire/brute-force.js';
import {Cnf} from './cnf.js';
import {median, printMachine, report} from './measure.js';

type Answer = {file: string; id: string; status: string; solution?: string[]; another?: string[]};

/** By a file's extension: the most time that we may take, as a multiple of CaDiCaL's. */
const groups: {name: string; extension?: string; ratio?: number}[] = [
	{name: 'CSPLib', extension: '.pl', ratio: 0.5},
	{name: 'MiniZinc', extension: '.dzn', ratio: 3},
	{name: 'Others'},
];
const mostMegabytes = 300;
const cadicalSeconds = 30;
const runs = 3;
const memoryProbe =
	'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function timed(program: string, args: string[]) {
	const start = performance.now();
	const result = spawnSync(program, args, {encoding: 'utf8', maxBuffer: 2 ** 28});
	if (result.error) throw new Error(`${program} could not be run: ${result.error.message}`);
	return {...result, seconds: (performance.now() - start) / 1000};
}

function jsonLines(text: string): Answer[] {
	return text
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
}

/** The whole process, from its start to its last line. */
function runOurs(files: string[]) {
	const args = ['--import', memoryProbe, cli, 'solve', '--json', ...files];
	const results = Array.from({length: runs}, () => timed(process.execPath, args));
	return {
		answers: jsonLines(results[0].stdout),
		seconds: median(results.map(({seconds}) => seconds)),
		megabytes: Math.max(...results.map(({stderr}) => Number(stderr) / 1024)),
	};
}

/** Each formula's output. One shell starts all the runs, since Node is slow to start a process. */
function runBatch(formulas: Cnf[]) {
	const folder = scratchFolder();
	const files = formulas.map((cnf, index) => {
		const file = path.join(folder, `${index}.cnf`);
		fs.writeFileSync(file, cnf.toDimacs());
		return file;
	});
	const script = `for file; do cadical -q -t ${cadicalSeconds} "$file"; echo '#'; done`;
	const {stdout, seconds} = timed('sh', ['-c', script, 'sh', ...files]);
	fs.rmSync(folder, {recursive: true});
	return {outputs: stdout.split('#'), seconds};
}

/** One run a puzzle to find a solution, and one to look for another. Writing the clauses is not timed. */
function runCadical(puzzles: Puzzle[]) {
	const jobs = puzzles.map(puzzle => ({puzzle, cnf: new Cnf(puzzle), status: 'multiple'}));
	let seconds = 0;
	for (const statusIfNone of ['none', 'unique']) {
		const open = jobs.filter(({status}) => status === 'multiple');
		const batch = runBatch(open.map(({cnf}) => cnf));
		seconds += batch.seconds;
		for (const [index, job] of open.entries()) {
			const output = batch.outputs[index];
			if (output.includes('s UNSATISFIABLE')) job.status = statusIfNone;
			else if (!output.includes('s SATISFIABLE')) job.status = 'undecided';
			const squares = job.puzzle.rows * job.puzzle.columns;
			const literals = (output.match(/-?\d+/g) ?? []).map(Number);
			job.cnf.add(literals.filter(ship => ship > 0 && ship <= squares).map(ship => -ship));
		}
	}
	return {statuses: jobs.map(({status}) => status), seconds};
}

function obeysRules({solution, another}: Answer, puzzle: Puzzle) {
	const layouts = [solution, another].filter(rows => rows !== undefined).map(rows => rows.join(''));
	return (
		new Set(layouts).size === layouts.length &&
		layouts.every(text =>
			isSolution(
				[...text].map(square => square === '#'),
				puzzle,
			),
		)
	);
}

function reportAll(what: string, passes: boolean[]) {
	const count = passes.filter(Boolean).length;
	report(what, `${count} of ${passes.length}`, 'all', count === passes.length);
}

function measure({name, ratio}: (typeof groups)[number], files: string[]) {
	const puzzles = files.flatMap(file => loadPuzzles(file)).map(entry => unwrap(entry).puzzle);
	const {answers, seconds, megabytes} = runOurs(files);
	const {statuses, seconds: total} = runCadical(puzzles);
	const undecided = statuses.filter(status => status === 'undecided').length;
	reportAll(
		`${name}: decided`,
		answers.map(({status}) => status !== 'undecided'),
	);
	reportAll(
		`${name}: obey the rules, agree with CaDiCaL`,
		answers.map(
			(answer, index) =>
				obeysRules(answer, puzzles[index]) &&
				[answer.status, 'undecided'].includes(statuses[index]),
		),
	);
	report(`${name}: solve, whole process, median of ${runs}`, `${seconds.toFixed(2)} s`);
	report(`${name}: CaDiCaL, ${undecided} undecided`, `${total.toFixed(2)} s`);
	const target = ratio === undefined ? '' : `at most ${ratio}`;
	report(
		`${name}: our time over CaDiCaL's`,
		(seconds / total).toFixed(2),
		target,
		seconds <= total * (ratio ?? Infinity),
	);
	report(
		`${name}: peak memory`,
		`${megabytes.toFixed(0)} MB`,
		`under ${mostMegabytes} MB`,
		megabytes < mostMegabytes,
	);
	return answers;
}

/** Every expected puzzle counts, so one whose file was not given is a miss. */
function compare(expectedFile: string, answers: Answer[]) {
	const matches = jsonLines(fs.readFileSync(expectedFile, 'utf8')).map(
		({file, id, status, solution}) =>
			answers.some(
				answer =>
					answer.id === id &&
					path.basename(answer.file) === path.basename(file) &&
					answer.status === status &&
					(status !== 'unique' || String(answer.solution) === String(solution)),
			),
	);
	reportAll('The expected status and solution', matches);
}

function main(args: string[]) {
	const expectedFile = args.find(file => path.basename(file) === 'expected.jsonl');
	const files = args.filter(file => file !== expectedFile);
	if (files.length === 0) {
		console.error('Give the puzzle files, and an expected.jsonl to compare with if there is one.');
		process.exit(2);
	}
	printMachine();
	console.log(`CaDiCaL ${timed('cadical', ['--version']).stdout.trim()}`);
	const answers = groups.flatMap(group => {
		const members = files.filter(
			file => group === groups.find(({extension}) => file.endsWith(extension ?? '')),
		);
		return members.length === 0 ? [] : measure(group, members);
	});
	if (expectedFile !== undefined) compare(expectedFile, answers);
}

main(process.argv.slice(2));
