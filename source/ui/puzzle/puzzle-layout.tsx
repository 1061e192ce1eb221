// Lays out a puzzle's grid with its fleet and text: beside it in a wide window, and else below.
import {Box} from 'ink';
import {useState, type ReactElement, type ReactNode} from 'react';
import type {Square} from '../../common/square.js';
import type {Attempt} from '../../solitaire/attempt.js';
import {fitGrid, type Fit} from '../components/grid/fit.js';
import {Grid} from '../components/grid/grid.js';
import {Lines} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import type {MouseEvent} from '../terminal/mouse.js';
import {fleetLines, PuzzlePainter, type Highlights} from './painter.js';

export type PuzzleLayout = {
	readonly fit: Fit;
	/** The area in which the grid is centred. */
	readonly area: Room;
	readonly isBeside: boolean;
	readonly fleet: readonly string[];
	/** The room that is left for text. */
	readonly textRoom: Room;
};

type GridProps = {
	readonly attempt: Attempt;
	readonly title: string;
	readonly cursor?: Square | undefined;
	readonly highlights?: Highlights;
	readonly onMouse?: ((square: Square | undefined, event: MouseEvent) => void) | undefined;
};

export const puzzleLabelling = {firstNumber: 1, hasCounts: true} as const;

const gap = 2;
export const narrowestSide = 28;
const widestSide = 46;
const narrowestPair = 72;
const shortestSide = 18;
/** The classic grid at its usual size, and at its largest. */
const fixedGrid = {narrowest: 41, width: 81, height: 34};

/** Divides the room between the grid, the fleet and the text. Text below gets at least `lines` lines. */
export function layOutPuzzle(
	attempt: Attempt,
	room: Room,
	lines: number,
	theme: Theme,
): PuzzleLayout {
	const {puzzle} = attempt;
	if (room.width >= narrowestPair) {
		const fit = fitGrid(
			puzzle,
			{...room, width: room.width - gap - narrowestSide},
			puzzleLabelling,
		);
		const width = Math.min(widestSide, room.width - gap - fit.width);
		const height = Math.min(room.height, Math.max(shortestSide, fit.height));
		const fleet = [
			theme.paint.accent('Fleet'),
			...fleetLines(attempt, {width, height: Math.floor(height / 3)}, theme),
			'',
		];
		return {
			fit,
			area: fit,
			isBeside: true,
			fleet,
			textRoom: {width, height: height - fleet.length},
		};
	}
	const {width} = room;
	const fleet = fleetLines(attempt, {width, height: 2}, theme);
	const fit = fitGrid(puzzle, {width, height: room.height - fleet.length - lines}, puzzleLabelling);
	return {
		fit,
		area: fit,
		isBeside: false,
		fleet,
		textRoom: {width, height: room.height - fleet.length - fit.height},
	};
}

/** A layout whose text stays in one place while the puzzle's size and fleet change. */
export function layOutFixedPuzzle(
	attempt: Attempt,
	room: Room,
	lines: number,
	theme: Theme,
): PuzzleLayout {
	const isBeside = room.width >= narrowestPair;
	const width = isBeside
		? Math.min(widestSide, room.width - gap - fixedGrid.narrowest)
		: room.width;
	const fleetHeight = isBeside ? 7 : 1;
	const area = isBeside
		? {
				width: Math.min(fixedGrid.width, room.width - gap - width),
				height: Math.min(fixedGrid.height, room.height),
			}
		: {width, height: room.height - fleetHeight - lines};
	const ships = fleetLines(attempt, {width, height: Math.max(1, fleetHeight - 2)}, theme);
	if (isBeside) ships.unshift(theme.paint.accent('Fleet'));
	return {
		fit: fitGrid(attempt.puzzle, area, puzzleLabelling),
		area,
		isBeside,
		fleet: Array.from({length: fleetHeight}, (_, index) => ships.at(index) ?? ''),
		textRoom: {width, height: isBeside ? area.height - fleetHeight : lines},
	};
}

/** Draws the grid. It scrolls to the highlighted squares, until the cursor moves. */
export function PuzzleGrid({
	attempt,
	highlights = {},
	...props
}: GridProps & {readonly fit: Fit}): ReactElement {
	const painter = new PuzzlePainter(attempt, highlights, useTheme());
	const {wrong, decided, lit, supposed} = highlights;
	const subject = wrong ?? decided ?? lit ?? supposed?.slice(-1).map(({square}) => square);
	const focus = subject?.at(0);
	const [shown, setShown] = useState({focus, cursor: props.cursor});
	if (shown.focus !== focus) setShown({focus, cursor: props.cursor});
	const isFollowing = shown.cursor === props.cursor;
	return (
		<Grid
			{...props}
			isActive={props.cursor !== undefined}
			focus={isFollowing ? focus : undefined}
			reach={isFollowing ? subject?.at(-1) : undefined}
			cellAt={square => painter.cellAt(square)}
			countOf={(kind, index) => painter.countOf(kind, index)}
		/>
	);
}

/** Draws the grid and the fleet, with the children in the layout's room for text. */
export function PuzzleView({
	layout: {fit, area, isBeside, fleet, textRoom},
	children,
	...grid
}: GridProps & {readonly layout: PuzzleLayout; readonly children: ReactNode}): ReactElement {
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
				height={fleet.length + textRoom.height}
				flexShrink={0}
			>
				<Lines lines={fleet} width={textRoom.width} isCentred={!isBeside} />
				{children}
			</Box>
		</Box>
	);
}
