// The types that the theme's tables are written in, and the colours that they share.
import type {ForegroundColorName, ModifierName} from 'chalk';

/** Its number among 256 colours, and its name among 16. */
export type Colour = readonly [number, ForegroundColorName];

/** `ink` is the foreground and `paper` the background. */
export type Colours = {readonly ink?: Colour; readonly paper?: Colour};

/** How one role is drawn. Its own colours are those of the dark scheme. */
export type Look = Colours & {
	readonly bold?: true;
	/** Replaces the colours on a terminal that has none. */
	readonly mono?: readonly ModifierName[];
	/** The colours that differ in the light scheme. */
	readonly light?: Colours;
	/** The colours that differ in the colour-blind scheme. */
	readonly colourBlind?: Colours;
};

/** A glyph in Unicode and in ASCII. None is an emoji, and none in Unicode is wide. */
export type GlyphPair = readonly [unicode: string, ascii: string];

export const black: Colour = [16, 'black'];
export const white: Colour = [231, 'whiteBright'];
