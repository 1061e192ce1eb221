// Measures explaining and generating. Usage: npm run bench:explain -- [PUZZLE-FILE...]
import path from 'node:path';
import process from 'node:process';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {indexOf} from '../../source/common/square.js';
import {explain} from '../../source/solitaire/explain.js';
import {fleetFor, generate, generatedGrades} from '../../source/solitaire/generate.js';
import type {Layout, Puzzle} from '../../source/solitaire/puzzle.js';
import {solve} from '../../source/solitaire/solver/solve.js';
import {loadPuzzles} from '../../source/storage/puzzle-file.js';
import {run} from '../program.js';
import {minimalPuzzle} from '../solitaire/samples.js';
import {median, printMachine, report} from './measure.js';

type Sample = {puzzle: Puzzle; solution: Layout};
type Kind = 'ordinary' | 'csplib' | 'other';

const generations = 11;

function timed<Value>(work: () => Value) {
	const start = performance.now();
	return {value: work(), milliseconds: performance.now() - start};
}

/** The puzzle with its solution, if it has just one. */
function ifUnique(puzzle: Puzzle): Sample[] {
	const verdict = solve(puzzle);
	return verdict.status === 'unique' ? [{puzzle, solution: verdict.solution}] : [];
}

/** The unique puzzles of the files, by folder. */
function loadGroups(files: string[]) {
	const groups = new Map<string, Sample[]>();
	for (const file of files) {
		const folder = path.basename(path.dirname(path.resolve(file)));
		const samples = loadPuzzles(file).flatMap(entry => {
			if (!entry.ok) console.error(entry.fault);
			return entry.ok ? ifUnique(entry.value.puzzle) : [];
		});
		if (samples.length > 0) groups.set(folder, [...(groups.get(folder) ?? []), ...samples]);
	}
	return groups;
}

/** A folder is CSPLib's by its name. Any other is ordinary, unless it has a puzzle above 14x14. */
function kindOf(folder: string, samples: Sample[]): Kind {
	if (/csplib/i.test(folder)) return 'csplib';
	return samples.every(({puzzle}) => Math.max(puzzle.rows, puzzle.columns) <= 14)
		? 'ordinary'
		: 'other';
}

function measureExplaining(name: string, samples: Sample[], kind: Kind) {
	const results = samples.map(({puzzle, solution}) => {
		const {value, milliseconds} = timed(() => explain(puzzle));
		const isRight = value.steps.every(({marks}) =>
			marks.every(({square, state}) => solution[indexOf(square, puzzle)] === (state === 'ship')),
		);
		return {
			milliseconds,
			isFinished: isRight && value.ending.kind === 'solved',
			grade: value.grade,
		};
	});
	const all = samples.length;
	const finished = results.filter(({isFinished}) => isFinished);
	const flat = finished.filter(({grade}) => grade !== 'expert').length;
	const times = results.map(({milliseconds}) => milliseconds);
	const seconds = times.reduce((sum, time) => sum + time, 0) / 1000;
	const targetsBy: Record<Kind, Record<string, [target: string, isMet: boolean]>> = {
		ordinary: {flat: ['99.5%', flat >= all * 0.995], median: ['50 ms', median(times) <= 50]},
		csplib: {
			finished: ['all', finished.length === all],
			flat: ['100', flat >= 100],
			total: ['180 s', seconds <= 180],
		},
		other: {},
	};
	const targets = targetsBy[kind];
	report(
		`${name}: explained to the end`,
		`${finished.length} of ${all}`,
		...(targets.finished ?? []),
	);
	report(`${name}: with no nested supposition`, `${flat} of ${all}`, ...(targets.flat ?? []));
	report(`${name}: median time`, `${median(times).toFixed(1)} ms`, ...(targets.median ?? []));
	report(`${name}: time in all`, `${seconds.toFixed(1)} s`, ...(targets.total ?? []));
}

/** Times the built program, start-up included, and counts the hints of what it makes. */
function measureGenerating(side: number, limit: number) {
	for (const grade of generatedGrades) {
		const runs = Array.from({length: generations}, (_, seed) =>
			timed(() =>
				run([
					'generate',
					'--size',
					`${side}x${side}`,
					'--grade',
					grade,
					'--seed',
					`${seed}`,
					'--json',
				]),
			),
		);
		const time = median(runs.map(({milliseconds}) => milliseconds));
		const hints = median(runs.map(({value}) => JSON.parse(value.stdout).hints.length));
		const figure = `${time.toFixed(0)} ms, ${hints} hints`;
		report(
			`generate ${side}x${side} ${grade}, whole process, median`,
			figure,
			`${limit} ms`,
			time < limit,
		);
	}
}

function measureLargest() {
	const size = {rows: 30, columns: 30};
	for (const grade of generatedGrades) {
		const times = [1, 2, 3].map(
			seed =>
				timed(() => unwrap(generate({size, fleet: fleetFor(size), grade}, new Random(seed))))
					.milliseconds,
		);
		report(`generate 30x30 ${grade}, in process, median`, `${median(times).toFixed(0)} ms`);
	}
}

printMachine();
measureGenerating(10, 300);
measureGenerating(15, 3000);
for (const [folder, samples] of loadGroups(process.argv.slice(2))) {
	measureExplaining(folder, samples, kindOf(folder, samples));
}
for (const side of [6, 8, 10, 12, 14]) {
	const puzzles = Array.from({length: side < 14 ? 50 : 10}, (_, seed) => minimalPuzzle(side, seed));
	measureExplaining(`random ${side}x${side}, fewest hints`, puzzles.flatMap(ifUnique), 'other');
}
measureLargest();
const megabytes = process.resourceUsage().maxRSS / 1024;
report(
	'peak memory of all the work in this process',
	`${megabytes.toFixed(0)} MB`,
	'300 MB',
	megabytes < 300,
);
