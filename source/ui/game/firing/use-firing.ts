// Aiming and firing, for whoever at this keyboard fires next.
import {useState} from 'react';
import {unwrap} from '../../../common/result.js';
import {clampSquare, isInside, isAmong, type Square} from '../../../common/square.js';
import {squareName, type Labels} from '../../../engine/labels.js';
import {opponentOf, players, withItem, type Pair, type Player} from '../../../engine/player.js';
import {describeGameFault} from '../../../engine/sentences.js';
import type {View} from '../../../engine/view.js';
import type {Match} from '../../../match/match.js';
import {useObserved} from '../../shell/use-observed.js';

export type Firing = {
	readonly shooter: Player;
	readonly aim: Square;
	/** The squares picked so far for a salvo. */
	readonly chosen: readonly Square[];
	/** Why the last key did not fire. */
	readonly refusal: string | undefined;
	readonly refuse: (sentence: string | undefined) => void;
	readonly aimAt: (square: Square) => void;
	readonly fireAt: (square: Square) => void;
	/** Fires at the aim, unless the player has never aimed. */
	readonly fire: () => void;
	readonly unchoose: () => void;
};

const corner: Square = {row: 0, column: 0};

/** Each player's last shot, which is where their aim rests in a resumed game. */
function lastShots({boards}: View): Pair<Square | undefined> {
	const [first, second] = players.map(player => boards[opponentOf(player)].shots.at(-1)?.square);
	return [first, second];
}

/**
 * Keeps each player's aim, and fires. A stray second Enter never fires: the aim rests on the last
 * shot, and before any aim Enter only explains.
 */
export function useFiring(match: Match, labels: Labels, hurry?: () => void): Firing {
	const {view, viewer, names, picks: chosen} = useObserved(match);
	const [aims, setAims] = useState(() => lastShots(view));

	const [refused, setRefused] = useState<{sentence: string | undefined; view: View}>();
	const shooter = viewer ?? view.turn;
	const {config} = view.rules;

	/** Sets or clears the refusal. It lasts until the next key, or until the game moves on. */
	function refuse(sentence: string | undefined): void {
		setRefused({sentence, view: match.state.view});
	}

	/** Moves the aim, within the board. */
	function aimAt(square: Square): void {
		setAims(withItem(aims, shooter, clampSquare(square, config)));
	}

	/** Fires, or picks one more square of a salvo. The computer's pause is cut short for it. */
	function fireAt(square: Square): void {
		if (isInside(square, config)) aimAt(square);
		const fault = view.boards[opponentOf(shooter)].faultOf(square, chosen);
		if (fault) {
			const isPicked = isAmong(square, chosen);
			refuse(
				isPicked
					? `${squareName(square, labels)} is already in this salvo.`
					: describeGameFault(fault, config, labels),
			);
			return;
		}
		hurry?.();
		const {phase, turn, shotsDue} = match.state.view;
		const squares = [...chosen, square];
		if (phase !== 'firing' || turn !== shooter) {
			refuse(`Wait for ${names[opponentOf(shooter)]}.`);
		} else if (squares.length < shotsDue) {
			match.pick(squares);
		} else {
			unwrap(match.apply({kind: 'fired', player: shooter, squares}));
		}
	}

	/** Fires at the aim. A player who has never aimed is told how to. */
	function fire(): void {
		const aim = aims[shooter];
		if (aim) {
			fireAt(aim);
		} else {
			aimAt(corner);
			refuse('Aim with the arrows, or type a square.');
		}
	}

	return {
		shooter,
		aim: aims[shooter] ?? corner,
		chosen,
		refusal: refused?.view === view ? refused.sentence : undefined,
		refuse,
		aimAt,
		fireAt,
		fire,
		unchoose: () => match.pick(chosen.slice(0, -1)),
	};
}
