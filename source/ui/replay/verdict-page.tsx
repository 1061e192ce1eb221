// The replay's first page: the verdict, beside the board of the shot or the fleet that it explains.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {opponentOf, type Player} from '../../engine/player.js';
import {Lines} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Boards, layOutBoards} from '../game/board/boards.js';
import type {ShownBoard} from '../game/board/player-board.js';
import {lossChart} from './loss-chart.js';
import {boardAfterShot, shotOf, type ReplayData, type Topic} from './replay-data.js';
import {explanationLines, verdictLines} from './verdict-lines.js';

type Props = {
	readonly replay: ReplayData;
	/** Missing until the review is made, and when it has none. */
	readonly chosen: Topic | undefined;
};

const gap = 3;
const boardShare = 0.6;
const narrowestText = 38;
const widestText = 66;
const narrowestWithBoard = 70;
const chartHeight = 3;
const explanationHeight = 3;
const shortestWithChart = 20;

/** A topic's board and its owner: a shot as it landed, or a fleet. Without a topic, the loser's board at the end. */
function boardFor(replay: ReplayData, topic: Topic | undefined): [Player, ShownBoard] {
	const {recording} = replay;
	const {view, shots, winner} = recording;
	if (topic?.shot !== undefined) {
		const shown = boardAfterShot(replay, topic.shot);
		// On a board that scrolls, the better square is the one to keep in sight.
		return [opponentOf(shots[topic.shot].player), {...shown, focus: shown.suggested?.at(0)}];
	}
	const owner = topic?.fleet ?? (view.isHunt ? 1 : opponentOf(winner));
	const fleet = view.fleets[owner];
	const found = topic && shotOf(replay, topic);
	if (found !== undefined) return [owner, {...boardAfterShot(replay, found), fleet, suggested: []}];
	return [owner, {board: topic ? recording.boardAfter(owner, 0) : view.boards[owner], fleet}];
}

/** Draws the verdict, with the board and the chart where there is room for them. */
export function VerdictPage({replay, chosen}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const {recording, review, labels} = replay;
	const {names, view, shots} = recording;
	const hasChart = shots.length > 0 && room.height >= shortestWithChart;
	const height = room.height - explanationHeight - (hasChart ? chartHeight : 0);
	const boardRoom = {
		width: Math.min(Math.floor(room.width * boardShare), room.width - gap - narrowestText),
		height,
	};
	const layout = layOutBoards(view.rules, boardRoom, 0, theme, labels, true);
	const hasBoard = shots.length > 0 && room.width >= narrowestWithBoard;
	const width = Math.min(widestText, room.width - (hasBoard ? boardRoom.width + gap : 0));

	const [owner, shown] = boardFor(replay, chosen);
	const below = {
		width: hasBoard ? width + gap + boardRoom.width : width,
		height: explanationHeight,
	};
	const said = chosen ? explanationLines(replay, below, chosen, theme) : [];
	const chart = review
		? lossChart(review, {names, width: below.width, current: chosen?.shot}, theme)
		: [];
	return (
		<>
			<Box columnGap={gap} flexShrink={0}>
				<Lines lines={verdictLines(replay, {width, height}, chosen, theme)} width={width} />
				{hasBoard && <Boards layout={layout} names={names} boards={[shown, shown]} only={owner} />}
			</Box>
			<Lines lines={said.length < explanationHeight ? ['', ...said] : said} {...below} />
			{hasChart && <Lines lines={['', ...chart]} width={below.width} height={chartHeight} />}
		</>
	);
}
