// The colour schemes: contrast by WCAG's formula, and distances under simulated colour blindness.
import {expect, test} from 'vitest';
import type {Scheme} from '../../../source/storage/settings/settings.js';
import {makeTheme, type Tone} from '../../../source/ui/components/theme.js';

const [darkWindow, lightWindow] = [234, 231];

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

/** One of xterm's colours from 16 to 255, in linear RGB. */
function linearRgb(colour: number) {
	const cube = [36, 6, 1].map(step => Math.floor((colour - 16) / step) % 6);
	const bytes =
		colour >= 232
			? cube.map(() => 8 + 10 * (colour - 232))
			: cube.map(level => level && 55 + 40 * level);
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

function contrast(...colours: [number, number]) {
	const luminances = colours.map(colour => multiply(toXyz, linearRgb(colour))[1] + 0.05);
	return Math.max(...luminances) / Math.min(...luminances);
}

/** The CIE76 distance between two colours, as seen through a deficiency's matrix. */
function distance(matrix: number[][], ...colours: [number, number]) {
	const [one, other] = colours.map(colour => {
		const [x, y, z] = multiply(toXyz, multiply(matrix, linearRgb(colour))).map(value =>
			value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
		);
		return [116 * y, 500 * (x - y), 200 * (y - z)];
	});
	return Math.hypot(...one.map((value, index) => value - other[index]));
}

/** The colours that a tone is really drawn in. One that it lacks is NaN. */
function coloursOf(tone: Tone, scheme: Scheme) {
	const painted = makeTheme('indexed', false, scheme).paint[tone]('x');
	return {
		ink: Number(/38;5;(\d+)/.exec(painted)?.[1]),
		paper: Number(/48;5;(\d+)/.exec(painted)?.[1]),
	};
}

test.each([
	['dark', darkWindow, 4],
	['dark', lightWindow, 2.8],
	['light', lightWindow, 4.5],
	['colour-blind', darkWindow, 4],
	['colour-blind', lightWindow, 3.4],
] as const)('%s text on colour %i has a contrast of %f', (scheme, window, least) => {
	for (const tone of ['muted', 'accent', 'good', 'bad'] as const) {
		expect(contrast(coloursOf(tone, scheme).ink, window), tone).toBeGreaterThan(least);
	}
});

test.each(['dark', 'light', 'colour-blind'] as const)(
	'in the %s scheme, each glyph stands out from its own background',
	scheme => {
		const tones = Object.keys(makeTheme('indexed', false).paint) as Tone[];
		const faint = tones.filter(tone => {
			const {ink, paper} = coloursOf(tone, scheme);
			return contrast(ink, paper) < 2.5;
		});
		expect(faint).toEqual([]);
	},
);

test.each(Object.entries(deficiencies))(
	'with %s, the colour-blind scheme keeps the states apart',
	(_, matrix) => {
		const groups: Tone[][] = [
			['sea', 'hull', 'hit', 'sunk'],
			['sea', 'hull', 'fits', 'clash'],
			['sea', 'cursor', 'chosen', 'hit'],
		];
		for (const group of groups) {
			for (const [index, one] of group.entries()) {
				for (const other of group.slice(index + 1)) {
					const [first, second] = [one, other].map(tone => coloursOf(tone, 'colour-blind').paper);
					expect(distance(matrix, first, second), `${one}, ${other}`).toBeGreaterThan(25);
				}
			}
		}
		const [good, bad] = (['good', 'bad'] as const).map(tone => coloursOf(tone, 'colour-blind').ink);
		expect(distance(matrix, good, bad)).toBeGreaterThan(60);
	},
);
