// Every colour on the screens, named by its one meaning.
import type {ForegroundColorName} from 'chalk';
import type {Scheme} from '../../storage/settings/settings.js';

/** A colour in 24 bits, its number among 256, and its name among 16. */
export type Shade = readonly [rgb: string, index: number, name: ForegroundColorName];

const dark = {
	/** Water. In the game, it is what is left to try. Its tint chequers the grid. */
	sea: ['#1f6092', 25, 'blue'],
	seaTint: ['#1c5988', 25, 'blue'],
	/** Water where the coach finds a ship more likely, in two steps. */
	likely: ['#3180bc', 32, 'cyan'],
	likeliest: ['#7fc0ee', 117, 'cyanBright'],
	likeliestSign: ['#10283c', 234, 'black'],
	/** Water with nothing left to try, and the water under a wreck. */
	spent: ['#132b40', 17, 'black'],
	/** A puzzle's square that has no mark. */
	unknown: ['#363a42', 237, 'black'],
	unknownTint: ['#30343b', 236, 'black'],
	/** The obvious marks that a hint passes over. */
	dimSea: ['#294863', 17, 'blue'],
	dimSeaTint: ['#25425c', 17, 'blue'],
	dimHull: ['#717d8b', 244, 'blackBright'],
	/** A quiet sign on any of the above, and a mark that is only supposed. */
	sign: ['#8db9d8', 117, 'cyanBright'],
	hull: ['#aeb9c5', 250, 'white'],
	/** What stands out from its kind: a given, and the newest shot. */
	bright: ['#f2f5f8', 231, 'whiteBright'],
	/** A hit, and a broken rule. */
	damage: ['#f2604c', 203, 'redBright'],
	wreck: ['#7f3f3f', 88, 'red'],
	wreckSign: ['#e0aaa4', 217, 'whiteBright'],
	/** "Look here": the cursor, a hint, the coach's choice. */
	accent: ['#ffc247', 221, 'yellowBright'],
	/** A sign on a hull, on damage or on the accent. Also behind the chance that is aimed at. */
	letter: ['#18181c', 234, 'black'],

	// Text has no background of its own, so these tints are legible on a light window too.
	mutedText: ['#838c98', 245, 'blackBright'],
	faintText: ['#5c646f', 241, 'blackBright'],
	signText: ['#5b97c4', 68, 'cyan'],
	accentText: ['#d48a10', 172, 'yellow'],
	damageText: ['#ec5f4c', 167, 'red'],
} as const satisfies Record<string, Shade>;

export type Colour = keyof typeof dark;

export const schemeColours: Readonly<Record<Scheme, Readonly<Record<Colour, Shade>>>> = {
	dark,
	light: {
		sea: ['#b9dff7', 153, 'cyanBright'],
		seaTint: ['#aed7f2', 153, 'cyanBright'],
		likely: ['#d8edfb', 195, 'white'],
		likeliest: ['#fbfdff', 231, 'whiteBright'],
		likeliestSign: ['#10283c', 234, 'black'],
		spent: ['#86a8c2', 110, 'cyan'],
		unknown: ['#eceef1', 255, 'whiteBright'],
		unknownTint: ['#e2e5e9', 254, 'whiteBright'],
		dimSea: ['#d8e9f5', 195, 'cyanBright'],
		dimSeaTint: ['#cfe2f0', 195, 'cyanBright'],
		dimHull: ['#8793a0', 246, 'blackBright'],
		sign: ['#2b587c', 24, 'blue'],
		hull: ['#4f5b69', 240, 'blackBright'],
		bright: ['#141b23', 233, 'black'],
		damage: ['#d93622', 160, 'redBright'],
		wreck: ['#6b3535', 52, 'red'],
		wreckSign: ['#e0aaa4', 217, 'whiteBright'],
		accent: ['#7a2fc0', 91, 'magenta'],
		letter: ['#ffffff', 231, 'whiteBright'],
		mutedText: ['#636c78', 242, 'blackBright'],
		faintText: ['#9aa1ab', 247, 'blackBright'],
		signText: ['#2b587c', 24, 'blue'],
		accentText: ['#7a2fc0', 91, 'magenta'],
		damageText: ['#c92f1c', 160, 'red'],
	},
	'colour-blind': {
		...dark,
		damage: ['#e8600a', 202, 'redBright'],
		wreck: ['#6e4a24', 241, 'red'],
		accent: ['#fff04a', 226, 'yellowBright'],
		accentText: ['#a08a00', 100, 'yellow'],
		damageText: ['#dc5a0a', 166, 'redBright'],
	},
};
