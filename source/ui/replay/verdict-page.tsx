// The replay's first page: the verdict, beside the board of one of the shots that mattered most.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {opponentOf} from '../../engine/player.js';
import {Lines} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Boards, layOutBoards} from '../game/board/boards.js';
import type {ShownBoard} from '../game/board/player-board.js';
import {lossChart} from './loss-chart.js';
import {boardAfterShot, type ReplayData} from './replay-data.js';
import {verdictLines} from './verdict-lines.js';

type Props = {
	readonly replay: ReplayData;
	/** The index of the shot to show. Without one, the loser's board is shown as the game ended. */
	readonly chosen: number | undefined;
};

const gap = 3;
const narrowestText = 38;
const widestText = 66;
const narrowestWithBoard = 70;
const chartHeight = 3;
const shortestWithChart = 20;

/** Draws the verdict, with the board and the chart where there is room for them. */
export function VerdictPage({replay, chosen}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const {recording, review, labels} = replay;
	const {names, view, shots, winner} = recording;
	const hasChart = shots.length > 0 && room.height >= shortestWithChart;
	const height = room.height - (hasChart ? chartHeight : 0);
	const boardRoom = {width: Math.min(room.width >> 1, room.width - gap - narrowestText), height};
	const layout = {...layOutBoards(view.rules, boardRoom, 0, theme, labels), isSideBySide: false};
	const hasBoard = shots.length > 0 && room.width >= narrowestWithBoard;
	const width = Math.min(widestText, room.width - (hasBoard ? layout.fit.width + gap : 0));

	const target = opponentOf(chosen === undefined ? winner : shots[chosen].player);
	const shown: ShownBoard =
		chosen === undefined
			? {board: view.boards[target], fleet: view.fleets[target]}
			: boardAfterShot(replay, chosen);
	// On a board that scrolls, the better square is the one to keep in sight.
	const focused = {...shown, focus: shown.suggested?.at(0)};
	const chart = review ? lossChart(review, {names, width: room.width, current: chosen}, theme) : [];
	return (
		<>
			<Box columnGap={gap} alignItems="center" flexShrink={0}>
				<Lines lines={verdictLines(replay, {width, height}, chosen, theme)} width={width} />
				{hasBoard && (
					<Boards layout={layout} names={names} boards={[focused, focused]} only={target} />
				)}
			</Box>
			{hasChart && (
				<Lines lines={['', ...chart]} width={room.width} height={chartHeight} isCentred />
			)}
		</>
	);
}
