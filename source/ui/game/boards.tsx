// Both players' waters, each always on its own side; or one at a time where they do not fit.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Square} from '../../common/square.js';
import {Board} from '../../engine/board.js';
import type {Labels} from '../../engine/labels.js';
import {players, type Pair, type Player} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {describeHouseRules} from '../../engine/sentences.js';
import {boardLabelling, fitGrid, type Fit} from '../components/grid/fit.js';
import {Grid} from '../components/grid/grid.js';
import {Lines} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {clip} from '../terminal/width.js';
import {BoardCells, type BoardContent} from './board-cells.js';
import {fleetPanel} from './fleet-panel.js';

export type BoardsLayout = {
	readonly fit: Fit;
	readonly isSideBySide: boolean;
	readonly panelHeight: number;
	/** The lines that are left for the screen's own words. */
	readonly spare: number;
};

export type ShownBoard = BoardContent & {
	/** What to keep in sight, if not the cursor or the newest shot. */
	readonly focus?: Square | undefined;
	readonly onClick?: ((square: Square) => void) | undefined;
};

type Props = {
	readonly layout: BoardsLayout;
	readonly names: Pair<string>;
	readonly boards: Pair<ShownBoard>;
	/** Whose waters have the heavy frame. */
	readonly active?: Player | undefined;
	/** Whose waters are shown when only one fits. */
	readonly only: Player;
};

const gap = 2;
const narrowestPair = 76;
const tallestPanel = 4;

/** A game's config and house rules, for a page's header. */
export function gameTitle(rules: Rules, {glyphs}: Theme): string {
	const {name, rows, columns} = rules.config;
	return [name, `${rows} ${glyphs.times} ${columns}`, ...describeHouseRules(rules)].join(', ');
}

/** The title of a player's waters. A long name gives way. */
export function watersTitle(name: string, fit: Fit, {glyphs}: Theme): string {
	return `${clip(name, Math.max(4, fit.width - 15), glyphs.ellipsis)}'s waters`;
}

/** Shares the room between the boards, their fleets, and at least `words` lines of text. */
export function layOutBoards(
	rules: Rules,
	room: Room,
	words: number,
	theme: Theme,
	labels: Labels = 'numbers',
): BoardsLayout {
	const {config} = rules;
	const height = room.height - words - 1;
	const pair = fitGrid(config, {width: (room.width - gap) >> 1, height}, boardLabelling(labels));
	const single = fitGrid(config, {width: room.width, height}, boardLabelling(labels));
	const isBetterAlone =
		pair.visible.columns < config.columns && single.visible.columns === config.columns;
	const isSideBySide = room.width >= narrowestPair && !isBetterAlone;
	const fit = isSideBySide ? pair : single;
	const panelRoom = {
		width: fit.width,
		height: Math.min(tallestPanel, 1 + ((height - fit.height + 1) >> 1)),
	};
	const panelHeight = fleetPanel(Board.empty(rules), panelRoom, theme).length;
	return {fit, isSideBySide, panelHeight, spare: room.height - fit.height - panelHeight};
}

/** Each board with its fleet's damage under it. */
export function Boards({
	layout: {fit, isSideBySide, panelHeight},
	names,
	boards,
	active,
	only,
}: Props): ReactElement {
	const theme = useTheme();
	return (
		<Box columnGap={gap} flexShrink={0}>
			{(isSideBySide ? players : [only]).map(player => {
				const {board, cursor, focus, newest, onClick} = boards[player];
				const painter = new BoardCells(boards[player], theme);
				const panel = {width: fit.width, height: panelHeight};
				return (
					<Box key={player} flexDirection="column">
						<Grid
							fit={fit}
							title={watersTitle(names[player], fit, theme)}
							isActive={player === active}
							cellAt={square => painter.cellAt(square)}
							cursor={cursor}
							focus={focus ?? cursor ?? newest?.at(-1)}
							onMouse={
								onClick &&
								((square, {action, button}) => {
									if (square && action === 'press' && button === 'left') onClick(square);
								})
							}
						/>
						<Lines lines={fleetPanel(board, panel, theme)} {...panel} isCentred />
					</Box>
				);
			})}
		</Box>
	);
}
