// How the firing screen shares the window between the boards, the log, and the coach or the chat.
import type {Labels} from '../../../engine/labels.js';
import type {MatchState} from '../../../match/match.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {isTall, layOutBoards, type BoardsLayout} from '../board/boards.js';
import {logLines} from '../log.js';
import {useChatLines} from '../use-chat-lines.js';

type FiringLayout = {
	readonly layout: BoardsLayout;
	/** Everything between the boards and the status line. */
	readonly lines: readonly string[];
};

const longestLog = 5;
const longestChat = 5;

/** With so many lines under the boards, a blank one goes above the status line; and another above the log. */
const roomForGaps = {status: 5, log: 7};

/** The boards leave room for three lines of log, or four of a salvo's. A short window has only one. */
export function useFiringLayout(
	state: MatchState,
	labels: Labels,
	coachLine: string | undefined,
): FiringLayout {
	const theme = useTheme();
	const room = useRoom();
	const {rules} = state.view;
	const hasChat = useChatLines(room.width, 1).length > 0;
	const textLines = isTall(room)
		? (rules.turns === 'salvo' ? 6 : 5) + Number(hasChat)
		: 2 + Number(coachLine !== undefined || hasChat);
	const layout = layOutBoards(rules, room, textLines, theme, labels);
	const {spare} = layout;
	const keptFromChat = isTall(room) ? Math.max(3, spare >> 1) : 2;
	const chat = useChatLines(room.width, Math.min(longestChat, spare - keptFromChat));

	const notes = coachLine === undefined ? chat : [theme.paint.good(coachLine)];
	const above = spare - chat.length >= roomForGaps.log ? [''] : [];
	const below = notes.length === 0 && spare >= roomForGaps.status ? [''] : notes;
	const height = Math.min(longestLog, spare - above.length - below.length - 1);
	const log = logLines(state, labels, {width: room.width, height}, theme);
	return {layout, lines: [...above, ...log, ...below]};
}
