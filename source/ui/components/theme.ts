// Colours and glyphs by role: for each colour scheme, for any number of colours, and for Unicode or ASCII.
import {Chalk, type ChalkInstance, type ForegroundColorName} from 'chalk';
import {mapValues} from '../../common/records.js';
import type {Scheme} from '../../storage/settings/settings.js';
import {boardGlyphs, boardLooks} from './board-theme.js';
import {schemeColours, type Colour, type Shade} from './colours.js';
import {black, white, type GlyphPair, type Look} from './look.js';

/** How many colours the terminal has: none, 16, 256 or all of 24 bits. */
export type Palette = 'none' | 'basic' | 'indexed' | 'full';

/** How characters are drawn: `ink` is the foreground and `paper` the background. */
export type Style = {
	readonly ink?: Colour | undefined;
	readonly paper?: Colour | undefined;
	readonly isBold?: boolean | undefined;
};

export type Paint = (text: string) => string;

/** The styles of text. */
const tones = {
	plain: {},
	strong: {isBold: true},
	muted: {ink: 'mutedText'},
	/** What is done with. */
	faint: {ink: 'faintText'},
	accent: {ink: 'accentText', isBold: true},
	/** What a trial or a case supposes. */
	supposed: {ink: 'signText'},
	bad: {ink: 'damageText'},
} as const satisfies Record<string, Style>;

/** Without colour, these backgrounds are drawn inverse, and these inks dim. */
const solidColours: readonly Colour[] = ['hull', 'dimHull', 'bright', 'damage', 'wreck', 'accent'];
const quietColours: readonly Colour[] = ['sign', 'mutedText', 'faintText'];

/** Text has no background of its own, so the default colours must be legible on dark and on light windows. */
const textLooks = {
	good: {
		ink: [35, 'green'],
		bold: true,
		light: {ink: [28, 'green']},
		colourBlind: {ink: [33, 'cyan']},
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

const puzzleGlyphs = {
	/** A puzzle's squares, in the order of `squareStates`. */
	squares: ['·~□●■▲▼◄►', '.~#o+^v<>'],
	/** A square that a hint looks at. */
	basis: ['•', '@'],
} as const satisfies Record<string, GlyphPair>;

const looks = {...textLooks, ...boardLooks};
const glyphPairs = {...textGlyphs, ...boardGlyphs, ...puzzleGlyphs};

export type Tone = keyof typeof tones | keyof typeof looks;

export type Theme = {
	readonly palette: Palette;
	readonly isAscii: boolean;
	readonly hasColour: boolean;
	/** Whether a plain fill is not enough, so that every state of a square needs a sign. */
	readonly needsSigns: boolean;
	/** The same style always gives the same function. */
	readonly style: (style: Style) => Paint;
	readonly glyphs: Readonly<Record<keyof typeof glyphPairs, string>>;
	readonly paint: Readonly<Record<Tone, (text: string) => string>>;
};

/** The style that gives a look in a palette. */
function styleOf({ink, paper, bold, mono = []}: Look, palette: Palette): ChalkInstance {
	const plain = new Chalk({level: 2});
	let style = bold ? plain.bold : plain;
	if (palette === 'none') return mono.reduce((result, modifier) => result[modifier], style);
	if (ink) style = palette !== 'basic' ? style.ansi256(ink[0]) : style[ink[1]];
	if (paper) {
		const name =
			`bg${paper[1][0].toUpperCase()}${paper[1].slice(1)}` as `bg${Capitalize<ForegroundColorName>}`;
		style = palette !== 'basic' ? style.bgAnsi256(paper[0]) : style[name];
	}
	return style;
}

/** A look with the colours that it has in a scheme. */
function inScheme(look: Look, scheme: Scheme): Look {
	const overrides = {dark: undefined, light: look.light, 'colour-blind': look.colourBlind};
	return {...look, ...overrides[scheme]};
}

/** Chalk's function for a style. */
function paintOf(
	{ink, paper, isBold}: Style,
	palette: Palette,
	shades: Readonly<Record<Colour, Shade>>,
): Paint {
	const plain = new Chalk({level: 3});
	let chalk = isBold ? plain.bold : plain;
	if (palette === 'none') {
		if (paper && solidColours.includes(paper)) return chalk.inverse;
		return ink && quietColours.includes(ink) ? chalk.dim : chalk;
	}
	if (ink) {
		const [rgb, index, name] = shades[ink];
		chalk = {full: chalk.hex(rgb), indexed: chalk.ansi256(index), basic: chalk[name]}[palette];
	}
	if (!paper) return chalk;
	const [rgb, index, name] = shades[paper];
	const background = `bg${name[0].toUpperCase()}${name.slice(1)}` as `bg${Capitalize<typeof name>}`;
	return {full: chalk.bgHex(rgb), indexed: chalk.bgAnsi256(index), basic: chalk[background]}[
		palette
	];
}

/** The theme for a terminal. */
export function makeTheme(palette: Palette, isAscii: boolean, scheme: Scheme = 'dark'): Theme {
	const chosen = mapValues(looks, (look: Look) => inScheme(look, scheme));
	const paints = new Map<string, Paint>();

	/** The function for a style, made once. */
	function style(wanted: Style): Paint {
		const key = `${wanted.ink ?? ''} ${wanted.paper ?? ''}${wanted.isBold ? ' bold' : ''}`;
		const paint = paints.get(key) ?? paintOf(wanted, palette, schemeColours[scheme]);
		paints.set(key, paint);
		return paint;
	}

	return {
		palette,
		needsSigns: palette !== 'full' || isAscii || scheme === 'colour-blind',
		style,
		isAscii,
		hasColour: palette !== 'none',
		glyphs: mapValues(glyphPairs, (pair: GlyphPair) => pair[isAscii ? 1 : 0]),
		paint: {...mapValues(chosen, look => styleOf(look, palette)), ...mapValues(tones, style)},
	};
}
