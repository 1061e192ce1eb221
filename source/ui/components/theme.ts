// Colours and glyphs by role, for 256 colours, 16 or none, and for Unicode or ASCII.
import {Chalk, type ChalkInstance, type ForegroundColorName, type ModifierName} from 'chalk';
import {mapValues} from '../../common/records.js';

export type Palette = 'none' | 'basic' | 'full';

/** Its number among 256 colours, and its name among 16. */
type Colour = readonly [number, ForegroundColorName];

/** `mono` is what stands in for the colours where there are none. */
type Look = {
	readonly ink?: Colour;
	readonly paper?: Colour;
	readonly bold?: true;
	readonly mono?: readonly ModifierName[];
};

const sea: Colour = [24, 'blue'];
const black: Colour = [16, 'black'];
const white: Colour = [231, 'whiteBright'];

/** Text takes colours that read on dark and on light windows. A board brings its own background. */
const looks = {
	plain: {},
	strong: {bold: true},
	muted: {ink: [244, 'blackBright'], mono: ['dim']},
	accent: {ink: [32, 'cyan'], bold: true},
	good: {ink: [35, 'green'], bold: true},
	bad: {ink: [167, 'red'], bold: true},
	warning: {ink: black, paper: [214, 'yellow'], mono: ['inverse']},
	banner: {ink: white, paper: sea, bold: true, mono: ['inverse']},

	sea: {ink: [74, 'whiteBright'], paper: sea},
	miss: {ink: white, paper: sea, bold: true},
	splash: {ink: black, paper: [117, 'cyanBright'], bold: true},
	hull: {ink: [235, 'black'], paper: [252, 'white'], bold: true, mono: ['inverse']},
	otherHull: {ink: [234, 'black'], paper: [247, 'white'], bold: true, mono: ['inverse']},
	hit: {ink: white, paper: [160, 'red'], bold: true, mono: ['inverse']},
	blast: {ink: black, paper: [208, 'redBright'], bold: true, mono: ['inverse']},
	sunk: {ink: [174, 'redBright'], paper: [52, 'black'], mono: ['inverse']},
	fits: {ink: black, paper: [114, 'greenBright'], bold: true, mono: ['inverse']},
	clash: {ink: white, paper: [197, 'redBright'], bold: true, mono: ['inverse']},
	cursor: {ink: black, paper: [220, 'yellowBright'], bold: true, mono: ['inverse']},
	chosen: {ink: black, paper: [183, 'magentaBright'], bold: true, mono: ['underline']},

	fog: {ink: [246, 'white'], paper: [238, 'black']},
	givenHull: {ink: black, paper: [180, 'whiteBright'], bold: true, mono: ['inverse']},
	trialHull: {ink: black, paper: [116, 'cyanBright'], mono: ['inverse', 'italic']},
	trialWater: {ink: [159, 'black'], paper: [30, 'cyan'], mono: ['italic']},
	lit: {ink: white, paper: [97, 'magenta'], bold: true, mono: ['underline']},
	litHull: {ink: black, paper: [183, 'magentaBright'], mono: ['inverse', 'underline']},

	cold: {ink: [110, 'whiteBright'], paper: [17, 'blue'], mono: ['dim']},
	cool: {ink: [153, 'whiteBright'], paper: [25, 'blue']},
	mild: {ink: black, paper: [37, 'cyan']},
	warm: {ink: black, paper: [150, 'green'], mono: ['bold']},
	hot: {ink: black, paper: [229, 'whiteBright'], mono: ['bold', 'underline']},
} as const satisfies Record<string, Look>;

export type Tone = keyof typeof looks;

/** Each glyph in Unicode and in ASCII. None is an emoji, and none in Unicode is wide. */
const glyphPairs = {
	open: ['·', '.'],
	miss: ['○', 'o'],
	hit: ['×', 'x'],
	sunk: ['#', '#'],
	clear: ['~', '~'],
	target: ['◆', '*'],
	part: ['■', '='],
	pointer: ['❯', '>'],
	done: ['✓', '+'],
	met: ['✓', '='],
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
	/** A puzzle's squares, in the order of `squareStates`. */
	squares: ['·~□●■▲▼◄►', '.~#o+^v<>'],
	/** From nothing to full. */
	bars: [' ▁▂▃▄▅▆▇█', ' .,:-=+*#'],
	shades: [' ░▒▓█', ' :+%@'],
} as const;

export type Theme = {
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

/** The theme for a terminal. */
export function makeTheme(palette: Palette, isAscii: boolean): Theme {
	return {
		isAscii,
		hasColour: palette !== 'none',
		glyphs: mapValues(glyphPairs, (pair: readonly string[]) => pair[isAscii ? 1 : 0]),
		paint: mapValues(looks, (look: Look) => styleOf(look, palette)),
		edge: mapValues(looks, (look: Look) => styleOf({ink: look.paper ?? sea, paper: sea}, palette)),
	};
}
