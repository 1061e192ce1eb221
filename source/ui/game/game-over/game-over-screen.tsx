// Game over: victory or defeat, both fleets revealed, and how each side shot.
import {useState, type ReactElement} from 'react';
import type {Square} from '../../../common/square.js';
import {opponentOf, type Player} from '../../../engine/player.js';
import type {MatchState} from '../../../match/match.js';
import type {Action} from '../../components/keymap.js';
import {Lines} from '../../components/lines.js';
import {isTall, useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {describeSeats, useGameTitle} from '../../shell/use-game-title.js';
import {Boards} from '../board/boards.js';
import type {ShownBoard} from '../board/player-board.js';
import {scrollAction} from '../board/scroll-action.js';
import {newestShots} from '../board/shot-list.js';
import type {EffectFrames} from '../board/use-shot-effects.js';
import {withScore} from '../score.js';
import {useChatLines} from '../use-chat-lines.js';
import {useLabels} from '../use-labels.js';
import {layOutGameOver} from './game-over-layout.js';

type Props = {
	readonly state: MatchState;
	readonly effectFrames: EffectFrames;
	/** Styled sentences: a network game's fleet check and offers, what the expert has noticed, or a bot's forfeit. */
	readonly news: readonly string[];
	readonly onRematch: (() => void) | undefined;
	readonly onReview: () => void;
	readonly onSummary: () => void;
	readonly onMenu: () => void;
};

const longestChat = 2;

/** Draws the result and both fleets. Enter does nothing here, since the last shot's Enter may come twice. */
export function GameOverScreen(props: Props): ReactElement {
	const {state, effectFrames, news, onRematch, onReview, onSummary, onMenu} = props;
	const {view, names, viewer} = state;
	const theme = useTheme();
	const room = useRoom();
	const {width} = room;
	const title = useGameTitle(view.rules);
	const labels = useLabels(state);
	const winner = view.turn;
	const loser = opponentOf(winner);
	const [shown, setShown] = useState(winner);
	const [focus, setFocus] = useState<Square>();
	const chat = useChatLines(width, isTall(room) ? longestChat : 1);

	/** A player's board, with nothing hidden. */
	function shownBoard(player: Player): ShownBoard {
		const newest = player === winner ? [] : newestShots(view, winner);
		const effectFrame = effectFrames[player];
		return {board: view.boards[player], fleet: view.fleets[player], newest, focus, effectFrame};
	}

	const {boards, lines} = layOutGameOver({state, labels, news, chat, shown}, room, theme);
	const {fit, isSideBySide} = boards;

	const actions: Action[] = [
		...(onRematch ? [{keys: ['r'], name: 'rematch', run: onRematch}] : []),
		{
			keys: ['v'],
			name: 'review',
			help: 'replay the game, and see how good each shot was',
			run: onReview,
		},
	];
	if (!isSideBySide) {
		actions.push({
			keys: ['tab', 'f'],
			name: 'flip',
			help: 'show the other fleet',
			run: () => setShown(opponentOf(shown)),
		});
	}
	actions.push(
		{keys: ['m', 'esc'], name: 'menu', run: onMenu},
		{
			keys: ['s'],
			name: 'share',
			help: "a summary to paste to a friend, and the save's path",
			run: onSummary,
		},
	);
	if (!fit.isWhole) {
		actions.push(scrollAction(fit, focus ?? newestShots(view, winner).at(0), setFocus));
	}
	return (
		<Page
			title={title}
			subtitle={describeSeats(state.seats, width)}
			aside={withScore(`Round ${view.round}`, state, theme)}
			onBack={null}
			actions={actions}
		>
			<Boards
				layout={boards}
				names={names}
				boards={[shownBoard(0), shownBoard(1)]}
				left={viewer}
				only={effectFrames[loser] === undefined ? shown : loser}
			/>
			<Lines lines={lines} width={width} />
		</Page>
	);
}
