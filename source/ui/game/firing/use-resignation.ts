// Resigning, after a question.
import {useState} from 'react';
import type {Player} from '../../../engine/player.js';
import type {Match} from '../../../match/match.js';
import type {Action, Question} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {useObserved} from '../../shell/use-observed.js';
import {clip} from '../../terminal/width.js';

type Resignation = {readonly actions: readonly Action[]; readonly question: Question | undefined};

const longestName = 14;

/** Offers the key and its question. The question waits for a bot's move, which cannot be cancelled. */
export function useResignation(match: Match, player: Player): Resignation {
	const {glyphs} = useTheme();
	const {seats, names, view} = useObserved(match);
	const [isAsking, setAsking] = useState(false);
	const action: Action = {
		keys: ['!'],
		name: 'resign',
		run: () => setAsking(true),
	};
	const question: Question = {
		text: `${clip(names[player], longestName, glyphs.ellipsis)}, resign this game?`,
		answer(isYes) {
			setAsking(false);
			if (isYes) match.apply({kind: 'resigned', player});
		},
	};
	const isDue = isAsking && seats[view.turn].kind !== 'bot';
	return {
		actions: view.phase === 'placing' ? [] : [action],
		question: isDue ? question : undefined,
	};
}
