// Times the built `solve` beside the CaDiCaL library: npm run bench:solver -- PUZZLE_FILE... [expected.jsonl]
import {spawnSync} from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {unwrap} from '../../source/common/result.js';
import type {Puzzle} from '../../source/solitaire/puzzle.js';
import {loadPuzzles} from '../../source/storage/user-files/puzzle-file.js';
import {cli} from '../program.js';
import {isSolution} from '../solitaire/brute-force.js';
import {buildDriver, encode, runDriver} from './cadical.js';
import {median, printMachine, report} from './measure.js';

type Answer = {file: string; id: string; status: string; solution?: string[]; another?: string[]};

/** The sets of puzzles, by their files' extension. */
const groups: {name: string; extension?: string}[] = [
	{name: 'CSPLib', extension: '.pl'},
	{name: 'MiniZinc', extension: '.dzn'},
	{name: 'Others'},
];
const runs = 3;
const usageProbe =
	'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function jsonLines(text: string): Answer[] {
	return text
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));
}

/** Times the whole process, from Node's start to the last line of output. */
function runOurs(files: string[]) {
	const args = ['--import', usageProbe, cli, 'solve', '--json', ...files];
	const start = performance.now();
	const {stdout, stderr} = spawnSync(process.execPath, args, {
		encoding: 'utf8',
		maxBuffer: 2 ** 28,
	});
	const seconds = (performance.now() - start) / 1000;
	const {userCPUTime, systemCPUTime, maxRSS} = JSON.parse(stderr);
	return {
		answers: jsonLines(stdout),
		seconds,
		cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
		megabytes: maxRSS / 1024,
	};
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

/** Reports how many checks pass. A wrong answer fails the run. */
function reportAll(what: string, passes: boolean[]) {
	const count = passes.filter(Boolean).length;
	report(what, `${count} of ${passes.length}`);
	if (count < passes.length) process.exitCode = 1;
}

function measure(name: string, files: string[], driver: string) {
	const puzzles = files.flatMap(file => loadPuzzles(file)).map(entry => unwrap(entry).puzzle);
	const input = encode(puzzles);
	const rounds = Array.from({length: runs}, () => ({
		ours: runOurs(files),
		cadical: runDriver(driver, input),
	}));
	const {answers} = rounds[0].ours;
	const {statuses, version} = rounds[0].cadical;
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
	report(`${name}: undecided by CaDiCaL ${version}`, String(undecided));
	for (const [clock, key] of [
		['wall', 'seconds'],
		['CPU', 'cpuSeconds'],
	] as const) {
		const ours = median(rounds.map(round => round.ours[key]));
		const cadical = median(rounds.map(round => round.cadical[key]));
		report(
			`${name}: solve / CaDiCaL, ${clock}, median of ${runs}`,
			`${ours.toFixed(2)} s / ${cadical.toFixed(2)} s = ${(ours / cadical).toFixed(2)}`,
		);
	}
	report(
		`${name}: peak memory`,
		`${Math.max(...rounds.map(({ours}) => ours.megabytes)).toFixed(0)} MB`,
	);
	return answers;
}

/** Every expected puzzle counts, so one whose file was not given fails. */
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
	const driver = buildDriver();
	const answers = groups.flatMap(group => {
		const members = files.filter(
			file => group === groups.find(({extension}) => file.endsWith(extension ?? '')),
		);
		return members.length === 0 ? [] : measure(group.name, members, driver);
	});
	if (expectedFile !== undefined) compare(expectedFile, answers);
}

main(process.argv.slice(2));
