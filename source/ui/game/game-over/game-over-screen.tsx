// Game over: victory or defeat, both fleets revealed, and how each side shot.
import {stripVTControlCharacters} from 'node:util';
import {useState, type ReactElement} from 'react';
import type {Square} from '../../../common/square.js';
import {printable} from '../../../common/text.js';
import type {Labels} from '../../../engine/labels.js';
import {opponentOf, type Player} from '../../../engine/player.js';
import type {Rules} from '../../../engine/rules.js';
import type {MatchState} from '../../../match/match.js';
import type {Action} from '../../components/keymap.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import {useRoom, type Room} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {centre, clip, flow, padEnd, widthOf} from '../../terminal/width.js';
import {Boards, gameTitle, isTall, layOutBoards, type BoardsLayout} from '../board/boards.js';
import type {ShownBoard} from '../board/player-board.js';
import {scrollAction} from '../board/scroll-action.js';
import type {EffectFrames} from '../board/use-shot-effects.js';
import {logLines, newestShots} from '../log.js';
import {withScore} from '../score.js';
import {useChatLines} from '../use-chat-lines.js';
import {useLabels} from '../use-labels.js';
import {describeAids, describeShooting} from './game-summary.js';
import {bannerLines, resultBanner} from './result-banner.js';

type Props = {
	readonly state: MatchState;
	readonly effectFrames: EffectFrames;
	/** Styled sentences: a network game's fleet check and offers, what the expert has noticed, or a bot's forfeit. */
	readonly news: readonly string[];
	/** Missing if the game could not be saved. */
	readonly savePath: string | undefined;
	readonly onRematch: (() => void) | undefined;
	readonly onReview: () => void;
	readonly onSummary: () => void;
	readonly onMenu: () => void;
};

const longestChat = 2;
const longestCaptionName = 16;

/** The boards without panels. They take smaller squares if that makes room for the `wanted` lines too. */
function layOut(
	rules: Rules,
	room: Room,
	{needed, wanted}: {needed: number; wanted: number},
	theme: Theme,
	labels: Labels,
): BoardsLayout {
	const roomy = layOutBoards(rules, room, needed + wanted, theme, labels);
	return {
		...(roomy.fit.isWhole ? roomy : layOutBoards(rules, room, needed, theme, labels)),
		panelHeight: 0,
	};
}

/** Draws the result and both fleets. Enter does nothing here, since the last shot's Enter may come twice. */
export function GameOverScreen(props: Props): ReactElement {
	const {state, effectFrames, news, savePath, onRematch, onReview, onSummary, onMenu} = props;
	const {view, names, viewer} = state;
	const theme = useTheme();
	const {paint, glyphs} = theme;
	const room = useRoom();
	const {width} = room;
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

	const outcome = viewer === loser ? 'defeat' : 'victory';
	const won = paint[outcome === 'victory' ? 'goodNews' : 'badNews'](
		` ${clip(names[winner], width - 7, glyphs.ellipsis)} won! `,
	);
	const ending =
		view.forfeit === undefined
			? stripVTControlCharacters(logLines(state, labels, {width, height: 1}, theme)[0])
			: `${names[loser]} forfeited.`;
	const headline = widthOf(`${won}  ${ending}`) <= width ? `${won}  ${ending}` : won;
	const forfeit = view.forfeit === undefined ? [] : [paint.bad(view.forfeit)];
	const sentences = [...forfeit, ...news, ...describeAids(state).map(text => paint.muted(text))];
	const notes = [
		// The details of a forfeit each keep their own line.
		...(view.forfeit === undefined ? flow(sentences, width, ' ') : sentences)
			.flatMap(line => wrap(line, width))
			.slice(0, room.height >> 2),
		...chat,
	];
	const path = savePath === undefined ? [] : prose(printable(savePath), 'muted', width, theme);
	const layout = layOut(
		view.rules,
		room,
		{needed: 1 + notes.length, wanted: bannerLines + path.length},
		theme,
		labels,
	);
	const {fit, isSideBySide} = layout;
	const figures = [viewer ?? 0, opponentOf(viewer ?? 0)].map(
		player =>
			`${paint.strong(clip(names[player], longestCaptionName, glyphs.ellipsis))}: ${describeShooting(state, player)}`,
	);
	const caption = isSideBySide
		? figures.map(text => padEnd(centre(text, fit.width), fit.width)).join('  ')
		: figures[shown === (viewer ?? 0) ? 0 : 1];

	// After the boards and the notes come the banner, the save's path and blank lines, while room lasts.
	const afterNotes = room.height - fit.height - 2 - notes.length;
	const banner = resultBanner(
		outcome,
		{width, height: afterNotes - (afterNotes > bannerLines + path.length ? path.length : 0)},
		theme,
	);
	const afterBanner = afterNotes - banner.length;
	const shownPath = path.length <= afterBanner ? path : [];
	const gaps = [1, 2, 3].map(nth => (afterBanner - shownPath.length >= nth ? [''] : []));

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
	const [above, below, under] = gaps;
	return (
		<Page
			title={gameTitle(view.rules, theme)}
			aside={withScore(`Round ${view.round}`, state, theme)}
			onBack={null}
			actions={actions}
		>
			<Lines lines={[...banner, ...above, headline, ...under]} width={width} isCentred />
			<Boards
				layout={layout}
				names={names}
				boards={[shownBoard(0), shownBoard(1)]}
				left={viewer}
				only={effectFrames[loser] === undefined ? shown : loser}
			/>
			<Lines lines={[caption, ...below, ...notes, ...shownPath]} width={width} isCentred />
		</Page>
	);
}
