// Colours and glyphs by role: for each colour scheme, for 256 colours, 16 or none, and for Unicode or ASCII.
import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import {mapValues} from '../../common/records.js';
import type {Scheme} from '../../storage/settings/settings.js';
import {boardGlyphs, boardLooks} from './board-theme.js';
import {black, white, type GlyphPair, type Look} from './look.js';
import {puzzleGlyphs, puzzleLooks} from './puzzle-theme.js';

/** How many colours the terminal has: none, 16 or 256. */
export type Palette = 'none' | 'basic' | 'full';

/** Text has no background of its own, so the default colours must be legible on dark and on light windows. */
const textLooks = {
	plain: {},
	strong: {bold: true},
	muted: {ink: [244, 'blackBright'], mono: ['dim'], light: {ink: [242, 'blackBright']}},
	accent: {ink: [32, 'cyan'], bold: true, light: {ink: [25, 'blue']}},
	good: {
		ink: [35, 'green'],
		bold: true,
		light: {ink: [28, 'green']},
		colourBlind: {ink: [33, 'cyan']},
	},
	bad: {
		ink: [167, 'red'],
		bold: true,
		light: {ink: [160, 'red']},
		colourBlind: {ink: [166, 'redBright']},
	},
	warning: {ink: black, paper: [214, 'yellow'], mono: ['inverse']},
	banner: {ink: white, paper: [24, 'blue'], bold: true, mono: ['inverse']},
} as const satisfies Record<string, Look>;

const textGlyphs = {
	pointer: ['❯', '>'],
	done: ['✓', '+'],
	times: ['×', 'x'],
	ellipsis: ['…', '...'],
	up: ['↑', '^'],
	down: ['↓', 'v'],
	left: ['←', '<'],
	right: ['→', '>'],
	arrows: ['←↑↓→', 'arrows'],
	upDown: ['↑↓', 'up/down'],
	leftRight: ['←→', 'left/right'],
	/** Corners clockwise from the top left, then the horizontal and the vertical. */
	lightFrame: ['╭╮╯╰─│', '++++-|'],
	heavyFrame: ['┏┓┛┗━┃', '++++=|'],
	/** From nothing to full. */
	bars: [' ▁▂▃▄▅▆▇█', ' .,:-=+*#'],
} as const satisfies Record<string, GlyphPair>;

const looks = {...textLooks, ...boardLooks, ...puzzleLooks};
const glyphPairs = {...textGlyphs, ...boardGlyphs, ...puzzleGlyphs};

export type Tone = keyof typeof looks;

export type Theme = {
	readonly palette: Palette;
	readonly isAscii: boolean;
	readonly hasColour: boolean;
	readonly glyphs: Readonly<Record<keyof typeof glyphPairs, string>>;
	readonly paint: Readonly<Record<Tone, (text: string) => string>>;
	/** Draws a tone's background as a shape on the sea: the half blocks at the edge of a hull. */
	readonly edge: Readonly<Record<Tone, (text: string) => string>>;
};

/** The style that gives a look in a palette. */
function styleOf({ink, paper, bold, mono = []}: Look, palette: Palette): ChalkInstance {
	const plain = new Chalk({level: 2});
	let style = bold ? plain.bold : plain;
	if (palette === 'none') return mono.reduce((result, modifier) => result[modifier], style);
	if (ink) style = palette === 'full' ? style.ansi256(ink[0]) : style[ink[1]];
	if (paper) {
		const name =
			`bg${paper[1][0].toUpperCase()}${paper[1].slice(1)}` as `bg${Capitalize<ForegroundColorName>}`;
		style = palette === 'full' ? style.bgAnsi256(paper[0]) : style[name];
	}
	return style;
}

/** A look with the colours that it has in a scheme. */
function inScheme(look: Look, scheme: Scheme): Look {
	const overrides = {dark: undefined, light: look.light, 'colour-blind': look.colourBlind};
	return {...look, ...overrides[scheme]};
}

/** The theme for a terminal. */
export function makeTheme(palette: Palette, isAscii: boolean, scheme: Scheme = 'dark'): Theme {
	const chosen = mapValues(looks, (look: Look) => inScheme(look, scheme));
	const {paper: sea = black} = chosen.sea;
	return {
		palette,
		isAscii,
		hasColour: palette !== 'none',
		glyphs: mapValues(glyphPairs, (pair: GlyphPair) => pair[isAscii ? 1 : 0]),
		paint: mapValues(chosen, look => styleOf(look, palette)),
		edge: mapValues(chosen, look => styleOf({ink: look.paper ?? sea, paper: sea}, palette)),
	};
}
