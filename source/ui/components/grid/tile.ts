// How one square of a grid looks, and the characters that draw it at any size.
import type {Square} from '../../../common/square.js';
import {widthOf} from '../../terminal/width.js';
import type {Theme, Tone} from '../theme.js';
import type {Room} from '../use-room.js';

/** The sides on which a hull goes on into the next square. */
export type Joins = {
	readonly up: boolean;
	readonly down: boolean;
	readonly left: boolean;
	readonly right: boolean;
};

export type Tile = {
	/** One character. */
	readonly glyph: string;
	/** Up to three characters that take the glyph's place where there is room. */
	readonly label?: string;
	readonly tone: Tone;
	/** Makes the square a part of a hull on the sea. Otherwise its tone fills it. */
	readonly hull?: Joins | undefined;
	/** Two characters that are drawn on either side of the glyph. */
	readonly brackets?: string | undefined;
	/** A character that links the glyph to those of the hull's squares on its left and right. */
	readonly link?: string;
	/** The character that fills one of the square's lines, in place of all the above. */
	readonly fill?: (y: number, height: number) => string;
	/** The tone of the cursor on this square, if the usual one would hide it. */
	readonly cursorTone?: Tone;
	/** Rules the square, at its right and (if it is tall enough) below, and fills it with this character. */
	readonly ruledFill?: string | undefined;
};

/** One character cell of the screen. The second column of a wide character is empty. */
export type ScreenCell = {readonly character: string; readonly paint: (text: string) => string};

/** The sides on which the next square passes the test. */
export function joinsOf({row, column}: Square, isJoined: (square: Square) => boolean): Joins {
	return {
		up: isJoined({row: row - 1, column}),
		down: isJoined({row: row + 1, column}),
		left: isJoined({row, column: column - 1}),
		right: isJoined({row, column: column + 1}),
	};
}

/** The block that draws one character of a hull: a space inside it, and nothing outside. */
function hullBlock(
	{up, down, left, right}: Joins,
	{width, height}: Room,
	x: number,
	y: number,
): string | undefined {
	const fromLeft = left ? Infinity : x;
	const fromRight = right ? Infinity : width - 1 - x;
	const side = fromLeft < fromRight ? '▐' : '▌';
	const inset = Math.min(fromLeft, fromRight);
	if (width === 2) return ' ';
	if (height === 1) return inset === 0 ? side : ' ';
	const isTop = height > 2 && y === 0 && !up;
	const isBottom = y === height - 1 && !down;
	if (inset === 0) return undefined;
	if (!isTop && !isBottom) return ' ';
	if (inset === 1 && height > 2) return undefined;
	return isTop ? '▄' : '▀';
}

/** The character of a ruled square's line at the right or below, if this place is on one. */
function ruling({width, height}: Room, x: number, y: number, {glyphs}: Theme): string | undefined {
	if (x === width - 1) return glyphs.ruling[1];
	return height > 1 && y === height - 1 ? glyphs.ruling[0] : undefined;
}

/** One character of a square's background. */
function background(
	{tone, hull, ruledFill}: Tile,
	size: Room,
	x: number,
	y: number,
	theme: Theme,
): ScreenCell {
	if (ruledFill !== undefined) {
		const line = ruling(size, x, y, theme);
		const isDimmed = line !== undefined && !theme.hasColour;
		return {character: line ?? ruledFill, paint: theme.paint[isDimmed ? 'muted' : tone]};
	}
	const block = hull ? hullBlock(hull, size, x, y) : ' ';
	if (block === undefined) return {character: ' ', paint: theme.paint.sea};
	if (block === ' ' || theme.isAscii) return {character: ' ', paint: theme.paint[tone]};
	return {character: block, paint: theme.edge[tone]};
}

/** The line of a square on which its glyph, and its row's number, are drawn. */
export function glyphLine({height}: Room): number {
	return (height - 1) >> 1;
}

/** The column of a square in which its glyph is drawn. */
export function glyphColumn({width}: Room): number {
	return (width - 1) >> 1;
}

/** Adds line `y` of a square to a line of the screen. */
export function drawTile(
	line: ScreenCell[],
	tile: Tile,
	size: Room,
	y: number,
	theme: Theme,
): void {
	const middle = line.length + glyphColumn(size);
	const paint = theme.paint[tile.tone];
	const filler = tile.fill && {character: tile.fill(y, size.height), paint};
	for (let x = 0; x < size.width; x++) line.push(filler ?? background(tile, size, x, y, theme));
	if (filler || y !== glyphLine(size)) return;
	if (tile.link !== undefined) {
		const link = {character: tile.link, paint};
		if (tile.hull?.left) line.fill(link, line.length - size.width, middle);
		if (tile.hull?.right) line.fill(link, middle + 1);
	}
	if (tile.label !== undefined && size.width > 2) {
		for (let index = 0; index < tile.label.length; index++) {
			line[middle - (tile.label.length >> 1) + index] = {character: tile.label[index], paint};
		}
		return;
	}
	line[middle] = {character: tile.glyph, paint};
	const isWide = tile.glyph > '~' && widthOf(tile.glyph) > 1;
	if (isWide) line[middle + 1] = {character: '', paint};
	if (tile.brackets === undefined) return;
	// The smallest square borrows the column before it, unless a wide character has that.
	if (line[middle - 1].character !== '') line[middle - 1] = {character: tile.brackets[0], paint};
	if (!isWide) line[middle + 1] = {character: tile.brackets[1], paint};
}

/** Marks line `y` of the square that starts at `start` as the cursor. The smallest borrows a column. */
export function drawCursor(
	line: ScreenCell[],
	start: number,
	size: Room,
	y: number,
	theme: Theme,
	tone: Tone = 'cursor',
): void {
	const corners = size.height === 1 || theme.isAscii ? ['[]', '[]', '[]'] : ['┏┓', '┃┃', '┗┛'];
	const pair = corners[y === size.height - 1 ? 2 : Math.min(y, 1)];
	const sides = [size.width === 2 ? start - 1 : start, start + size.width - 1];
	for (const [index, x] of sides.entries()) {
		if (line[x].character !== '') line[x] = {character: pair[index], paint: theme.paint[tone]};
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
