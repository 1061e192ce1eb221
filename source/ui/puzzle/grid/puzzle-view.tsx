// Draws a puzzle's grid with its highlights, and the fleet and text that go with it.
import {Box} from 'ink';
import {useState, type ReactElement, type ReactNode} from 'react';
import type {Square} from '../../../common/square.js';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import type {Fit} from '../../components/grid/fit.js';
import {Grid} from '../../components/grid/grid.js';
import {Lines} from '../../components/lines.js';
import {useTheme} from '../../components/use-theme.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {fleetLines} from './fleet-lines.js';
import {gap, type PuzzleLayout} from './puzzle-layout.js';
import type {Highlights} from '../../../solitaire/play/message.js';
import {PuzzlePainter, shownAttempt} from './puzzle-painter.js';

/** What draws a grid's squares and counts. */
export type Painter = Pick<PuzzlePainter, 'tileAt' | 'countOf'>;

type GridProps = {
	/** Draws the grid in place of the attempt, which then gives only the list of ships. */
	readonly painter?: Painter;
	readonly attempt: Attempt;
	readonly cursor?: Square | undefined;
	readonly highlights?: Highlights;
	readonly onMouse?: ((square: Square | undefined, event: MouseEvent) => void) | undefined;
};

/** Draws the grid. It scrolls to the highlighted squares, until the cursor moves. */
export function PuzzleGrid({
	attempt,
	highlights = {},
	painter: own,
	...props
}: GridProps & {readonly fit: Fit}): ReactElement {
	const painter = new PuzzlePainter(attempt, highlights, useTheme());
	const {wrong, clash, decided, basis, supposed} = highlights;
	const [marked, lastSupposed] = [decided, supposed?.slice(-1)].map(marks =>
		marks?.map(({square}) => square),
	);
	const subject = [wrong, clash, marked, basis, lastSupposed].find(squares => squares?.length);
	const focus = subject?.at(0);
	const [shown, setShown] = useState({focus, cursor: props.cursor});
	if (shown.focus !== focus) setShown({focus, cursor: props.cursor});
	const isFollowing = shown.cursor === props.cursor;
	return (
		<Grid
			{...props}
			focus={isFollowing ? focus : undefined}
			reach={isFollowing ? subject?.at(-1) : undefined}
			tileAt={square => (own ?? painter).tileAt(square, props.fit.tile)}
			isLit={subject && ((kind, index) => painter.isLit(kind, index))}
			countOf={(kind, index) => (own ?? painter).countOf(kind, index)}
		/>
	);
}

/** Draws the grid and the fleet, with the children in the layout's room for text. */
export function PuzzleView({
	layout: {fit, area, isBeside, fleetRoom, fleetHeight, textRoom},
	children,
	...grid
}: GridProps & {readonly layout: PuzzleLayout; readonly children: ReactNode}): ReactElement {
	const theme = useTheme();
	const ships = fleetLines(shownAttempt(grid.attempt, grid.highlights ?? {}), fleetRoom, theme);
	const fleet = isBeside ? ['', ...ships] : ships;
	return (
		<Box
			flexDirection={isBeside ? 'row' : 'column'}
			alignItems={isBeside ? 'flex-start' : 'center'}
			columnGap={gap}
			flexShrink={0}
		>
			<Box
				width={area.width}
				height={area.height}
				justifyContent="center"
				alignItems="center"
				flexShrink={0}
			>
				<PuzzleGrid {...grid} fit={fit} />
			</Box>
			<Box
				flexDirection="column"
				width={textRoom.width}
				height={fleetHeight + textRoom.height}
				flexShrink={0}
			>
				<Lines lines={fleet} width={textRoom.width} height={fleetHeight} />
				{children}
			</Box>
		</Box>
	);
}
