// Measures explanations of the puzzles in some files, or without files, generating and random puzzles.
// Usage: npm run bench:explain -- [PUZZLE-FILE...]
import path from 'node:path';
import process from 'node:process';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {indexOf} from '../../source/common/square.js';
import {explain} from '../../source/solitaire/explain/explain.js';
import {fleetFor} from '../../source/solitaire/fleet-for.js';
import {generatePuzzle} from '../../source/solitaire/generator/generate.js';
import type {Layout, Puzzle} from '../../source/solitaire/puzzle.js';
import {solve} from '../../source/solitaire/solver/solve.js';
import {grades, lineCount, type Step} from '../../source/solitaire/step.js';
import {loadPuzzles} from '../../source/storage/user-files/puzzle-file.js';
import {run} from '../program.js';
import {minimalPuzzle} from '../solitaire/samples.js';
import {median, printMachine, report} from './measure.js';

type Sample = {puzzle: Puzzle; solution: Layout};

const generations = 11;
const mostShortLines = 12;

function timed<Value>(work: () => Value) {
	const start = performance.now();
	return {value: work(), milliseconds: performance.now() - start};
}

function range(values: number[]) {
	return `${Math.min(...values)} to ${Math.max(...values)}`;
}

/** The puzzle with its solution, if it has just one. */
function ifUnique(puzzle: Puzzle): Sample[] {
	const result = solve(puzzle);
	return result.status === 'unique' ? [{puzzle, solution: result.solution}] : [];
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

/** The words in the longest text or conflict of some steps, at any depth. */
function mostWords(steps: readonly Step[]): number {
	const counts = steps.flatMap(({text, cases}) => [
		text.split(' ').length,
		...cases.flatMap(({steps: inner, conflict = ''}) => [
			mostWords(inner),
			conflict.split(' ').length,
		]),
	]);
	return Math.max(0, ...counts);
}

function measureExplaining(name: string, samples: Sample[]) {
	const results = samples.map(({puzzle, solution}) => {
		const start = process.cpuUsage();
		const {steps, ending, grade} = explain(puzzle);
		const {user, system} = process.cpuUsage(start);
		const isRight = steps.every(({marks}) =>
			marks.every(({square, state}) => solution[indexOf(square, puzzle)] === (state === 'ship')),
		);
		if (!isRight) throw new Error(`A step in ${name} contradicts the solution.`);
		return {
			milliseconds: (user + system) / 1000,
			grade,
			lines: steps.reduce((sum, step) => sum + lineCount(step), 0),
			words: mostWords(steps),
			isFinished: ending.kind === 'solved',
			isNested: steps.some(({depth}) => depth > 1),
			longest: Math.max(0, ...steps.map(lineCount)),
		};
	});
	const finished = results.filter(({isFinished}) => isFinished);
	const shares = {
		'explained to the end': finished,
		'with no nested supposition': finished.filter(({isNested}) => !isNested),
		[`with no step over ${mostShortLines} lines`]: finished.filter(
			({longest}) => longest <= mostShortLines,
		),
	};
	for (const [what, {length}] of Object.entries(shares)) {
		const percent = ((100 * length) / samples.length).toFixed(1);
		report(`${name}: ${what}`, `${length} of ${samples.length}, ${percent}%`);
	}
	const byGrade = grades.map(grade => finished.filter(each => each.grade === grade).length);
	const times = results.map(({milliseconds}) => milliseconds);
	const seconds = times.reduce((sum, time) => sum + time, 0) / 1000;
	report(`${name}: ${grades.join(', ')}`, byGrade.join(', '));
	report(`${name}: longest step, median`, `${median(results.map(({longest}) => longest))} lines`);
	const lines = results.reduce((sum, each) => sum + each.lines, 0);
	report(`${name}: lines, mean`, (lines / results.length).toFixed(0));
	report(`${name}: longest text`, `${Math.max(...results.map(({words}) => words))} words`);
	report(
		`${name}: processor time, median and in all`,
		`${median(times).toFixed(1)} ms, ${seconds.toFixed(1)} s`,
	);
}

/** Times the built program, start-up included, and reports the givens and ratings of what it makes. */
function measureGenerating(size: string) {
	for (const grade of grades) {
		const runs = Array.from({length: generations}, (_, seed) =>
			timed(() => run(`generate --size ${size} --grade ${grade} --seed ${seed} --json`.split(' '))),
		);
		const times = runs.map(({milliseconds}) => Math.round(milliseconds));
		const puzzles = runs.map(({value}) => JSON.parse(value.stdout));
		const givens = median(puzzles.map(({hints}) => hints.length));
		const ratings = range(puzzles.map(({rating}) => rating));
		report(
			`generate ${size} ${grade}, whole process`,
			`median ${median(times)} ms, worst ${Math.max(...times)} ms, ${givens} givens, rated ${ratings}`,
		);
	}
}

function measureLargest() {
	const size = {rows: 30, columns: 30};
	for (const grade of grades) {
		const options = {size, fleet: fleetFor(size), grade};
		const times = [1, 2, 3].map(
			seed => timed(() => unwrap(generatePuzzle(options, new Random(seed)))).milliseconds,
		);
		report(`generate 30x30 ${grade}, in process, median`, `${median(times).toFixed(0)} ms`);
	}
}

function measureWithoutFiles() {
	measureGenerating('10x10');
	measureGenerating('15x15');
	measureLargest();
	for (const side of [10, 12, 14]) {
		const puzzles = Array.from({length: side < 14 ? 50 : 10}, (_, seed) =>
			minimalPuzzle(side, seed),
		);
		measureExplaining(`random ${side}x${side}`, puzzles.flatMap(ifUnique));
	}
}

const files = process.argv.slice(2);
printMachine();
if (files.length === 0) measureWithoutFiles();
for (const [folder, samples] of loadGroups(files)) measureExplaining(folder, samples);
report('peak memory of this process', `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
