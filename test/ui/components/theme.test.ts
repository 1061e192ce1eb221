// The colour schemes: contrast by WCAG's formula, and distances under simulated colour blindness.
import {describe, expect, test} from 'vitest';
import {schemes, type Scheme} from '../../../source/storage/settings/settings.js';
import type {Colour} from '../../../source/ui/components/colours.js';
import {makeTheme} from '../../../source/ui/components/theme.js';

/** Red, green and blue, from 0 to 255. */
type Rgb = number[];

const windows = {dark: [28, 28, 28], light: [255, 255, 255]};

/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
const deficiencies = {
	protanopia: [
		[0.152286, 1.052583, -0.204868],
		[0.114503, 0.786281, 0.099216],
		[-0.003882, -0.048116, 1.051998],
	],
	deuteranopia: [
		[0.367322, 0.860646, -0.227968],
		[0.280085, 0.672501, 0.047413],
		[-0.01182, 0.04294, 0.968881],
	],
	tritanopia: [
		[1.255528, -0.076749, -0.178779],
		[-0.078411, 0.930809, 0.147602],
		[0.004733, 0.691367, 0.3039],
	],
};
const toXyz = [
	[0.4339, 0.3762, 0.1899],
	[0.2126, 0.7152, 0.0722],
	[0.0177, 0.1095, 0.8728],
];

function linearRgb(bytes: Rgb) {
	return bytes.map(byte => (byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
}

function multiply(matrix: number[][], vector: number[]) {
	return matrix.map(row =>
		Math.max(
			0,
			row.reduce((sum, weight, index) => sum + weight * vector[index], 0),
		),
	);
}

function contrast(...colours: [Rgb, Rgb]) {
	const luminances = colours.map(colour => multiply(toXyz, linearRgb(colour))[1] + 0.05);
	return Math.max(...luminances) / Math.min(...luminances);
}

/** The CIE76 distance between two colours, as seen through a deficiency's matrix. */
function distance(matrix: number[][], ...colours: [Rgb, Rgb]) {
	const [one, other] = colours.map(colour => {
		const [x, y, z] = multiply(toXyz, multiply(matrix, linearRgb(colour))).map(value =>
			value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
		);
		return [116 * y, 500 * (x - y), 200 * (y - z)];
	});
	return Math.hypot(...one.map((value, index) => value - other[index]));
}

/** The colour that a code asks the terminal for. Anything but 24 bits or one of xterm's 16 to 255 is an error. */
function rgbOf(painted: string): Rgb {
	const [depth, ...values] = (/\[38;([\d;]+)m/.exec(painted)?.[1] ?? '').split(';').map(Number);
	if (depth === 2 && values.length === 3) return values;
	const [index] = values;
	if (!(depth === 5 && index >= 16 && index <= 255)) throw new Error(`No colour in ${painted}`);
	if (index >= 232) return Array<number>(3).fill(8 + 10 * (index - 232));
	return [36, 6, 1]
		.map(step => Math.floor((index - 16) / step) % 6)
		.map(level => level && 55 + 40 * level);
}

test('text without a colour is not measured', () => {
	expect(() => rgbOf(makeTheme('full', false).paint.strong('x'))).toThrow('No colour');
});

/** Each colour that is drawn as a sign or a shape, with those that it is drawn on. */
const drawnOn: Partial<Record<Colour, Colour[]>> = {
	sign: ['sea', 'seaTint', 'spent', 'unknown', 'unknownTint', 'dimSea'],
	bright: ['sea', 'likely', 'spent', 'damage', 'unknown'],
	likeliestSign: ['likeliest'],
	letter: ['hull', 'damage', 'accent', 'bright'],
	wreckSign: ['wreck'],
	hull: ['sea', 'spent', 'unknown'],
	accent: ['letter', 'sea', 'spent', 'unknown', 'likely'],
};

describe.each(['full', 'indexed'] as const)('in the %s palette', palette => {
	const shade = (ink: Colour, scheme: Scheme) =>
		rgbOf(makeTheme(palette, false, scheme).style({ink})('x'));

	test.each([
		['dark', 'dark', 4],
		['dark', 'light', 2.8],
		['light', 'light', 4.5],
		['colour-blind', 'dark', 4],
		['colour-blind', 'light', 3.4],
	] as const)('%s text on a %s window has a contrast of %f', (scheme, window, least) => {
		for (const ink of ['mutedText', 'accentText', 'damageText'] as const) {
			expect.soft(contrast(shade(ink, scheme), windows[window]), ink).toBeGreaterThan(least);
		}
	});

	test.each(schemes)('in the %s scheme, each sign stands out from its background', scheme => {
		for (const [ink, papers] of Object.entries(drawnOn) as [Colour, Colour[]][]) {
			for (const paper of papers) {
				expect
					.soft(contrast(shade(ink, scheme), shade(paper, scheme)), `${ink} on ${paper}`)
					.toBeGreaterThan(2.5);
			}
		}
	});

	test.each(schemes)('in the %s scheme, spent water is darker than the sea', scheme => {
		const [sea, spent] = (['sea', 'spent'] as const).map(ink =>
			contrast(shade(ink, scheme), [0, 0, 0]),
		);
		expect(sea / spent).toBeGreaterThan(1.4);
	});

	test.each(Object.entries(deficiencies))(
		'with %s, the colour-blind scheme keeps the states apart',
		(_, matrix) => {
			const states = ['sea', 'spent', 'hull', 'damage', 'wreck', 'accent'] as const;
			for (const [index, one] of states.entries()) {
				for (const other of states.slice(index + 1)) {
					const apart = distance(matrix, shade(one, 'colour-blind'), shade(other, 'colour-blind'));
					expect.soft(apart, `${one}, ${other}`).toBeGreaterThan(25);
				}
			}
		},
	);
});

test('no tone of text has a background, which would show as a box in most windows', () => {
	for (const paint of Object.values(makeTheme('full', false).paint))
		expect(paint('x')).not.toContain('[48;');
});
