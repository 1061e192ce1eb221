// The looks and glyphs that only Solitaire's grid uses.
import {black, white, type Colours, type GlyphPair, type Look} from './look.js';

/** The colours with another of the 256 as their background. The name among 16 stays. */
function withPaper(colours: Colours, paper: number): Colours {
	return {...colours, paper: [paper, colours.paper?.[1] ?? 'black']};
}

/** A look in its second shade for each scheme, which every other square of the chequered grid has. */
function shaded(look: Look, dark: number, light: number, colourBlind: number = dark): Look {
	return {
		...look,
		...withPaper(look, dark),
		light: withPaper(look.light ?? look, light),
		colourBlind: withPaper(look.colourBlind ?? look, colourBlind),
	};
}

const blank: Look = {
	ink: [247, 'white'],
	paper: [237, 'black'],
	light: {ink: [242, 'black'], paper: [255, 'whiteBright']},
};
const water: Look = {
	ink: [74, 'whiteBright'],
	paper: [24, 'blue'],
	light: {ink: [25, 'blue'], paper: [153, 'cyanBright']},
};
const trialWater: Look = {
	ink: [159, 'black'],
	paper: [29, 'cyan'],
	mono: ['italic'],
	light: {ink: [23, 'black'], paper: [158, 'cyan']},
	colourBlind: {ink: black, paper: [110, 'cyan']},
};
const pencilWater: Look = {
	ink: [68, 'cyan'],
	paper: [17, 'blue'],
	mono: ['dim'],
	light: {ink: [24, 'blackBright'], paper: [152, 'cyanBright']},
};
const basisBlank: Look = {
	ink: white,
	paper: [97, 'magenta'],
	bold: true,
	light: {ink: black, paper: [229, 'yellowBright']},
	colourBlind: {ink: white, paper: [94, 'magenta']},
};
const basisWater: Look = {
	ink: black,
	paper: [38, 'blueBright'],
	bold: true,
	light: {ink: black, paper: [75, 'blueBright']},
};
const decided: Look = {
	ink: black,
	paper: [114, 'greenBright'],
	bold: true,
	mono: ['inverse'],
	light: {ink: white, paper: [28, 'green']},
	colourBlind: {ink: black, paper: [229, 'yellowBright']},
};

export const puzzleLooks = {
	blank,
	blankShaded: shaded(blank, 239, 253),
	water,
	waterShaded: shaded(water, 25, 117),
	givenHull: {
		ink: black,
		paper: [180, 'whiteBright'],
		bold: true,
		mono: ['inverse'],
		light: {ink: white, paper: [94, 'black']},
	},

	// Marks that are supposed, or that were made since the checkpoint.
	trialHull: {
		ink: black,
		paper: [116, 'cyanBright'],
		mono: ['inverse', 'italic'],
		light: {ink: white, paper: [30, 'blue']},
		colourBlind: {ink: black, paper: [195, 'cyanBright']},
	},
	trialWater,
	trialWaterShaded: shaded(trialWater, 30, 122, 111),

	// The obvious water that a hint passes over.
	pencilWater,
	pencilWaterShaded: shaded(pencilWater, 18, 116),

	// The squares that a reason rests on.
	basisBlank,
	basisBlankShaded: shaded(basisBlank, 98, 228, 130),
	basisWater,
	basisWaterShaded: shaded(basisWater, 39, 69),
	basisHull: {
		ink: black,
		paper: [183, 'magentaBright'],
		mono: ['inverse', 'underline'],
		light: {ink: white, paper: [91, 'magenta']},
		colourBlind: {ink: black, paper: [215, 'magentaBright']},
	},

	// The squares that a reason decides.
	decided,
	decidedShaded: shaded(decided, 78, 22, 228),
	decidedWater: {
		ink: black,
		paper: [71, 'green'],
		bold: true,
		light: {ink: black, paper: [114, 'greenBright']},
		colourBlind: {ink: black, paper: [153, 'white']},
	},

	// Water in a line where a supposition breaks a rule.
	clashWater: {
		ink: white,
		paper: [89, 'red'],
		bold: true,
		light: {ink: black, paper: [217, 'redBright']},
		colourBlind: {ink: black, paper: [216, 'red']},
	},
} as const satisfies Record<string, Look>;

export const puzzleGlyphs = {
	met: ['✓', '='],
	/** A puzzle's squares, in the order of `squareStates`. */
	squares: ['·~□●■▲▼◄►', '.~#o+^v<>'],
	/** The lines below a square and at its right, in a ruled grid. */
	ruling: ['_│', '_|'],
	/** Fills the squares that a hint is about, where there is no colour. */
	texture: ['░', '/'],
} as const satisfies Record<string, GlyphPair>;
