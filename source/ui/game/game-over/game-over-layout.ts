// The text of the game-over screen, and how it shares the window with the boards.
import {stripVTControlCharacters} from 'node:util';
import {printable} from '../../../common/text.js';
import type {Labels} from '../../../engine/labels.js';
import {opponentOf, type Player} from '../../../engine/player.js';
import type {MatchState} from '../../../match/match.js';
import {prose, wrap} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {centre, clip, flow, padEnd, widthOf} from '../../terminal/width.js';
import {layOutBoards, type BoardsLayout} from '../board/boards.js';
import {logLines} from '../log.js';
import {describeAids, describeShooting} from './game-summary.js';
import {bannerLines, resultBanner, type Outcome} from './result-banner.js';

type Content = {
	readonly state: MatchState;
	readonly labels: Labels;
	/** Styled sentences, and styled lines of chat. */
	readonly news: readonly string[];
	readonly chat: readonly string[];
	readonly savePath: string | undefined;
	/** Whose board is shown when only one fits. */
	readonly shown: Player;
};

type GameOverLayout = {
	readonly above: readonly string[];
	readonly boards: BoardsLayout;
	readonly below: readonly string[];
};

const longestCaptionName = 16;

/** It is a defeat only for a loser who has the screen to themselves. */
function outcomeOf({view, viewer}: MatchState): Outcome {
	return viewer === opponentOf(view.turn) ? 'defeat' : 'victory';
}

/** Who won, and the last shot if there is room for it. */
function headlineOf({state, labels}: Content, width: number, theme: Theme): string {
	const {view, names} = state;
	const tone = outcomeOf(state) === 'victory' ? 'goodNews' : 'badNews';
	const won = theme.paint[tone](
		` ${clip(names[view.turn], width - 7, theme.glyphs.ellipsis)} won! `,
	);
	const ending =
		view.forfeit === undefined && !view.isResigned
			? stripVTControlCharacters(logLines(state, labels, {width, height: 1}, theme)[0])
			: `${names[opponentOf(view.turn)]} ${view.isResigned ? 'resigned' : 'forfeited'}.`;
	return widthOf(`${won}  ${ending}`) <= width ? `${won}  ${ending}` : won;
}

/** The news and any aids that were used, in up to a quarter of the room, and then the chat. */
function notesOf({state, news, chat}: Content, {width, height}: Room, {paint}: Theme): string[] {
	const {forfeit} = state.view;
	const sentences = [...news, ...describeAids(state).map(text => paint.muted(text))];
	// The details of a forfeit each keep their own line.
	const lines =
		forfeit === undefined ? flow(sentences, width, ' ') : [paint.bad(forfeit), ...sentences];
	return [...lines.flatMap(line => wrap(line, width)).slice(0, height >> 2), ...chat];
}

/** Each player's shots and accuracy, under their board. */
function captionOf(
	{state, shown}: Content,
	{fit, isSideBySide}: BoardsLayout,
	theme: Theme,
): string {
	const left = state.viewer ?? 0;
	const figures = (isSideBySide ? [left, opponentOf(left)] : [shown]).map(player => {
		const name = clip(state.names[player], longestCaptionName, theme.glyphs.ellipsis);
		return `${theme.paint.strong(name)}: ${describeShooting(state, player)}`;
	});
	return isSideBySide
		? figures.map(text => padEnd(centre(text, fit.width), fit.width)).join('  ')
		: figures[0];
}

/**
 * The headline, the boards and the notes are always shown. The banner, the save's path and blank lines
 * follow while room lasts, and the boards take smaller squares if that makes room for the first two.
 */
export function layOutGameOver(content: Content, room: Room, theme: Theme): GameOverLayout {
	const {state, labels, savePath} = content;
	const {rules} = state.view;
	const {width} = room;
	const notes = notesOf(content, room, theme);
	const path = savePath === undefined ? [] : prose(printable(savePath), 'muted', width, theme);
	const needed = 1 + notes.length;
	const wanted = bannerLines + path.length;
	const roomy = layOutBoards(rules, room, needed + wanted, theme, labels);
	const boards = roomy.fit.isWhole ? roomy : layOutBoards(rules, room, needed, theme, labels);

	// The caption takes the place of the fleet panels.
	const spare = room.height - boards.fit.height - 1 - needed;
	const bannerRoom = {width, height: spare > wanted ? spare - path.length : spare};
	const banner = resultBanner(outcomeOf(state), bannerRoom, theme);
	const shownPath = banner.length + path.length <= spare ? path : [];
	const blanks = spare - banner.length - shownPath.length;
	const [first, second, third] = [1, 2, 3].map(nth => (blanks >= nth ? [''] : []));
	return {
		above: [...banner, ...first, headlineOf(content, width, theme), ...third],
		boards: {...boards, panelHeight: 0},
		below: [captionOf(content, boards, theme), ...second, ...notes, ...shownPath],
	};
}
