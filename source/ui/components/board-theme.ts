// The looks and glyphs of the game's boards. A board brings its own background.
import {black, white, type Colour, type GlyphPair, type Look} from './look.js';

const sea: Colour = [24, 'blue'];

export const boardLooks = {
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

	cold: {ink: [110, 'whiteBright'], paper: [17, 'blue'], mono: ['dim']},
	cool: {ink: [153, 'whiteBright'], paper: [25, 'blue']},
	mild: {ink: black, paper: [37, 'cyan']},
	warm: {ink: black, paper: [150, 'green'], mono: ['bold']},
	hot: {ink: black, paper: [229, 'whiteBright'], mono: ['bold', 'underline']},
} as const satisfies Record<string, Look>;

export const boardGlyphs = {
	open: ['·', '.'],
	miss: ['○', 'o'],
	hit: ['×', 'x'],
	sunk: ['#', '#'],
	clear: ['~', '~'],
	target: ['◆', '*'],
	part: ['■', '='],
	/** From nothing to full. */
	shades: [' ░▒▓█', ' :+%@'],
} as const satisfies Record<string, GlyphPair>;
