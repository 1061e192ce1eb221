// An explanation as JSON, and as numbered text.
import type {Square} from '../../common/square.js';
import type {Explanation} from './explain.js';
import type {Difficulty} from './rating.js';
import type {Case, Step} from '../step.js';

const lineWidth = 80;
/** However deep the suppositions, so much room is left for the words. */
const narrowest = 44;

type SquaresJson = readonly (readonly [row: number, column: number])[];

type StepJson = {
	readonly rule: string;
	readonly depth: number;
	readonly text: string;
	readonly squares: readonly (readonly [row: number, column: number, state: 'water' | 'ship'])[];
	readonly ruledOut?: readonly SquaresJson[];
	readonly ways?: readonly SquaresJson[];
	readonly cases?: readonly CaseJson[];
};

type CaseJson = {
	readonly suppose: string;
	readonly steps: readonly StepJson[];
	readonly conflict?: string;
};

/** Squares as pairs of numbers. */
function squaresToJson(squares: readonly Square[]): SquaresJson {
	return squares.map(({row, column}) => [row, column]);
}

/** A step with only the fields that the command line promises. */
function stepToJson({rule, depth, text, marks, ruledOut, ways, cases}: Step): StepJson {
	const squares = marks.map(({square, state}) => [square.row, square.column, state] as const);
	return {
		rule,
		depth,
		text,
		squares,
		...(ruledOut && {ruledOut: ruledOut.map(squaresToJson)}),
		...(ways.length > 0 && {ways: ways.map(({ships}) => squaresToJson(ships))}),
		...(cases.length > 0 && {cases: cases.map(caseToJson)}),
	};
}

/** A case with only the fields that the command line promises. */
function caseToJson({suppose, steps, conflict}: Case): CaseJson {
	return {suppose, steps: steps.map(stepToJson), ...(conflict !== undefined && {conflict})};
}

/** The fields that `--explain` adds to a puzzle's JSON. */
export function explanationToJson({
	grade,
	rating,
	steps,
}: Explanation): Difficulty & {steps: StepJson[]} {
	return {grade, rating, steps: steps.map(stepToJson)};
}

/** The text after a label, broken into lines that are indented as far as the label reaches. */
function wrap(label: string, text: string): string[] {
	const width = Math.max(narrowest, lineWidth - label.length);
	const lines: string[] = [];
	for (const word of text.split(/(?<!\b(?:[Rr]ow|[Cc]olumn)s?) /)) {
		const last = lines.at(-1);
		if (last === undefined || last.length + 1 + word.length > width) lines.push(word);
		else lines[lines.length - 1] = `${last} ${word}`;
	}
	return lines.map((line, index) => (index === 0 ? label : ' '.repeat(label.length)) + line);
}

/** A case under its step: the supposition after `>`, each step after `-`, and its end after `=`. */
function caseLines(indent: string, {suppose, steps, conflict}: Case): string[] {
	const end = conflict === undefined ? 'This stays possible.' : `Contradiction. ${conflict}`;
	if (steps.length === 0 && conflict === undefined) return wrap(`${indent}> `, `${suppose} ${end}`);
	return [
		...wrap(`${indent}> `, suppose),
		...steps.flatMap(step => stepLines(`${indent}  - `, step)),
		...wrap(`${indent}  = `, end),
	];
}

/** A step after its label, with its cases and ways below it. A lone way is in the step's own text. */
function stepLines(label: string, {text, ways, cases}: Step): string[] {
	const indent = ' '.repeat(label.length);
	const listed = ways.length > 1 ? ways : [];
	return [
		...wrap(label, text),
		...cases.flatMap(each => caseLines(indent, each)),
		...listed.flatMap(way => wrap(`${indent}* `, way.text)),
	];
}

/** How an explanation ends. */
function endingSentence({ending, grade, rating}: Explanation): string {
	if (ending.kind === 'solved') return `Solved. Grade: ${grade}. Rating: ${rating}.`;
	if (ending.kind === 'contradiction') return `Contradiction. ${ending.contradiction.text}`;
	return ending.reason === 'several-solutions'
		? 'The steps end here: the puzzle has more than one solution.'
		: 'The steps end here: no next one was found within the limit on effort.';
}

/** The lines of the numbered steps, and of how they end. They are wrapped at 80 columns. */
export function explanationToText(explanation: Explanation): string[] {
	const {steps} = explanation;
	const digits = String(steps.length).length;
	return [
		...steps.flatMap((step, index) => stepLines(`${String(index + 1).padStart(digits)}. `, step)),
		...wrap('', endingSentence(explanation)),
	];
}
