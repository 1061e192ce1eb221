// Splits a position into cases, such as the places of the largest ship, and refutes them in turn.
import type {Analysis} from '../deductions/analysis.js';
import {allDeductions} from '../deductions/catalog.js';
import {shipAt, waterAt, type Change} from '../deductions/change.js';
import type {Segment} from '../deductions/segment.js';
import {followDirect} from './direct.js';
import {probe, refutedSquares} from './probe.js';
import {changesOf, conclusionOf, isOpen, optionsOf, replay} from './proof.js';
import type {Guess, Outcome, Proof} from './proof.js';
import {shortenByAll} from './shorten.js';
import {dropNeedless} from './trim.js';

// Work is estimated in dead ends. The numbers were tuned on a fifth of CSPLib's puzzles, for the
// fewest lines; changing one of them by a quarter moves the mean by a few percent.
/** What each proof of an untrimmed chain adds to its dead end. */
const proofCost = 0.05;
/** The dead ends to expect double with every so many unknown squares, from one at `oneDeadEnd`. */
const doublingSquares = 5.5;
const oneDeadEnd = 13;
/** A ship with more places than this is not split on. Allowing more gave longer proofs. */
const mostPlaces = 18;

/** Between these, nesting saves a third of the lines. Ordinary puzzles are seldom so open. */
const wideOpen = {leastShare: 0.64, leastSquares: 64, mostSquares: 90};

/** A guess, with an estimate of the work of refuting it. */
type Case = {readonly guess: Guess; readonly isRefuted: boolean; readonly cost: number};

/** The dead ends to expect in a position with so many unknown squares. */
function workFor(unknownCount: number): number {
	return 2 ** ((unknownCount - oneDeadEnd) / doublingSquares);
}

/** A guess that direct deductions refute, by so many proofs. */
function refutedCase(guess: Guess, proofs: readonly Proof[]): Case {
	return {guess, isRefuted: true, cost: 1 + proofCost * proofs.length};
}

/** A function that follows a guess in this position (lookahead), each guess at most once. */
function caseFinder(analysis: Analysis): (guess: Guess) => Case {
	const known = new Map<Change, Case>();
	return guess => {
		const earlier = known.get(conclusionOf(guess));
		if (earlier) return earlier;
		const {isRefuted, proofs, end} = probe(analysis, guess, allDeductions);
		const found = isRefuted
			? refutedCase(guess, proofs)
			: {guess, isRefuted, cost: 1 + workFor(end.position.unknownCount)};
		known.set(conclusionOf(guess), found);
		return found;
	};
}

/** The places of each length, longest first, and then of the ship through each run. */
function shipSplits(analysis: Analysis): Segment[][] {
	const {lengths, openRuns} = analysis.remaining;
	return [...lengths.map(length => ({length})), ...openRuns.map(part => ({part}))]
		.map(subject => optionsOf(analysis, subject).places)
		.filter(({length}) => length > 0 && length <= mostPlaces);
}

/** The guesses of some cases, the least work first. */
function easiestFirst(cases: readonly Case[]): Guess[] {
	return cases.toSorted((one, other) => one.cost - other.cost).map(({guess}) => guess);
}

/** Every case of the split that looks least work to refute as a whole. */
function cheapestSplit(analysis: Analysis): Guess[] {
	const caseOf = caseFinder(analysis);
	const squares = analysis.position.unknownCells().map(cell => [shipAt(cell), waterAt(cell)]);
	let best: readonly Guess[] = [];
	let least = Infinity;
	for (const guesses of [...shipSplits(analysis), ...squares]) {
		// Each case costs at least 1, so most splits are given up after a few (branch and bound).
		let cost = guesses.length;
		for (const guess of guesses) {
			if (analysis.effort.isSpent) return [];
			if (cost < least) cost += caseOf(guess).cost - 1;
		}
		if (cost >= least) continue;
		best = guesses;
		least = cost;
	}
	return easiestFirst(best.map(caseOf));
}

/** How many squares the direct deductions leave unknown, once these cases are refuted. */
function unknownAfter(analysis: Analysis, cases: readonly Case[]): number {
	const after = analysis.copy();
	const clash = after.apply(cases.map(({guess}) => conclusionOf(guess)));
	return clash || followDirect(after, allDeductions).isRefuted ? 0 : after.position.unknownCount;
}

/** Of some sets of refuted cases, the one that leaves least work, without the cases it can spare. */
function mostUseful(analysis: Analysis, sets: readonly (readonly Case[])[]): Case[] | undefined {
	const best = sets
		.map(cases => ({
			cases,
			left: analysis.effort.isSpent ? Infinity : unknownAfter(analysis, cases),
		}))
		.filter(({left}) => left < analysis.position.unknownCount)
		.map(set => ({...set, cost: set.cases.reduce((sum, {cost}) => sum + cost, workFor(set.left))}))
		.sort((one, other) => one.cost - other.cost)
		.at(0);
	if (!best) return undefined;
	let kept = best.cases.toSorted((one, other) => other.cost - one.cost);
	for (const each of kept) {
		const fewer = kept.filter(other => other !== each);
		if (fewer.length > 0 && unknownAfter(analysis, fewer) <= best.left) kept = fewer;
	}
	return kept;
}

/** Whether so little is known that nesting is shorter, and yet the search for it stays small. */
function isWideOpen({position: {grid, unknownCount}}: Analysis): boolean {
	const least = Math.max(wideOpen.leastSquares, wideOpen.leastShare * grid.rows * grid.columns);
	return unknownCount >= least && unknownCount <= wideOpen.mostSquares;
}

/**
 * Guesses that direct deductions refute: the places of a ship, if a square then follows; or else,
 * unless nesting is shorter, one square; or else any places of the longest ship that has some.
 */
function directSplit(analysis: Analysis): Guess[] {
	const caseOf = caseFinder(analysis);
	const ships = shipSplits(analysis)
		.map(places => places.flatMap(place => (analysis.effort.isSpent ? [] : caseOf(place))))
		.map(cases => cases.filter(({isRefuted}) => isRefuted))
		.filter(({length}) => length > 0);
	const byShip = mostUseful(analysis, ships);
	if (byShip) return easiestFirst(byShip);
	if (isWideOpen(analysis)) return [];
	const squares = [...refutedSquares(analysis, allDeductions)].map(({trial}) => [
		refutedCase(trial.guess, trial.proofs),
	]);
	return easiestFirst(mostUseful(analysis, squares) ?? ships.at(0) ?? []);
}

/** Refutes cases of the cheapest split in the position itself, until a square follows from that. */
function followSplit(analysis: Analysis, mustRefuteAll: boolean): Outcome {
	const {unknownCount} = analysis.position;
	const proofs: Proof[] = [];
	for (const guess of cheapestSplit(analysis)) {
		if (!isOpen(analysis, guess)) continue;
		const refutation = refute(analysis, guess);
		if (!refutation && mustRefuteAll) return {isRefuted: false, proofs: [], end: analysis};
		if (!refutation) continue;
		proofs.push(refutation);
		if (analysis.apply([conclusionOf(guess)])) return {isRefuted: true, proofs, end: analysis};
		const next = followDirect(analysis, allDeductions);
		proofs.push(...next.proofs);
		if (next.isRefuted || analysis.position.unknownCount < unknownCount) return {...next, proofs};
	}
	return {isRefuted: false, proofs, end: analysis};
}

/** A trimmed refutation, by backtracking. There is none if a solution is met or the effort runs out. */
function refute(analysis: Analysis, guess: Guess): Proof | undefined {
	const start = analysis.copy();
	if (start.apply(changesOf(start.position, guess))) {
		return {kind: 'refutation', trial: {guess, proofs: []}};
	}
	const first = followDirect(start.copy(), allDeductions);
	const proofs = [...first.proofs];
	for (let last = first; !last.isRefuted; proofs.push(...last.proofs)) {
		last = followSplit(last.end, true);
		if (last.proofs.length === 0) return undefined;
	}
	const trial = {guess, proofs: dropNeedless(start, proofs, 'contradiction')};
	const refutation = {kind: 'refutation', trial} as const;
	return first.isRefuted ? shortenByAll(analysis, refutation) : refutation;
}

/** The next refutations, to be applied in order, in a position where no direct deduction applies. */
export function nextRefutations(analysis: Analysis): Proof[] {
	const current = analysis.copy();
	const guesses = directSplit(current);
	if (guesses.length > 0) {
		return guesses.flatMap(guess => {
			const refutation = refute(current, guess);
			return refutation ? replay(current, [refutation]).proofs : [];
		});
	}
	const {proofs} = followSplit(current, false);
	return proofs.slice(0, proofs.findLastIndex(({kind}) => kind !== 'direct') + 1);
}
