// Turns proofs into steps that a person can read.
import type {Square} from '../../common/square.js';
import type {Analysis} from '../deductions/analysis.js';
import {changedCell, isOfSquare, isRefused, newState, type Change} from '../deductions/change.js';
import {brokenCount} from '../deductions/lines/counts.js';
import {isEmpty} from '../deductions/deduction.js';
import type {CaseWording, Inference, WayWording, Wording} from '../deductions/deduction.js';
import {
	cellName,
	changesClause,
	firstShort,
	isShort,
	sentence,
	stateNames,
} from '../deductions/words.js';
import {cellsOfSegments, Segment} from '../deductions/segment.js';
import {squareOf, type Cell, type Grid, type Line} from '../grid.js';
import type {Clash, Position} from '../position.js';
import type {Case, Contradiction, Mark, Step, Way} from '../step.js';
import {techniques} from '../techniques.js';
import {describeShipProof, describeRefutation, supposeSentence} from './describe.js';
import {
	changesOf,
	inferenceOf,
	optionsOf,
	ruleOf,
	trialAt,
	type Proof,
	type Trial,
} from './proof.js';

/** How a case ends in a contradiction: a sentence, and the squares where it shows. */
type CaseEnd = {readonly conflict: string; readonly clash: readonly Square[]};

/** A proof in words. It may end in a contradiction. */
type Narration = {
	/** None if it fails outright, and several if it decides too many squares for one text. */
	readonly steps: readonly Step[];
	/** The contradiction as the end of a case. */
	readonly end?: CaseEnd;
	/** The same contradiction as the end of an explanation. */
	readonly contradiction?: Contradiction;
};

/** The changes as marks, in reading order. */
function marksOf(changes: readonly Change[]): Mark[] {
	return changes
		.toSorted((one, other) => one - other)
		.map(change => ({square: squareOf(changedCell(change)), state: newState(change)}));
}

/** The report on a refused change: the square, both states and the rule. */
export function reportClash(
	position: Position,
	clash: Clash,
	rule: Contradiction['rule'],
	reasons: readonly string[],
): Contradiction {
	const {cell, from, to, line} = clash;
	const change =
		line === undefined
			? `${cellName(cell)} is ${stateNames[from]}, but the rule "${rule}" makes it ${stateNames[to]}`
			: `${cellName(cell)} goes from ${stateNames[from]} to ${stateNames[to]} by the rule "${rule}"`;
	const effect = line === undefined ? [] : [`then ${brokenCount(position, line)}`];
	const text = firstShort(
		[...reasons.map(reason => `${change}: ${reason}`), change].map(cause =>
			[cause, ...effect].map(sentence).join(' '),
		),
	);
	return {rule, text, change: {square: squareOf(cell), from, to}};
}

/** The end of a case, from a clause and some cells. */
function endOf(clause: string, cells: readonly Cell[]): CaseEnd {
	return {conflict: sentence(clause), clash: [...new Set(cells)].map(squareOf)};
}

/** The end of a case in which a line's count is broken. */
function endAtLine(position: Position, line: Line): CaseEnd {
	return endOf(brokenCount(position, line), position.grid.cellsOf(line));
}

/** A way as plain data. */
function wayOf({name, ships, changes}: WayWording): Way {
	return {text: sentence(name), ships: ships.map(squareOf), marks: marksOf(changes)};
}

/** A case of a direct deduction as plain data. */
function directCase(grid: Grid, {guess, forced, conflict, clash}: CaseWording): Case {
	const marks = marksOf([guess, ...forced]);
	return {suppose: supposeSentence(grid, guess), marks, steps: [], ...endOf(conflict, clash)};
}

/** Two steps that rule out places as one, which saves a line within a case. */
function ruledOutTogether(first: Step, second: Step): Step {
	const cases = [...first.cases, ...second.cases];
	return {
		...(first.depth > second.depth ? first : second),
		look: `Look at what would follow from a ship in each of ${cases.length} places.`,
		text: `A ship in each of these ${cases.length} places leads to a contradiction, so they are ruled out in turn.`,
		basis: [...first.basis, ...second.basis],
		ruledOut: [first, second].flatMap(({ruledOut = []}) => ruledOut),
		cases,
	};
}

/** Replays a trial on a copy of the position, and puts it into words. */
function narrateTrial(analysis: Analysis, {guess, proofs}: Trial): Case {
	const inner = analysis.copy();
	const {position} = inner;
	const changes = changesOf(position, guess);
	const opening = {suppose: supposeSentence(position.grid, guess), marks: marksOf(changes)};
	const line = inner.apply(changes)?.line;
	if (line !== undefined) return {...opening, steps: [], ...endAtLine(position, line)};
	const steps: Step[] = [];
	for (const proof of proofs) {
		const {steps: next, end} = narrate(inner, proof);
		const last = steps.at(-1);
		if (last?.rule === 'rule-out-place' && next.at(0)?.rule === last.rule) {
			steps[steps.length - 1] = ruledOutTogether(last, next[0]);
		} else steps.push(...next);
		if (end) return {...opening, steps, ...end};
	}
	return {...opening, steps, clash: []};
}

/** The words and the cases of a proof. */
function describeProof(
	analysis: Analysis,
	proof: Proof,
	inference: Inference,
): {wording: Wording; cases: Case[]} {
	if (proof.kind === 'direct') {
		const wording = proof.deduction.describe(analysis, proof.spot, inference);
		const cases = (wording.cases ?? []).map(each => directCase(analysis.position.grid, each));
		return {wording, cases};
	}
	if (proof.kind === 'refutation') {
		const wording = describeRefutation(analysis, proof.trial.guess);
		return {wording, cases: [narrateTrial(analysis, proof.trial)]};
	}
	const {places} = optionsOf(analysis, proof.subject);
	return {
		wording: describeShipProof(analysis, proof),
		cases: places.map(place => narrateTrial(analysis, trialAt(proof, place))),
	};
}

/**
 * The text and the marks of a step, by the fullest reason that leaves room to name its squares.
 * If none does, the step is split: ship squares before water, or else into halves.
 */
function statements(
	openings: readonly string[],
	changes: readonly Change[],
	{so, parts}: Pick<Wording, 'so' | 'parts'> = {},
): Pick<Step, 'text' | 'marks'>[] {
	const result = so ?? changesClause(changes, parts);
	const text = firstShort(openings.map(opening => sentence(`${opening} ${result}`)));
	const ships = changes.filter(change => newState(change) === 'ship');
	const isMixed = parts !== undefined || (ships.length > 0 && ships.length < changes.length);
	const first = isMixed ? ships : changes.slice(0, Math.ceil(changes.length / 2));
	const rest = changes.filter(change => !first.includes(change));
	if (isShort(text) || so !== undefined || rest.length === 0)
		return [{text, marks: marksOf(changes)}];
	return [...statements(openings, first, {parts}), ...statements(['for the same reason,'], rest)];
}

/** Applies a proof to the position, and puts it into words. */
export function narrate(analysis: Analysis, proof: Proof): Narration {
	const {position} = analysis;
	const inference = inferenceOf(analysis, proof);
	if (isEmpty(inference)) return {steps: []};
	const rule = ruleOf(proof);
	const {wording, cases} = describeProof(analysis, proof, inference);
	const {subject, because, shorter = [], lead, basis, ways = []} = wording;
	const reasons = [because, ...shorter];
	if (inference === 'impossible') {
		const reason = firstShort(reasons);
		return {steps: [], end: endOf(reason, basis), contradiction: {rule, text: sentence(reason)}};
	}
	const refused = inference.find(change => isRefused(position, change));
	const clash = analysis.apply(refused === undefined ? inference : [refused]);
	const contradiction = clash && reportClash(position, clash, rule, reasons);
	if (clash && clash.line === undefined) {
		const {cell, from, to} = clash;
		const fault = `so ${cellName(cell)} must be ${stateNames[to]}, but it is ${stateNames[from]}`;
		const conflict = firstShort(reasons.map(reason => `${reason}, ${fault}`));
		return {steps: [], end: endOf(conflict, [cell, ...basis]), contradiction};
	}
	const inner = cases.flatMap(({steps}) => steps.map(step => step.depth));
	const depth = proof.kind === 'direct' ? 0 : 1 + Math.max(0, ...inner);
	const decided = inference.filter(isOfSquare);
	const ruledOut = inference
		.filter(change => !isOfSquare(change))
		.map(change =>
			cellsOfSegments(position.grid, [Segment.excludedBy(position.grid, change)]).map(squareOf),
		);
	const openings = reasons.map(reason => (lead ? `${reason}. ${lead},` : `${reason}, so`));
	const steps = statements(openings, decided, wording).map((statement, index): Step => ({
		rule,
		level: depth > 1 ? 6 : techniques[rule].level,
		depth,
		look: `Look at ${subject}.`,
		...statement,
		basis: basis.map(squareOf),
		...(index === 0 && ruledOut.length > 0 && {ruledOut}),
		ways: ways.map(wayOf),
		cases,
	}));
	if (clash?.line === undefined) return {steps};
	return {steps, end: endAtLine(position, clash.line), contradiction};
}
