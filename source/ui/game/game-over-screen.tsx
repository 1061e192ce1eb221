// Game over: who won, both fleets revealed, and how each side shot.
import {useState, type ReactElement} from 'react';
import {clampSquare, type Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import {opponentOf, players, type Player} from '../../engine/player.js';
import type {MatchState} from '../../match/match.js';
import {arrowKeys, stepFrom, type Action} from '../components/keymap.js';
import {Lines, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import {clip, flow} from '../terminal/width.js';
import {Boards, gameTitle, layOutBoards, type ShownBoard} from './boards.js';
import {logLines, newestShots} from './log.js';

type Props = {
	readonly state: MatchState;
	/** Styled sentences from a network game: its verdict, and the offers of a rematch. */
	readonly news: readonly string[];
	readonly onRematch: (() => void) | undefined;
	readonly onReview: () => void;
	readonly onMenu: () => void;
};

/** Enter does nothing here, since the last shot's Enter may come twice. */
export function GameOverScreen({state, news, onRematch, onReview, onMenu}: Props): ReactElement {
	const {view, names, seats, coached} = state;
	const theme = useTheme();
	const {paint, glyphs} = theme;
	const room = useRoom();
	const winner = view.turn;
	const [shown, setShown] = useState(winner);
	const [focus, setFocus] = useState<Square>();

	/** A player's shots and accuracy. */
	function figures(player: Player): string {
		const {shots, hits} = view.boards[opponentOf(player)];
		const accuracy =
			shots.length === 0
				? ''
				: `, ${Math.round((100 * hits) / shots.length)}%${room.width < 60 ? '' : ' hit'}`;
		return `${paint.strong(clip(names[player], 16, glyphs.ellipsis))}: ${plural(shots.length, 'shot')}${accuracy}`;
	}

	/** A player's waters, with nothing hidden. */
	function shownBoard(player: Player): ShownBoard {
		const newest = player === winner ? [] : newestShots(view, winner);
		return {board: view.boards[player], fleet: view.fleets[player], newest, focus};
	}

	const coachNote = seats.some(seat => seat.kind === 'computer')
		? [paint.muted(`The coach was ${coached ? '' : 'not '}used.`)]
		: [];
	const banner = paint.banner(`  ${clip(names[winner], room.width - 9, glyphs.ellipsis)} won!  `);
	const words = [
		...flow([banner, ...coachNote], room.width, '  '),
		...flow(players.map(figures), room.width, '  '),
		...news.flatMap(sentence => wrap(sentence, room.width)),
	];
	const layout = layOutBoards(view.rules, room, words.length, theme);
	const extra = layout.spare - words.length;
	const lastShot = logLines(view, names, {width: room.width, height: 1}, theme);
	const before = extra >= 3 ? ['', ...lastShot, ''] : lastShot.slice(0, extra);

	const actions: Action[] = [
		...(onRematch ? [{keys: ['r'], name: 'rematch', run: onRematch}] : []),
		{
			keys: ['v'],
			name: 'review',
			help: 'replay the game, and see how good each shot was',
			run: onReview,
		},
		{keys: ['m', 'esc'], name: 'menu', run: onMenu},
	];
	if (!layout.isSideBySide)
		actions.splice(-1, 0, {
			keys: ['f'],
			name: 'flip',
			help: 'show the other fleet',
			run: () => setShown(opponentOf(shown)),
		});
	if (!layout.fit.isWhole) {
		const {visible} = layout.fit;
		const from = focus ?? newestShots(view, winner)[0];
		const stride = Math.max(1, Math.min(visible.rows, visible.columns) - 2);
		actions.push({
			keys: arrowKeys,
			name: 'scroll',
			run: key => setFocus(clampSquare(stepFrom(from, key, stride), view.rules.config)),
		});
	}
	return (
		<Page
			title={gameTitle(view.rules, theme)}
			aside={`Round ${view.round}`}
			onBack={null}
			actions={actions}
		>
			<Boards layout={layout} names={names} boards={[shownBoard(0), shownBoard(1)]} only={shown} />
			<Lines lines={[...before, ...words]} width={room.width} isCentred />
		</Page>
	);
}
