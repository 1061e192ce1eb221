// Colours and glyphs by role: for each colour scheme, for any number of colours, and for Unicode or ASCII.
import {Chalk} from 'chalk';
import {mapValues} from '../../common/records.js';
import type {Scheme} from '../../storage/settings/settings.js';
import {schemeColours, type Colour, type Shade} from './colours.js';
import {glyphPairs} from './glyphs.js';

/** How many colours the terminal has: none, 16, 256 or all of 24 bits. */
export type Palette = 'none' | 'basic' | 'indexed' | 'full';

/** How characters are drawn: `ink` is the foreground and `paper` the background. */
type Style = {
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

export type Tone = keyof typeof tones;

export type Theme = {
	readonly palette: Palette;
	readonly isAscii: boolean;
	readonly hasColour: boolean;
	/** Whether a plain fill is not enough, so that every state of a square needs a sign. */
	readonly needsSigns: boolean;
	/** The same style always gives the same function. */
	readonly style: (style: Style) => Paint;
	readonly glyphs: Readonly<Record<keyof typeof glyphPairs, string>>;
	readonly paint: Readonly<Record<Tone, Paint>>;
};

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
		glyphs: mapValues(glyphPairs, pair => pair[isAscii ? 1 : 0]),
		paint: mapValues(tones, style),
	};
}
