// The coach's heat map, for a player who is up against the computer.
import {useMemo, useState} from 'react';
import {indexOf, isSameSquare, type Square} from '../../../common/square.js';
import type {CoachAdvice} from '../../../computer/coach/coach.js';
import {percent} from '../../../computer/review/review-sentences.js';
import {squareName, type Labels} from '../../../engine/labels.js';
import {opponentOf, type Player} from '../../../engine/player.js';
import type {Match} from '../../../match/match.js';
import type {Action} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {useJob} from '../../shell/use-job.js';
import {useObserved} from '../../shell/use-observed.js';

type Coach = {
	/** None unless the other seat is the computer's. */
	readonly actions: readonly Action[];
	readonly about: readonly string[];
	readonly advice: CoachAdvice | undefined;
	/** What it says about the square under the cursor, while it is on. */
	readonly line: string | undefined;
};

const mostNamed = 5;

/** The coach's state and its key. It runs in the worker, so the keys never wait for it. */
export function useCoach(match: Match, player: Player, aim: Square, labels: Labels): Coach {
	const {glyphs} = useTheme();
	const {seats, view} = useObserved(match);
	const [isOn, setOn] = useState(false);
	const target = view.boards[opponentOf(player)];
	const count = view.turn === player || view.rules.turns !== 'salvo' ? view.shotsDue : 1;
	const input = useMemo(
		() =>
			isOn ? {...match.firingInput(player, 'coaching'), shots: target.shots, count} : undefined,
		[isOn, match, player, target, count],
	);
	const advice = useJob('advise', input).result;

	/** Shows or hides the map. Game over will say that it was used. */
	function toggle(): void {
		match.noteCoaching();
		setOn(!isOn);
	}

	/** The coach's line: its choice, and the chance under the cursor. */
	function describe({chances, method, shots}: CoachAdvice): string {
		/** A square's chance of a ship. */
		function chanceAt(square: Square): string {
			return `${method === 'exact' ? '' : '~'}${percent(chances[indexOf(square, view.rules.config)])}%`;
		}

		const names = shots.map(shot => squareName(shot, labels)).join(', ');
		const some = shots.length > mostNamed ? 'the marked squares' : names;
		const choice = shots.length === 1 ? `${names} (${chanceAt(shots[0])})` : some;
		const isElsewhere =
			target.stateAt(aim) === 'open' && !(shots.length === 1 && isSameSquare(shots[0], aim));
		return `Coach: try ${choice}.${isElsewhere ? ` Here: ${chanceAt(aim)}.` : ''}`;
	}

	const action = {
		keys: ['*'],
		name: 'coach',
		help: "show or hide the coach's heat map",
		run: toggle,
	};
	const line = advice ? describe(advice) : `Coach: counting${glyphs.ellipsis}`;
	const isOffered = seats.some(seat => seat.kind === 'computer');
	const about = `The coach shows each square's chance of a ship, in %. ! is certain. It marks the square that the hard level would choose in your place.`;
	return {
		actions: isOffered ? [action] : [],
		about: isOffered ? [about] : [],
		advice,
		line: isOn ? line : undefined,
	};
}
