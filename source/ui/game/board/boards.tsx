// Both players' boards, each always on its own side; or one at a time where they do not fit.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {Board} from '../../../engine/board.js';
import type {Labels} from '../../../engine/labels.js';
import {opponentOf, type Pair, type Player} from '../../../engine/player.js';
import type {Rules} from '../../../engine/rules.js';
import {boardLabelling, fitGrid, type Fit} from '../../components/grid/fit.js';
import {Lines} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import {isTall, type Room} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {padEnd, widthOf} from '../../terminal/width.js';
import {fleetPanel} from './fleet-panel.js';
import {PlayerBoard, type ShownBoard} from './player-board.js';
import {shotList} from './shot-list.js';

export type BoardsLayout = {
	readonly room: Room;
	readonly labels: Labels;
	readonly fit: Fit;
	readonly isSideBySide: boolean;
	/** The columns left of the first board, and from there to the second or to a panel beside it. */
	readonly margin: number;
	readonly pitch: number;
	/** The room for the list of ships. A board that is alone has its lists beside it, if they fit there. */
	readonly panel: Room;
	readonly isPanelBeside: boolean;
	/** Whether there is a blank line above the boards, and another below. */
	readonly isSpaced: boolean;
	/** The lines that are left for the lists of shots and the screen's own text. */
	readonly spare: number;
};

type Props = {
	readonly layout: BoardsLayout;
	readonly names: Pair<string>;
	readonly boards: Pair<ShownBoard>;
	/** Whose board is on the left, if not player 1's. */
	readonly left?: Player | undefined;
	/** Whose board the keys act on. */
	readonly active?: Player | undefined;
	/** Whose board is shown when only one fits. */
	readonly only: Player;
	/** How many of the spare lines list each board's shots. */
	readonly shotLines?: number;
	/** The lines that end a panel beside the board. The lists give way to them. */
	readonly text?: readonly string[];
};

const narrowestPair = 76;
const gap = {least: 2, most: 8};
const panelWidth = {least: 26, usual: 32};
const tallestPanel = 5;
/** The lines under the boards that they shrink for, if they can stay whole; and the most that are used. */
const spareLines = {wanted: 5, usual: 9, most: 11};
/** The lines for shots in a panel beside a board. */
const shotsBeside = 6;
const shotsWithoutGap = 3;

/** The boards' squares, as large as leave these lines free; and whether two boards fit. */
function fitBoards(
	{config}: Rules,
	room: Room,
	lines: number,
	labels: Labels,
	isAlone: boolean,
): Pick<BoardsLayout, 'fit' | 'isSideBySide' | 'isPanelBeside'> {
	/** A board in this room. */
	function fitIn(width: number, height: number): Fit {
		return fitGrid(config, {width, height}, boardLabelling(labels));
	}

	/** A board with its lists under it. */
	function fitAbove(width: number): Fit {
		const roomy = fitIn(
			width,
			room.height - 1 - Math.max(lines, lines > 0 && isTall(room) ? spareLines.wanted : 0),
		);
		const tight = fitIn(width, room.height - 1 - lines);
		return tight.isWhole && !roomy.isWhole ? tight : roomy;
	}

	const pair = fitAbove((room.width - gap.least) >> 1);
	const single = fitAbove(room.width);
	const isBetterAlone =
		pair.visible.columns < config.columns && single.visible.columns === config.columns;
	if (!isAlone && room.width >= narrowestPair && !isBetterAlone)
		return {fit: pair, isSideBySide: true, isPanelBeside: false};
	const beside = fitIn(room.width - gap.least - panelWidth.least, room.height - lines);
	const isPanelBeside =
		beside.visible.columns === config.columns && beside.height > 2 * shotsBeside - 2;
	return {fit: isPanelBeside ? beside : single, isSideBySide: false, isPanelBeside};
}

/**
 * Shares the room between the boards, their lists, and at least `textLines` lines of text. With
 * `isAlone`, there is one board however wide the room is.
 */
export function layOutBoards(
	rules: Rules,
	room: Room,
	textLines: number,
	theme: Theme,
	labels: Labels,
	isAlone = false,
): BoardsLayout {
	const fitted = fitBoards(rules, room, textLines, labels, isAlone);
	const {fit, isSideBySide, isPanelBeside} = fitted;
	const column = Math.min(room.width, Math.max(fit.width, panelWidth.usual));
	const pitch = isSideBySide
		? Math.min(room.width >> 1, column + gap.most)
		: isPanelBeside
			? fit.width + gap.least
			: 0;
	const margin = Math.max(
		0,
		(room.width - pitch - (isPanelBeside ? panelWidth.usual : column)) >> 1,
	);
	const width = Math.min(isSideBySide ? pitch : room.width, room.width - margin - pitch) - fit.left;
	const below = room.height - fit.height;
	// Under large squares, the ships' names are worth a line of shots.
	const least = fit.tile.height > 2 && below - textLines > 2 ? 2 : 1;
	const height = isPanelBeside
		? fit.height - fit.top - Math.min(shotsBeside, fit.height >> 2)
		: Math.max(least, Math.min(tallestPanel, below - spareLines.usual));
	const panel = {width, height: fleetPanel(Board.empty(rules), {width, height}, theme).length};
	const free = below - (isPanelBeside ? 0 : panel.height);
	const isSpaced = free - 2 > Math.max(textLines, spareLines.wanted);
	const spare = Math.min(Math.max(spareLines.most, textLines), isSpaced ? free - 2 : free);
	return {...fitted, room, labels, margin, pitch, panel, isSpaced, spare};
}

/** A line with each text set left under its board's squares. If the second does not fit there, it follows the first. */
export function underBoards(
	{room, fit, margin, pitch, isSideBySide}: BoardsLayout,
	left: string,
	right = '',
): string {
	const start = margin + fit.left;
	const first = left === '' || right === '' ? left : left + ' '.repeat(gap.least);
	const hasColumn = isSideBySide && right !== '' && start + pitch + widthOf(right) <= room.width;
	const line = padEnd(first, hasColumn ? pitch : 0) + right;
	return ' '.repeat(Math.max(0, Math.min(start, room.width - widthOf(line)))) + line;
}

/** A block of lines, set left under the first board's squares, or as near as its longest line allows. */
export function underFirstBoard(
	{room, fit, margin}: BoardsLayout,
	lines: readonly string[],
): string[] {
	const indent = Math.min(margin + fit.left, room.width - Math.max(...lines.map(widthOf)));
	return lines.map(line => ' '.repeat(Math.max(0, indent)) + line);
}

/** Exactly this many lines. */
export function padLines(lines: readonly string[], length: number): string[] {
	return Array.from({length}, (_, y) => lines.at(y) ?? '');
}

/** Draws each board with its ships and its last shots, across the layout's room. */
export function Boards({
	layout,
	names,
	boards,
	left = 0,
	active,
	only,
	shotLines,
	text = [],
}: Props): ReactElement {
	const theme = useTheme();
	const {room, labels, fit, isSideBySide, margin, pitch, panel, isPanelBeside, isSpaced} = layout;
	const space = Number(isSpaced);
	// A blank line parts the ships from the shots, where there is one to spare.
	const parting = Number(isPanelBeside || (shotLines ?? 0) > shotsWithoutGap);
	const listLines = fit.height - fit.top - text.length;
	const shipLines = isPanelBeside ? Math.min(panel.height, listLines) : panel.height;
	const shotRoom = {
		width: panel.width,
		height: isPanelBeside
			? Math.max(0, Math.min(shotsBeside, listLines - shipLines - 1))
			: (shotLines ?? 0) - parting,
	};

	/** A board's ships, its shots, and then the text. */
	function listsOf(shown: ShownBoard): string[] {
		const ships = fleetPanel(shown.board, {...panel, height: shipLines}, theme);
		const shots = shotLines === undefined ? [] : shotList(shown, labels, shotRoom, theme);
		const lists = [...padLines(ships, shipLines + parting), ...padLines(shots, shotRoom.height)];
		return [...(isPanelBeside ? lists.slice(0, listLines) : lists), ...text];
	}

	return (
		<Box width={room.width} paddingLeft={margin} paddingTop={space} flexShrink={0}>
			{(isSideBySide ? [left, opponentOf(left)] : [only]).map(player => (
				<Box
					key={player}
					flexDirection={isPanelBeside ? 'row' : 'column'}
					minWidth={pitch}
					flexShrink={0}
				>
					<PlayerBoard
						shown={boards[player]}
						owner={names[player]}
						fit={fit}
						isActive={player === active}
					/>
					<Box
						marginLeft={fit.left + (isPanelBeside ? gap.least : 0)}
						marginTop={isPanelBeside ? fit.top : space}
					>
						<Lines
							lines={listsOf(boards[player])}
							width={panel.width}
							height={
								isPanelBeside
									? fit.height - fit.top + space + (shotLines ?? 0)
									: panel.height + (shotLines ?? 0)
							}
						/>
					</Box>
				</Box>
			))}
		</Box>
	);
}
