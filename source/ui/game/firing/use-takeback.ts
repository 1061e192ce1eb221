// Taking back a shot: at a shared keyboard if the other player agrees, and against the computer if the player is sure.
import {useState} from 'react';
import {squareName, type Labels} from '../../../engine/labels.js';
import {opponentOf} from '../../../engine/player.js';
import type {Match} from '../../../match/match.js';
import type {Question} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {useObserved} from '../../shell/use-observed.js';
import {clip} from '../../terminal/width.js';
import {newestShots} from '../board/shot-list.js';

type Takeback = {
	/** Asks the question. There is none if no shot can be taken back. */
	readonly ask: (() => void) | undefined;
	readonly question: Question | undefined;
};

/** Names are cut to this width, so that the question fits the narrowest window. */
const longestName = 10;

/**
 * Offers the takeback and its question. There is none against a remote player or a bot, who have
 * seen the shot already.
 */
export function useTakeback(match: Match, labels: Labels): Takeback {
	const {glyphs} = useTheme();
	const {seats, names, view, viewer} = useObserved(match);
	const [isAsking, setAsking] = useState(false);
	const player = viewer ?? view.recent.at(-1)?.player;
	const squares = player === undefined ? [] : newestShots(view, player);
	const isAllowed = seats.every(({kind}) => kind === 'person' || kind === 'computer');
	if (player === undefined || squares.length === 0 || !isAllowed) {
		return {ask: undefined, question: undefined};
	}
	const shot = squares.length === 1 ? squareName(squares[0], labels) : 'the salvo';
	const [shooter, other] = [player, opponentOf(player)].map(each =>
		clip(names[each], longestName, glyphs.ellipsis),
	);
	const question: Question = {
		text:
			viewer === undefined ? `${other}, let ${shooter} take back ${shot}?` : `Take back ${shot}?`,
		answer(isYes) {
			setAsking(false);
			if (isYes) match.takeBack(player);
		},
	};
	return {ask: () => setAsking(true), question: isAsking ? question : undefined};
}
