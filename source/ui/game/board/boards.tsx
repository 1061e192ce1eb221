// Both players' boards, each always on its own side; or one at a time where they do not fit.
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {Board} from '../../../engine/board.js';
import type {Labels} from '../../../engine/labels.js';
import {opponentOf, type Pair, type Player} from '../../../engine/player.js';
import type {Rules} from '../../../engine/rules.js';
import {describeHouseRules} from '../../../engine/sentences.js';
import {boardLabelling, fitGrid, type Fit} from '../../components/grid/fit.js';
import {Lines} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {fleetPanel} from './fleet-panel.js';
import {PlayerBoard, type ShownBoard} from './player-board.js';

export type BoardsLayout = {
	readonly fit: Fit;
	readonly isSideBySide: boolean;
	/** The lines under each board. */
	readonly panelHeight: number;
	/** The lines that are left for the screen's own text. */
	readonly spare: number;
};

type Props = {
	readonly layout: BoardsLayout;
	readonly names: Pair<string>;
	readonly boards: Pair<ShownBoard>;
	/** Whose board is on the left, if not player 1's. */
	readonly left?: Player | undefined;
	/** Whose board has the heavy frame. */
	readonly active?: Player | undefined;
	/** Whose board is shown when only one fits. */
	readonly only: Player;
};

const gap = 2;
const narrowestPair = 76;
const tallestPanel = 5;

/** A game's config and house rules, for a page's header. */
export function gameTitle(rules: Rules, {glyphs}: Theme): string {
	const {name, rows, columns} = rules.config;
	return [name, `${rows} ${glyphs.times} ${columns}`, ...describeHouseRules(rules)].join(', ');
}

/** Shares the room between the boards, their fleet panels, and at least `textLines` lines of text. */
export function layOutBoards(
	rules: Rules,
	room: Room,
	textLines: number,
	theme: Theme,
	labels: Labels,
): BoardsLayout {
	const {config} = rules;
	const height = room.height - textLines - 1;
	const pair = fitGrid(config, {width: (room.width - gap) >> 1, height}, boardLabelling(labels));
	const single = fitGrid(config, {width: room.width, height}, boardLabelling(labels));
	const isBetterAlone =
		pair.visible.columns < config.columns && single.visible.columns === config.columns;
	const isSideBySide = room.width >= narrowestPair && !isBetterAlone;
	const fit = isSideBySide ? pair : single;
	const panelRoom = {
		width: fit.width,
		height: Math.max(1, Math.min(tallestPanel, 1 + height - fit.height)),
	};
	const panelHeight = fleetPanel(Board.empty(rules), panelRoom, theme).length;
	return {fit, isSideBySide, panelHeight, spare: room.height - fit.height - panelHeight};
}

/** Draws each board with its fleet panel under it. */
export function Boards({layout, names, boards, left = 0, active, only}: Props): ReactElement {
	const theme = useTheme();
	const {fit, isSideBySide, panelHeight} = layout;
	const panel = {width: fit.width, height: panelHeight};
	return (
		<Box columnGap={gap} flexShrink={0}>
			{(isSideBySide ? [left, opponentOf(left)] : [only]).map(player => (
				<Box key={player} flexDirection="column">
					<PlayerBoard
						shown={boards[player]}
						owner={names[player]}
						fit={fit}
						isActive={player === active}
					/>
					<Lines lines={fleetPanel(boards[player].board, panel, theme)} {...panel} isCentred />
				</Box>
			))}
		</Box>
	);
}
