// The looks and glyphs that only Solitaire's grid uses.
import {black, white, type GlyphPair, type Look} from './look.js';

export const puzzleLooks = {
	fog: {ink: [246, 'white'], paper: [238, 'black']},
	givenHull: {ink: black, paper: [180, 'whiteBright'], bold: true, mono: ['inverse']},
	trialHull: {ink: black, paper: [116, 'cyanBright'], mono: ['inverse', 'italic']},
	trialWater: {ink: [159, 'black'], paper: [30, 'cyan'], mono: ['italic']},
	lit: {ink: white, paper: [97, 'magenta'], bold: true, mono: ['underline']},
	litHull: {ink: black, paper: [183, 'magentaBright'], mono: ['inverse', 'underline']},
} as const satisfies Record<string, Look>;

export const puzzleGlyphs = {
	met: ['✓', '='],
	/** A puzzle's squares, in the order of `squareStates`. */
	squares: ['·~□●■▲▼◄►', '.~#o+^v<>'],
} as const satisfies Record<string, GlyphPair>;
