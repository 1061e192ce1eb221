// The text of the game-over screen, and how it shares the window with the boards.
import type {Labels} from '../../../engine/labels.js';
import {opponentOf, type Player} from '../../../engine/player.js';
import type {MatchState} from '../../../match/match.js';
import {seatName} from '../../../match/seat.js';
import {wrap} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {clip, flow, widthOf} from '../../terminal/width.js';
import {
	layOutBoards,
	padLines,
	underBoards,
	underFirstBoard,
	type BoardsLayout,
} from '../board/boards.js';
import {describeVolley} from '../news.js';
import {describeAids, describeShooting} from './game-summary.js';
import {resultBanner} from './result-banner.js';

type Content = {
	readonly state: MatchState;
	readonly labels: Labels;
	/** Styled sentences, and styled lines of chat. */
	readonly news: readonly string[];
	readonly chat: readonly string[];
	/** Whose board is shown when only one fits. */
	readonly shown: Player;
};

type GameOverLayout = {readonly boards: BoardsLayout; readonly lines: readonly string[]};

const longestCaptionName = 18;
/** The lines that a network game keeps for its news and chat, which come and go. */
const networkLines = 3;

/** Who won, and how if there is room for it. */
function headlineOf({state, labels}: Content, width: number, theme: Theme): string {
	const {view, names} = state;
	const won = theme.paint.accent(
		`${clip(names[view.turn], width - 5, theme.glyphs.ellipsis)} won!`,
	);
	const last = view.recent.at(-1);
	const ending =
		last && view.forfeit === undefined && !view.isResigned
			? describeVolley(state, last, labels, width - widthOf(won) - 2, theme)
			: `${names[opponentOf(view.turn)]} ${view.isResigned ? 'resigned' : 'forfeited'}.`;
	return widthOf(`${won}  ${ending}`) <= width ? `${won}  ${ending}` : won;
}

/** The news and any aids that were used, in up to a quarter of the room. */
function notesOf({state, news}: Content, {width, height}: Room, {paint}: Theme): string[] {
	const {forfeit} = state.view;
	const sentences = [...news, ...describeAids(state).map(text => paint.muted(text))];
	// The details of a forfeit each keep their own line.
	const lines =
		forfeit === undefined ? flow(sentences, width, ' ') : [paint.bad(forfeit), ...sentences];
	return lines.flatMap(line => wrap(line, width)).slice(0, height >> 2);
}

/** Each player's shots and accuracy, under the board that they fired at. */
function captionOf({state, shown}: Content, layout: BoardsLayout, theme: Theme): string {
	const left = state.viewer ?? 0;
	const [first, second] = (layout.isSideBySide ? [left, opponentOf(left)] : [shown]).map(owner => {
		const shooter = opponentOf(owner);
		const seat = state.seats[shooter];
		const name = seat.kind === 'computer' ? seatName(seat) : state.names[shooter];
		return `${clip(name, longestCaptionName, theme.glyphs.ellipsis)}: ${theme.paint.muted(describeShooting(state, shooter))}`;
	});
	return underBoards(layout, first, second);
}

/**
 * The caption takes the place of the lists of ships, so the boards stay where they were in play unless
 * the notes need more room. The banner and blank lines are shown while room lasts.
 */
export function layOutGameOver(content: Content, room: Room, theme: Theme): GameOverLayout {
	const {state, labels, chat} = content;
	const {view, viewer, seats} = state;
	const isNetwork = seats.some(({kind}) => kind === 'remote');
	const notes = notesOf(content, room, theme);
	const boards = layOutBoards(
		view.rules,
		room,
		2 + (isNetwork ? networkLines : notes.length),
		theme,
		labels,
	);
	const {isPanelBeside, panel} = boards;
	const height = boards.spare + (isPanelBeside ? 0 : panel.height);
	const text = [headlineOf(content, room.width, theme), ...notes, ...chat].slice(0, height - 1);
	// It is a defeat only for a loser who has the screen to themselves.
	const banner = resultBanner(viewer !== opponentOf(view.turn), theme);
	const free = height - 1 - text.length;
	const shown = free >= banner.length ? banner : [];
	const block = [...(free > shown.length ? [''] : []), ...shown, ...text];
	const lines = [captionOf(content, boards, theme), ...underFirstBoard(boards, block)];
	return {
		boards: isPanelBeside ? boards : {...boards, panel: {...panel, height: 0}},
		lines: padLines(lines, height),
	};
}
