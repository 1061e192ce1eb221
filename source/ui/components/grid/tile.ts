// How one square of a grid looks, and the characters that draw it at any size.
import {widthOf} from '../../terminal/width.js';
import type {Colour} from '../colours.js';
import type {Paint, Theme} from '../theme.js';
import type {Room} from '../use-room.js';
import {hullPixels, twoLineHull, type Hull} from './hull.js';

export type Tile = {
	readonly paper: Colour;
	/** A part of a ship, on the paper. */
	readonly hull?: Hull | undefined;
	/** One character, in the middle. */
	readonly sign?: string | undefined;
	/** Up to three characters that take the sign's place where there is room. */
	readonly label?: string | undefined;
	/** Two characters that are drawn on either side of the sign. */
	readonly brackets?: string | undefined;
	/** The colour of the sign, the label, the brackets and the art. */
	readonly ink?: Colour | undefined;
	readonly isBold?: boolean | undefined;
	/** The lines of a picture of the square's size, in place of the hull and the sign. */
	readonly art?: ((size: Room) => readonly string[]) | undefined;
};

/** One character cell of the screen. The second column of a wide character is empty. */
export type ScreenCell = {readonly character: string; readonly paint: Paint};

/** The line of a square on which its sign, and its row's label, are drawn. */
export function signLine({height}: Room): number {
	return (height - 1) >> 1;
}

/** The column of a square in which its sign is drawn. */
function signColumn({width}: Room): number {
	return (width - 1) >> 1;
}

/** Line `y` of a hull. In one line or in ASCII, a pointed end is an arrowhead. */
function hullLine(
	hull: Hull,
	paper: Colour,
	size: Room,
	y: number,
	{glyphs, style, needsSigns, isAscii}: Theme,
): ScreenCell[] {
	const {colour, joins, isSymmetric, hasSeam} = hull;
	const edge = style({ink: colour, paper});
	const isFlat = size.height === 1;
	const inside =
		isFlat && hasSeam
			? {character: glyphs.seam, paint: style({ink: paper, paper: colour})}
			: {character: ' ', paint: style({paper: colour})};
	const drawn = isSymmetric && size.height === 2 && !needsSigns && twoLineHull(joins, size.width);
	if (drawn) {
		const inverse = style({ink: paper, paper: colour});
		return Array.from(drawn[y], character =>
			character === '█'
				? inside
				: {character, paint: y === 1 && '▂▄▆'.includes(character) ? inverse : edge},
		);
	}
	const line = Array.from({length: size.width}, (_, x) => {
		const pixels = hullPixels(hull, size, x, y);
		if (glyphs.quadrants[pixels] === '█') return inside;
		// Along a seam, an edge keeps only its upper pixels.
		const character = glyphs.quadrants[isFlat && hasSeam ? pixels & 3 : pixels];
		// In a large square, ASCII's slashes would not meet the hull.
		const isBlank = character === ' ' || (isAscii && size.height > 2 && y !== signLine(size));
		return isBlank ? {character: ' ', paint: style({paper})} : {character, paint: edge};
	});
	const hasArrows = isFlat || (isAscii && y === signLine(size));
	if (hasArrows && joins.left && !joins.right)
		line[size.width - 1] = {character: glyphs.ends[1], paint: edge};
	if (hasArrows && isSymmetric && joins.right && !joins.left)
		line[0] = {character: glyphs.ends[0], paint: edge};
	return line;
}

/** Adds line `y` of a square to a line of the screen. */
export function drawTile(
	line: ScreenCell[],
	tile: Tile,
	size: Room,
	y: number,
	theme: Theme,
): void {
	const {paper, hull, sign, label, brackets, ink, isBold, art} = tile;
	const middle = line.length + signColumn(size);
	if (art) {
		const paint = theme.style({ink, paper, isBold});
		for (const character of art(size)[y].padEnd(size.width)) line.push({character, paint});
		return;
	}
	if (hull) {
		line.push(...hullLine(hull, paper, size, y, theme));
	} else {
		const blank = {character: ' ', paint: theme.style({paper})};
		for (let x = 0; x < size.width; x++) line.push(blank);
	}
	if (y !== signLine(size) || (sign ?? label ?? brackets) === undefined) return;
	const paint = theme.style({ink, paper: hull?.colour ?? paper, isBold});
	if (label !== undefined && size.width > 2) {
		const start = middle - signColumn(size) + ((size.width - label.length) >> 1);
		for (let x = 0; x < label.length; x++) line[start + x] = {character: label[x], paint};
		return;
	}
	const character = sign ?? ' ';
	line[middle] = {character, paint};
	const isWide = character > '~' && widthOf(character) > 1;
	if (isWide) line[middle + 1] = {character: '', paint};
	if (brackets === undefined) return;
	// The smallest square borrows the column before it, unless a wide character has that.
	if (line[middle - 1].character !== '') line[middle - 1] = {character: brackets[0], paint};
	if (!isWide) line[middle + 1] = {character: brackets[1], paint};
}

/** The cursor's colour where the accent would not show. */
const cursorInks: Partial<Record<Colour, Colour>> = {
	accent: 'letter',
	damage: 'letter',
	likeliest: 'likeliestSign',
};

/** Marks line `y` of the square that starts at `start` as the cursor. Where it would hide a sign or a digit, it borrows a column. */
export function drawCursor(
	line: ScreenCell[],
	start: number,
	{paper, label = ''}: Tile,
	size: Room,
	y: number,
	theme: Theme,
): void {
	if (y > 0 && y < size.height - 1) return;
	const pair = size.height === 1 || theme.isAscii ? '[]' : y === 0 ? '┏┓' : '┗┛';
	const hasNumber = size.width === 3 && /^\d/.test(label);
	const isTight = size.width === 2 || (hasNumber && label.length > 1);
	const sides = [start - Number(isTight), start + size.width - 1];
	let paint = theme.style({ink: cursorInks[paper] ?? 'accent', paper, isBold: true});
	// Among rows of numbers, brackets alone would be lost.
	if (hasNumber && paper !== 'accent') {
		paint = theme.style({ink: 'accent', paper: 'letter', isBold: true});
		for (let x = sides[0]; x < sides[1]; x++) line[x] = {...line[x], paint};
	}
	for (const [index, x] of sides.entries()) {
		if (line[x].character !== '') line[x] = {character: pair[index], paint};
	}
}

/** A line of the screen as one styled string. */
export function joinCells(line: readonly ScreenCell[]): string {
	let text = '';
	let run = '';
	for (const [index, {character, paint}] of line.entries()) {
		run += character;
		if (line.at(index + 1)?.paint === paint) continue;
		text += paint(run);
		run = '';
	}
	return text;
}
