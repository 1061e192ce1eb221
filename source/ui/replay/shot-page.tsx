// The replay's page for one shot: both boards with their fleets, and what the shot lost.
import {useMemo, type ReactElement} from 'react';
import {
	describeJudgement,
	describeLoss,
	describeReason,
} from '../../computer/review/review-sentences.js';
import {opponentOf, type Player} from '../../engine/player.js';
import {describeShot} from '../../engine/sentences.js';
import {Lines, wrap} from '../components/lines.js';
import {isTall, useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Boards, layOutBoards} from '../game/board/boards.js';
import type {ShownBoard} from '../game/board/player-board.js';
import {useJob} from '../shell/use-job.js';
import {lossChart} from './loss-chart.js';
import {boardAfterShot, waitingLine, type ReplayData} from './replay-data.js';

type Props = {
	readonly replay: ReplayData;
	readonly index: number;
	/** The seed of the heat map, if that is shown. */
	readonly heatSeed: number | undefined;
};

/** The shot, its judgement and the chart, with a gap above the shot and the chart. */
const mostTextLines = 7;
const judgementHeight = 2;
const narrowestText = 70;

/** Draws one shot. Its heat map is made in the worker, and shows the board as it was when the shot was chosen. */
export function ShotPage({replay, index, heatSeed}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const {recording, review, labels} = replay;
	const {names, view, shots} = recording;
	const {rules} = view;
	const {player, shot, taken, takenBeforeVolley} = shots[index];
	const target = opponentOf(player);
	const heatInput = useMemo(
		() =>
			heatSeed === undefined
				? undefined
				: {rules, seed: heatSeed, shots: view.boards[target].shots.slice(0, takenBeforeVolley)},
		[heatSeed, rules, view, target, takenBeforeVolley],
	);
	const heat = useJob('heat', heatInput).result;
	const reviewed = review?.shots[index];

	/** A player's board at this shot. */
	function shownBoard(owner: Player): ShownBoard {
		const fleet = view.fleets[owner];
		if (owner !== target) {
			const board = recording.boardAfter(owner, taken[owner]);
			return {board, fleet, focus: board.shots.at(-1)?.square};
		}
		if (!heat) return {...boardAfterShot(replay, index), fleet};
		return {
			board: recording.boardAfter(owner, takenBeforeVolley),
			heat: {...heat, shots: reviewed?.judgement ? [reviewed.judgement.best] : []},
			cursor: shot.square,
		};
	}

	/** What the review says of the shot. A narrow window has room only for the reason. */
	function judgementLines(width: number): string[] {
		if (!reviewed) return [waitingLine(replay, theme)];
		const marker = `${theme.glyphs.target} `;
		const versions = [describeJudgement, describeLoss].map(describe =>
			wrap(describe(reviewed, labels, marker), width),
		);
		const shortest = wrap(describeReason(reviewed, labels) ?? '', width);
		return versions.find(lines => lines.length <= judgementHeight) ?? shortest;
	}

	const layout = layOutBoards(
		rules,
		room,
		isTall(room) ? mostTextLines : 1 + judgementHeight,
		theme,
		labels,
		view.isHunt,
	);
	// The text starts under the first board, unless that leaves it too little room.
	const indent = Math.max(0, Math.min(layout.margin + layout.fit.left, room.width - narrowestText));
	const width = room.width - indent;
	const gap = layout.spare >= mostTextLines ? [''] : [];
	const said = describeShot(rules, names, player, shot, labels);
	const ending = index === shots.length - 1 && !view.isHunt ? ` ${recording.result}` : '';
	const lines = [
		...gap,
		theme.paint.strong(said + (recording.isPlayedOut ? ending : '')),
		...[...judgementLines(width), ''].slice(0, judgementHeight),
		...gap,
		...(review ? lossChart(review, {names, width, current: index}, theme) : []),
	];
	return (
		<>
			<Boards
				layout={layout}
				names={names}
				boards={[shownBoard(0), shownBoard(1)]}
				active={target}
				only={target}
			/>
			<Lines
				lines={lines.map(line => ' '.repeat(indent) + line)}
				width={room.width}
				height={Math.min(mostTextLines, layout.spare)}
			/>
		</>
	);
}
