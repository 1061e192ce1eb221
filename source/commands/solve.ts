// The `solve` command: decides every puzzle in its inputs, and explains them on request.
import process from 'node:process';
import {jsonText, printable} from '../common/text.js';
import {puzzleToJson} from '../solitaire/formats/json.js';
import {middleNote} from '../solitaire/formats/own/middle-note.js';
import type {Puzzle} from '../solitaire/puzzle.js';
import {solve} from '../solitaire/solver/solve.js';
import {findSuspects} from '../solitaire/solver/suspects.js';
import type {LoadedPuzzle} from '../storage/user-files/puzzle-file.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, warn, type ExitStatus} from './shared/failure.js';
import {print, Progress} from './shared/output.js';
import {loadPuzzleInputs, type PuzzleInput} from './shared/puzzle-inputs.js';
import {
	drawSolutions,
	resultSentence,
	resultToJson,
	suspectLines,
	suspectsToJson,
} from './reports/solution-output.js';

/** What `--explain` adds to the lines of text, and to the fields of JSON. */
type Explainer = {
	readonly text: (puzzle: Puzzle) => string[];
	readonly json: (puzzle: Puzzle) => object;
};

/** What the text output calls a puzzle. */
function nameOf({file, number}: PuzzleInput, {id, title}: LoadedPuzzle): string {
	const source = file === '-' ? 'Standard input' : /[\n\r]/.test(file) ? 'The argument' : file;
	const label = title ?? (file.includes(id) ? undefined : id);
	const place = number === undefined ? '' : `, puzzle ${number}`;
	return printable(
		`${source}${place}${label === undefined || label === file ? '' : ` (${label})`}`,
	);
}

/** The steps of a puzzle in both forms. The deductions are loaded only when they are asked for. */
async function loadExplainer(): Promise<Explainer> {
	const [{explain}, {explanationToJson, explanationToText}] = await Promise.all([
		import('../solitaire/explain/explain.js'),
		import('../solitaire/explain/explanation-output.js'),
	]);
	return {
		text: puzzle => ['', ...explanationToText(explain(puzzle))],
		json(puzzle) {
			const explanation = explain(puzzle);
			const {ending} = explanation;
			return {
				...(ending.kind === 'contradiction' && {conflict: ending.contradiction.text}),
				...explanationToJson(explanation),
			};
		},
	};
}

/** Solves each puzzle in turn. An unusable file outranks a puzzle that has no answer. */
export async function run(args: Arguments): Promise<ExitStatus> {
	if (args.inputs.length === 0 && process.stdin.isTTY) {
		throw new Failure(
			'Give solve a puzzle file or an ID, or pipe a puzzle in: "battleship-tui generate | battleship-tui solve".',
		);
	}
	const inputs = await loadPuzzleInputs(args.inputs.length === 0 ? ['-'] : args.inputs);
	const explainer = args.has('explain') ? await loadExplainer() : undefined;
	const progress = new Progress(inputs.length, 'puzzles');
	let status: ExitStatus = exitStatus.done;
	let gap = '';
	for (const [done, input] of inputs.entries()) {
		const {file, number, entry} = input;
		if (entry.ok) {
			const {puzzle, id, title, isOwnGrid, warnings = []} = entry.value;
			if (warnings.length > 0) progress.clear();
			for (const warning of warnings) warn(warning);
			progress.update(done);
			const result = solve(puzzle);
			const note = isOwnGrid ? middleNote(puzzle, result) : undefined;
			const suspects = result.status === 'none' ? findSuspects(puzzle) : undefined;
			const output = args.has('json')
				? jsonText({
						file,
						number,
						id,
						title,
						...resultToJson(result, puzzle),
						...(suspects && suspectsToJson(suspects)),
						note,
						puzzle: puzzleToJson(puzzle),
						...explainer?.json(puzzle),
					})
				: [
						`${nameOf(input, entry.value)}: ${resultSentence(result)}`,
						...(note === undefined ? [] : [note]),
						...(suspects ? suspectLines(suspects, puzzle) : []),
						...(explainer?.text(puzzle) ?? []),
						...drawSolutions(result, puzzle, args.isAscii),
					].join('\n');
			if (process.stdout.isTTY) progress.clear();
			await print(`${gap}${output}`);
			gap = args.has('json') ? '' : '\n';
			if (!('solution' in result) && status === exitStatus.done) status = exitStatus.unfinished;
		} else {
			progress.clear();
			warn(entry.fault);
			const report = {file, number, status: 'error', error: entry.fault};
			if (args.has('json')) await print(jsonText(report));
			status = exitStatus.unusable;
		}
	}
	progress.clear();
	return status;
}
