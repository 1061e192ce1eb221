// The looks and glyphs of the game's boards. A board brings its own background.
import {black, white, type Colour, type GlyphPair, type Look} from './look.js';

const sea: Colour = [24, 'blue'];
const lightSea: Colour = [153, 'cyanBright'];
const yellow: Colour = [220, 'yellowBright'];

const hit: Look = {
	ink: white,
	paper: [160, 'red'],
	bold: true,
	mono: ['inverse'],
	colourBlind: {ink: black, paper: [202, 'redBright']},
};
const sunk: Look = {
	ink: [217, 'redBright'],
	paper: [52, 'black'],
	mono: ['inverse'],
	light: {ink: [217, 'whiteBright'], paper: [52, 'red']},
	colourBlind: {ink: [250, 'white'], paper: [232, 'black']},
};

/** A look for a glyph on the sea, with its colour in the dark and in the light scheme. */
function onSea(ink: Colour, lightInk: Colour): Look {
	return {ink, paper: sea, light: {ink: lightInk, paper: lightSea}};
}

export const boardLooks = {
	sea: onSea([74, 'whiteBright'], [31, 'blue']),
	miss: {...onSea(white, [18, 'black']), bold: true},
	splash: {
		ink: black,
		paper: [117, 'cyanBright'],
		bold: true,
		light: {ink: white, paper: [26, 'blue']},
	},
	hull: {
		ink: [235, 'black'],
		paper: [252, 'white'],
		bold: true,
		mono: ['inverse'],
		light: {ink: white, paper: [238, 'black']},
	},
	otherHull: {
		ink: [234, 'black'],
		paper: [247, 'white'],
		bold: true,
		mono: ['inverse'],
		light: {ink: white, paper: [242, 'blackBright']},
	},
	hit,
	blast: {
		ink: black,
		paper: [208, 'redBright'],
		bold: true,
		mono: ['inverse'],
		colourBlind: {paper: [214, 'yellow']},
	},
	sunk,
	otherSunk: {
		ink: [224, 'whiteBright'],
		paper: [95, 'blackBright'],
		mono: ['inverse'],
		colourBlind: {ink: [252, 'whiteBright'], paper: [238, 'black']},
	},
	freshSunk: {
		...sunk,
		ink: yellow,
		bold: true,
		light: {...sunk.light, ink: yellow},
		colourBlind: {...sunk.colourBlind, ink: yellow},
	},
	fits: {
		ink: black,
		paper: [114, 'greenBright'],
		bold: true,
		mono: ['inverse'],
		light: {ink: white, paper: [28, 'green']},
		colourBlind: {paper: [39, 'cyanBright']},
	},
	clash: {
		ink: white,
		paper: [197, 'redBright'],
		bold: true,
		mono: ['inverse'],
		light: {paper: [161, 'redBright']},
		colourBlind: {ink: black, paper: [202, 'redBright']},
	},
	cursor: {
		ink: black,
		paper: yellow,
		bold: true,
		mono: ['inverse'],
		colourBlind: {paper: [226, 'yellowBright']},
	},
	cursorOnHit: {...hit, ink: yellow},
	chosen: {
		ink: black,
		paper: [183, 'magentaBright'],
		bold: true,
		mono: ['underline'],
		light: {ink: white, paper: [97, 'magenta']},
		colourBlind: {ink: white, paper: [93, 'magenta']},
	},

	flash: {ink: [202, 'red'], paper: white, bold: true, mono: ['inverse']},
	spark: {...onSea(yellow, [166, 'red']), bold: true},
	ripple: {...onSea([195, 'cyanBright'], [20, 'blue']), bold: true},
	sinking: onSea([208, 'redBright'], [166, 'red']),

	goodNews: {ink: black, paper: [214, 'yellow'], bold: true, mono: ['inverse']},
	badNews: {ink: white, paper: [124, 'red'], bold: true, mono: ['inverse']},
	victory: {ink: [178, 'yellow'], light: {ink: [130, 'yellow']}},
	defeat: {ink: [167, 'red'], light: {ink: [124, 'red']}},

	cold: {
		ink: [110, 'whiteBright'],
		paper: [17, 'blue'],
		mono: ['dim'],
		light: {ink: [67, 'blue'], paper: [195, 'whiteBright']},
	},
	cool: {
		ink: [153, 'whiteBright'],
		paper: [25, 'blue'],
		light: {ink: [24, 'black'], paper: lightSea},
	},
	mild: {ink: black, paper: [37, 'cyan'], light: {paper: [111, 'cyan']}},
	warm: {
		ink: black,
		paper: [150, 'green'],
		mono: ['bold'],
		light: {ink: white, paper: [62, 'blue']},
	},
	hot: {
		ink: black,
		paper: [229, 'whiteBright'],
		mono: ['bold', 'underline'],
		light: {ink: white, paper: [54, 'magenta']},
	},
} as const satisfies Record<string, Look>;

export const boardGlyphs = {
	open: ['·', '.'],
	miss: ['○', 'o'],
	hit: ['×', 'x'],
	sunk: ['#', '#'],
	newestMiss: ['●', '@'],
	/** An unhit square of a ship. */
	deck: ['▪', '='],
	/** The left and right ends of a ship. */
	ends: ['◄►', '<>'],
	/** The edge of a hull, by the pixels that it has. */
	quadrants: [' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟', ' /\\"\\|///\\|\\_\\/'],
	/** The line between two ships that lie side by side. */
	seam: ['▁', '_'],
	burst: ['*', '*'],
	/** A splash as it spreads. */
	splash: ['●°○', '@Oo'],
	/** A ship's height above the water, from nothing to full. */
	sinking: [' ▁▂▃▄▅▆▇█', ' __--==##'],
	clear: ['~', '~'],
	target: ['◆', '*'],
	part: ['■', '='],
	/** The coach's chances, from low to high. */
	shades: ['░▒▓', ':%&'],
} as const satisfies Record<string, GlyphPair>;
