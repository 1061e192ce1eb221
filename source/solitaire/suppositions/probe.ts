// Level 5: suppositions that are followed by direct deductions alone.
import {agreement} from '../deductions/agreement.js';
import type {Analysis} from '../deductions/analysis.js';
import {shipAt, waterAt, type Change} from '../deductions/change.js';
import type {DirectLevel} from '../deductions/deduction.js';
import type {Stretch} from '../deductions/stretch.js';
import {followDirect} from './direct.js';
import {changesOf, commonChanges, optionsOf} from './proof.js';
import type {Guess, Outcome, ShipMove, SquareMove, Subject} from './proof.js';

/** A ship with more places than this is not tried in each of them. */
const mostPlaces = 40;

/** Supposes the guess on a copy of the position, and follows it. */
export function probe(analysis: Analysis, guess: Guess, level: DirectLevel): Outcome {
	const end = analysis.copy();
	if (end.apply(changesOf(end.position, guess))) return {isRefuted: true, moves: [], end};
	return followDirect(end, level);
}

/**
 * Each state of a square that direct deductions up to a level refute. The caller may change the
 * position between them, but must then start again to be sure of having seen them all.
 */
export function* refutedSquares(analysis: Analysis, level: DirectLevel): Generator<SquareMove> {
	const {position, effort} = analysis;
	const {grid} = position;
	// What follows from a guess that was not refuted cannot be refuted either.
	const safeShips = grid.perLine(0);
	const safeWater = grid.perLine(0);
	for (const isShip of [true, false]) {
		const safe = isShip ? safeShips : safeWater;
		for (const line of grid.rowLines) {
			for (let offset = 0; offset < grid.columns && !effort.isSpent; offset++) {
				if (((position.unknown(line) & ~safe[line]) >> offset) % 2 === 0) continue;
				const guess = (isShip ? shipAt : waterAt)(grid.cellAt(line, offset));
				const {isRefuted, moves, end} = probe(analysis, guess, level);
				if (isRefuted) yield {kind: 'square', trial: {guess, moves}};
				for (const row of isRefuted ? [] : grid.rowLines) {
					safeShips[row] |= end.position.ships(row);
					safeWater[row] |= ~end.position.open(row);
				}
			}
		}
	}
}

/** The ships whose places are few enough to try, those with the fewest first. */
export function subjectsOf(analysis: Analysis): Subject[] {
	const {openRuns, lengths} = analysis.census;
	return [...lengths.map(length => ({length})), ...openRuns.map(part => ({part}))]
		.map(subject => ({subject, count: optionsOf(analysis, subject).places.length}))
		.filter(({count}) => count <= mostPlaces)
		.sort((one, other) => one.count - other.count)
		.map(({subject}) => subject);
}

/** A trial of places that decides something. */
export type ShipFinding = {
	readonly move: ShipMove;
	/** What the surviving places cover or border. */
	readonly agreed: readonly Change[];
	/** What follows from every surviving place. */
	readonly common: readonly Change[];
};

/** Tries each place of a ship. */
export function tryPlaces(analysis: Analysis, subject: Subject): ShipFinding | undefined {
	const {places, ships} = optionsOf(analysis, subject);
	if (ships === 0 || analysis.effort.isSpent) return undefined;
	const tried = places.map(guess => ({guess, ...probe(analysis, guess, 4)}));
	const survivors = tried.filter(({isRefuted}) => !isRefuted);
	const refuted = tried
		.filter(({isRefuted}) => isRefuted)
		.sort((one, other) => one.moves.length - other.moves.length);
	const spared: Stretch[] = [];
	let agreed = agreement(
		analysis,
		survivors.map(({guess}) => guess),
		ships,
	);
	// If too few places survive, the hardest to refute is left standing, to fail in the next steps.
	while (agreed === 'impossible') {
		const last = refuted.pop();
		if (!last) return undefined;
		spared.push(last.guess);
		agreed = agreement(analysis, [...survivors.map(({guess}) => guess), ...spared], ships);
	}
	const isFollowed = spared.length === 0 && agreed.length === 0;
	const common = isFollowed
		? commonChanges(
				analysis.position,
				survivors.map(({end}) => end),
			)
		: [];
	if (agreed.length + common.length === 0) return undefined;
	const trials = [...refuted, ...(isFollowed ? survivors : [])].map(({guess, moves}) => ({
		guess,
		moves,
	}));
	return {move: {kind: 'ship', subject, trials}, agreed, common};
}
