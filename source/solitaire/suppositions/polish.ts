// Looks for shorter roads to the contradictions of a move that is going to be shown.
import type {Analysis} from '../deductions/analysis.js';
import {deductions, easyDeductions, lightDeductions} from '../deductions/catalog.js';
import {followDirect, followInRounds} from './direct.js';
import {changesOf, play, playTrial, weightOf, type Guess, type Move, type Trial} from './proof.js';
import {trimTrial} from './trim.js';

/** Other ways to go on from a position, of which any may be the shortest. */
const detours = [
	(analysis: Analysis) => followDirect(analysis, lightDeductions),
	(analysis: Analysis) => followInRounds(analysis, easyDeductions),
	(analysis: Analysis) => followInRounds(analysis, deductions),
	(analysis: Analysis) => followInRounds(analysis, lightDeductions),
];

/** A refutation no longer than this one, found by leaving it at each of its moves in turn. */
function shortcut<Supposed extends Guess>(
	analysis: Analysis,
	trial: Trial<Supposed>,
): Trial<Supposed> {
	const {guess} = trial;
	let best = trial;
	for (let kept = 0; kept < best.moves.length && !analysis.effort.isSpent; kept++) {
		const opening = playTrial(analysis, {guess, moves: best.moves.slice(0, kept)});
		for (const detour of kept === 0 ? detours : detours.slice(-1)) {
			const {isRefuted, moves} = detour(opening.end.copy());
			if (!isRefuted) continue;
			const other = trimTrial(
				analysis,
				{guess, moves: [...opening.moves, ...moves]},
				'contradiction',
			);
			if (weightOf(other.moves) < weightOf(best.moves)) best = other;
		}
	}
	return best;
}

/** The trial with the shortest refutation that can be found, or with such refutations within it. */
function polishTrial<Supposed extends Guess>(
	analysis: Analysis,
	trial: Trial<Supposed>,
): Trial<Supposed> {
	const {guess, moves} = trial;
	if (moves.length < 2 || !playTrial(analysis, trial).isRefuted) return trial;
	if (moves.every(({kind}) => kind === 'direct')) return shortcut(analysis, trial);
	const walker = analysis.copy();
	walker.apply(changesOf(walker.position, guess));
	const polished = moves.flatMap(move => play(walker, [polish(walker, move)]).moves);
	return trimTrial(analysis, {guess, moves: polished}, 'contradiction');
}

/** A move that shows the same as this trimmed one, and is no more to read. */
export function polish(analysis: Analysis, move: Move): Move {
	if (move.kind === 'direct') return move;
	if (move.kind === 'square') return {...move, trial: polishTrial(analysis, move.trial)};
	return {...move, trials: move.trials.map(trial => polishTrial(analysis, trial))};
}
