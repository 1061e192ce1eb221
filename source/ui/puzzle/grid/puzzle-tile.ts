// How one square of a puzzle looks, by what is in it and by the role of that mark.
import {squareStates, type SquareState} from '../../../solitaire/puzzle.js';
import type {Colour} from '../../components/colours.js';
import type {Joins} from '../../components/grid/hull.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {centre} from '../../terminal/width.js';

type RoleLook = {
	/** The square's fill, which is the sea only where the mark is on the grid for good. */
	readonly paper: 'sea' | 'dimSea' | 'unknown';
	readonly hull: Colour;
	/** The colour of water's sign. Without one, the fill says enough. */
	readonly water?: Colour;
	/** Tells the role without colour. */
	readonly tag: string;
	/** Whether the tag is shown even where colour would do. */
	readonly isAlwaysTagged?: true;
};

const roleLooks = {
	own: {paper: 'sea', hull: 'hull', tag: ''},
	given: {paper: 'sea', hull: 'bright', water: 'bright', tag: '='},
	/** In the designer: a given that must stay, and a ship that the solver must find. */
	pinned: {paper: 'sea', hull: 'bright', water: 'bright', tag: 'p', isAlwaysTagged: true},
	hidden: {paper: 'unknown', hull: 'dimHull', tag: ''},
	/** What a hint passed over. */
	obvious: {paper: 'dimSea', hull: 'dimHull', tag: "'"},
	/** In a trial, a case or a way. */
	supposed: {paper: 'unknown', hull: 'sign', water: 'sign', tag: '?'},
	/** What a hint decides, before its move and after it. */
	decided: {paper: 'unknown', hull: 'accent', water: 'accent', tag: '*'},
	marked: {paper: 'sea', hull: 'accent', water: 'accent', tag: '*'},
	wrong: {paper: 'unknown', hull: 'damage', water: 'damage', tag: '!', isAlwaysTagged: true},
	/** Where a rule is broken. */
	clash: {paper: 'unknown', hull: 'damage', water: 'damage', tag: 'x', isAlwaysTagged: true},
	run: {paper: 'sea', hull: 'accent', water: 'accent', tag: ':', isAlwaysTagged: true},
} as const satisfies Record<string, RoleLook>;

export type Role = keyof typeof roleLooks;

export type PuzzleSquare = {
	readonly shape: SquareState;
	/** Where a part's hull goes on, if its shape is known. */
	readonly joins?: Joins | undefined;
	readonly role: Role;
	/** Whether it has the second shade of the chequer. */
	readonly isTinted?: boolean;
	/** The depth of the trial that supposes it. */
	readonly depth?: number | undefined;
	/** Whether a hint points at it. */
	readonly isBasis?: boolean;
};

/** ASCII has no blocks for a hull's edge, so there a part fills its square, and its glyph gives its shape. */
const everySide = {up: true, down: true, left: true, right: true};

const tints = {sea: 'seaTint', dimSea: 'dimSeaTint', unknown: 'unknownTint'} as const;

/** The character for a state of a square. */
export function glyphOf(state: SquareState, {glyphs}: Theme): string {
	return glyphs.squares[squareStates.indexOf(state)];
}

/** A glyph and a tag, either of which may be empty. The glyph keeps the middle of an odd width. */
function signs(glyph: string, tag: string, {width}: Room): Pick<Tile, 'sign' | 'label'> {
	const text = glyph + tag;
	if (text === '') return {};
	return {sign: text[0], label: text.length === 2 && width === 3 ? ` ${text}` : text};
}

/** A small block in the middle of a square, with the tag at its right. */
function blockArt({width, height}: Room, tag: string): string[] {
	const isOdd = width % 2 === 1;
	const flat = isOdd ? ['▐█▌'] : ['██'];
	const tall = isOdd ? ['▗▄▖', '▝▀▘'] : ['▄▄', '▀▀'];
	const block = height > 3 ? ['▗▄▄▄▖', '▐███▌', '▝▀▀▀▘'] : height % 2 === 1 ? flat : tall;
	const top = (height - block.length) >> 1;
	return Array.from({length: height}, (_, y) =>
		y < top ? '' : centre(block.at(y - top) ?? '', width) + (y === top ? tag : ''),
	);
}

/** The tile for a square of this size. */
export function puzzleTile(square: PuzzleSquare, size: Room, theme: Theme): Tile {
	const {shape, joins, role, isTinted, depth, isBasis} = square;
	const {needsSigns, hasColour, isAscii, palette, glyphs} = theme;
	const look: RoleLook = roleLooks[role];
	const fill = shape === 'unknown' ? 'unknown' : look.paper;
	const paper = isTinted ? tints[fill] : fill;
	const tag = depth?.toString() ?? (needsSigns || look.isAlwaysTagged ? look.tag : '');
	const isBold = role !== 'own' && role !== 'obvious';
	const repeats = size.width === 3 ? 1 : 2 + (size.width % 2);
	if (shape === 'unknown') {
		if (look.isAlwaysTagged)
			return {paper, ink: look.hull, ...signs(tag.repeat(repeats), '', size)};
		if (isBasis) return {paper, ink: 'accent', sign: glyphs.basis};
		const isChequered = palette === 'full' || palette === 'indexed';
		return isChequered && !isAscii
			? {paper}
			: {paper, ink: 'mutedText', sign: glyphOf(shape, theme)};
	}
	if (shape === 'water') {
		if (!look.water && !needsSigns) return {paper};
		const wave = glyphOf(shape, theme).repeat(tag === '' ? repeats : 1);
		// Two lines have no middle, and one small wave is easy to miss.
		if (look.water === 'accent' && size.height === 2 && tag === '')
			return {
				paper,
				ink: 'accent',
				isBold,
				art: () => [wave, wave].map(line => centre(line, size.width)),
			};
		return {paper, ink: look.water ?? 'sign', isBold, ...signs(wave, tag, size)};
	}
	const isFlat = size.height === 1;
	const outline = isAscii ? everySide : joins;
	// Without colour, a quiet ink would dim a hull's edge and not its inside.
	const colour = hasColour ? look.hull : 'hull';
	if (!outline && !isFlat) return {paper, ink: colour, art: () => blockArt(size, tag)};
	if (!outline || (isFlat && !isAscii && shape === 'single'))
		return {paper, ink: colour, isBold: true, ...signs(glyphOf(shape, theme), tag, size)};
	return {
		paper,
		hull: {colour, joins: outline, isSymmetric: true},
		ink: 'letter',
		...signs(isAscii || !hasColour ? glyphOf(shape, theme) : '', tag, size),
	};
}
