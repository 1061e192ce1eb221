// A board or a puzzle on the screen. It scrolls with its cursor, and its numbers stay in sight.
import type {ReactElement} from 'react';
import {isInside, type Square} from '../../../common/square.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {Canvas} from '../canvas.js';
import {useMouse} from '../use-mouse.js';
import {useScroll} from '../use-scroll.js';
import {useTheme} from '../use-theme.js';
import {GridLines, type Picture} from './lines.js';

type Props = Picture & {
	/** The square to keep in sight, if not the cursor's. */
	readonly focus?: Square | undefined;
	/** A square below or right of the focus, to keep in sight too if there is room. */
	readonly reach?: Square | undefined;
	/** Called for each mouse event, with the square under the mouse, if any. */
	readonly onMouse?: ((square: Square | undefined, event: MouseEvent) => void) | undefined;
};

/** Draws the grid at exactly the size of its `fit`. */
export function Grid({focus, reach, onMouse, ...picture}: Props): ReactElement {
	const theme = useTheme();
	const {width, height, size, visible, tile, left, top} = picture.fit;
	const {row, column} = focus ?? picture.cursor ?? {row: 0, column: 0};
	const first = {
		row: useScroll(row, visible.rows, size.rows, reach?.row),
		column: useScroll(column, visible.columns, size.columns, reach?.column),
	};
	const box = useMouse(
		onMouse &&
			(event => {
				const seen = {
					row: Math.floor((event.y - top) / tile.height),
					column: Math.floor((event.x - left) / tile.width),
				};
				const square = {row: first.row + seen.row, column: first.column + seen.column};
				onMouse(isInside(seen, visible) ? square : undefined, event);
			}),
	);
	const lines = new GridLines(picture, first, theme);
	return <Canvas ref={box} width={width} height={height} lineAt={y => lines.lineAt(y)} />;
}
