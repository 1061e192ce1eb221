// Turns proofs into steps that a person can read.
import {plural} from '../../common/text.js';
import type {Analysis} from '../deductions/analysis.js';
import {changedCell, newState, type Change} from '../deductions/change.js';
import {brokenCount} from '../deductions/counts.js';
import {isEmpty, type Inference, type Wording} from '../deductions/deduction.js';
import {runThrough, Segment} from '../deductions/segment.js';
import {cellsOfPlaces} from '../deductions/ship-places.js';
import {
	cellName,
	changesClause,
	sentence,
	shipsName,
	stateNames,
	segmentName,
	unfinishedName,
	squaresThere,
} from '../deductions/words.js';
import {squareOf} from '../grid.js';
import type {Clash, Position} from '../position.js';
import type {Case, Contradiction, Mark, Step} from '../step.js';
import type {Rule} from '../techniques.js';
import {changesOf, inferenceOf, optionsOf, trialAt} from './proof.js';
import type {Proof, ShipProof, Trial} from './proof.js';

/** A proof as it is told. It has a step unless it fails outright, and may end in a contradiction. */
type Narration = {
	readonly step?: Step;
	/** The contradiction in a plain sentence, to end a case. */
	readonly conflict?: string;
	/** The same, as the verification reports it. */
	readonly contradiction?: Contradiction;
};

/** The changes as others see them, in reading order. */
function marksOf(changes: readonly Change[]): Mark[] {
	return changes
		.toSorted((one, other) => one - other)
		.map(change => ({square: squareOf(changedCell(change)), state: newState(change)}));
}

/** The verification's report on a refused change: the square, both states and the rule. */
export function reportClash(
	position: Position,
	clash: Clash,
	rule: Contradiction['rule'],
	reason: string,
): Contradiction {
	const {cell, from, to, line} = clash;
	const change =
		line === undefined
			? `${cellName(cell)} is ${stateNames[from]}, but the rule "${rule}" makes it ${stateNames[to]}`
			: `${cellName(cell)} goes from ${stateNames[from]} to ${stateNames[to]} by the rule "${rule}"`;
	const effect = line === undefined ? [] : [`then ${brokenCount(position, line)}`];
	const text = [`${change}: ${reason}`, ...effect].map(sentence).join(' ');
	return {rule, text, change: {square: squareOf(cell), from, to}};
}

/** Plays a trial on a copy of the position, and tells it. */
function narrateTrial(analysis: Analysis, {guess, proofs}: Trial): Case {
	const inner = analysis.copy();
	const {position} = inner;
	const changes = changesOf(position, guess);
	const supposed =
		guess instanceof Segment
			? `${shipsName(1, guess.length)} lies at ${segmentName(position.grid, guess)}, with water all round`
			: changesClause(changes);
	const opening = {suppose: `Suppose ${supposed}.`, marks: marksOf(changes), clash: []};
	const line = inner.apply(changes)?.line;
	if (line !== undefined) {
		return {...opening, steps: [], conflict: sentence(brokenCount(position, line))};
	}
	const steps: Step[] = [];
	for (const proof of proofs) {
		const {step, conflict} = narrate(inner, proof);
		if (step) steps.push(step);
		if (conflict !== undefined) return {...opening, steps, conflict};
	}
	return {...opening, steps};
}

/** The words for a trial of places. */
function describeShipProof(
	analysis: Analysis,
	{subject}: ShipProof,
	cases: readonly Case[],
): Wording {
	const {position, remaining} = analysis;
	const {places, ships} = optionsOf(analysis, subject);
	const basis = cellsOfPlaces(position.grid, places);
	if ('over' in subject) {
		const name = cellName(subject.over);
		const because =
			places.length === 1
				? `only ${shipsName(1, places[0].length)} could cover ${name}, and that leads to a contradiction`
				: `a ship could cover ${name} in ${places.length} ways, and each leads to a contradiction`;
		return {
			subject: `each way that a ship could cover ${name}`,
			because,
			so: squaresThere(1, 'water'),
			basis,
		};
	}
	const name =
		'part' in subject
			? `the ship through ${segmentName(position.grid, runThrough(position, subject.part))}`
			: unfinishedName(position.puzzle.fleet, remaining, subject.length);
	const about = {subject: `each place for ${name}`, basis};
	const survivors = places.filter((_, index) => cases[index].conflict === undefined);
	const failed = places.length - survivors.length;
	const has = `${name} ${ships === 1 ? 'has' : 'have'} ${plural(places.length, 'possible place')}`;
	const fail = `${has}, and ${failed} of them ${failed === 1 ? 'leads' : 'lead'} to a contradiction`;
	if (survivors.length === ships) {
		const where = survivors.map(place => segmentName(position.grid, place)).join(' and at ');
		const so = `${ships === 1 ? 'it lies' : 'they lie'} at ${where}, with water all round`;
		return {...about, because: fail, so};
	}
	const among = failed === 0 ? '' : ` among the other ${survivors.length}`;
	const lead = `Wherever ${ships === 1 ? 'it lies' : 'they lie'}${among}`;
	return {...about, because: failed === 0 ? has : fail, lead};
}

/** The rule, the words and the cases of a proof. */
function describeProof(
	analysis: Analysis,
	proof: Proof,
	inference: Inference,
): Wording & {rule: Rule; cases: Case[]} {
	if (proof.kind === 'direct') {
		const {deduction, spot} = proof;
		return {rule: deduction.rule, cases: [], ...deduction.describe(analysis, spot, inference)};
	}
	if (proof.kind === 'ship') {
		const {places} = optionsOf(analysis, proof.subject);
		const cases = places.map(place => narrateTrial(analysis, trialAt(proof, place)));
		const rule = 'over' in proof.subject ? 'try-covers' : 'try-places';
		return {rule, cases, ...describeShipProof(analysis, proof, cases)};
	}
	const cell = changedCell(proof.trial.guess);
	const isShip = newState(proof.trial.guess) === 'ship';
	return {
		rule: 'suppose-square',
		cases: [narrateTrial(analysis, proof.trial)],
		subject: `what would follow from ${isShip ? 'a ship part' : 'water'} at ${cellName(cell)}`,
		because: `${isShip ? 'a ship part' : 'water'} at ${cellName(cell)} leads to a contradiction`,
		so: squaresThere(1, isShip ? 'water' : 'ship'),
		basis: [cell],
	};
}

/** Makes a proof on the position, and tells it. */
export function narrate(analysis: Analysis, proof: Proof): Narration {
	const {position} = analysis;
	const inference = inferenceOf(analysis, proof);
	if (isEmpty(inference)) return {};
	const {rule, cases, subject, because, lead, so, basis} = describeProof(
		analysis,
		proof,
		inference,
	);
	if (inference === 'impossible') {
		const conflict = sentence(because);
		return {conflict, contradiction: {rule, text: conflict}};
	}
	const refused = inference.find(change => !position.isUnknown(changedCell(change)));
	const clash = analysis.apply(refused === undefined ? inference : [refused]);
	const contradiction = clash && reportClash(position, clash, rule, because);
	if (clash && clash.line === undefined) {
		const {cell, from, to} = clash;
		const fault = `so ${cellName(cell)} must be ${stateNames[to]}, but it is ${stateNames[from]}`;
		return {conflict: sentence(`${because}, ${fault}`), contradiction};
	}
	const inner = cases.flatMap(({steps}) => steps.map(step => step.depth));
	const depth = cases.length === 0 ? 0 : 1 + Math.max(0, ...inner);
	const step: Step = {
		rule,
		level: proof.kind === 'direct' ? proof.deduction.level : depth === 1 ? 5 : 6,
		depth,
		look: `Look at ${subject}.`,
		text: sentence(
			`${because}${lead === undefined ? ', so' : `. ${lead},`} ${so ?? changesClause(inference)}`,
		),
		basis: basis.map(squareOf),
		marks: marksOf(inference),
		ways: [],
		cases,
	};
	if (clash?.line === undefined) return {step};
	return {step, conflict: sentence(brokenCount(position, clash.line)), contradiction};
}
