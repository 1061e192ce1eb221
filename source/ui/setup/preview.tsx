// The preview of a game: its board with one layout of its fleet, and whether the fleet fits.
import type {ReactElement} from 'react';
import {Board} from '../../engine/board.js';
import type {Rules} from '../../engine/rules.js';
import {boardLabelling, fitGrid} from '../components/grid/fit.js';
import {Grid} from '../components/grid/grid.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {BoardTiles} from '../game/board/board-tiles.js';
import {useSettings} from '../shell/use-settings.js';
import type {LayoutSearch} from './use-fleet-layout.js';

type Props = {readonly rules: Rules; readonly layout: LayoutSearch; readonly room: Room};

/** The narrowest room in which a preview is worth drawing. */
export const minPreviewWidth = 26;

/** The board, which is empty while no layout is known. */
export function Preview({rules, layout, room}: Props): ReactElement {
	const theme = useTheme();
	const {labels = 'letters'} = useSettings();
	const fleet = layout.status === 'fits' ? layout.fleet : undefined;
	const board = Board.empty(fleet?.rules ?? rules);
	const {config} = board.rules;
	const tiles = new BoardTiles({board, fleet}, theme);
	return (
		<Grid
			fit={fitGrid(config, room, {...boardLabelling(labels), hasTitle: false})}
			tileAt={square => tiles.tileAt(square)}
		/>
	);
}

/** A styled sentence on why the game cannot start yet, if it cannot. */
export function describeObstacle(layout: LayoutSearch, {paint, glyphs}: Theme): string | undefined {
	switch (layout.status) {
		case 'fits':
			return undefined;
		case 'searching':
			return paint.muted(`A tight fleet. Looking for a layout${glyphs.ellipsis}`);
		case 'no-room':
			return paint.bad(`No room: ${layout.cause}.`);
	}
}
