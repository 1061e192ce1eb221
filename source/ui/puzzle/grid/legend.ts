// The legend on the help screen: what each look of a square or a count means.
import {shipName} from '../../../solitaire/deductions/words.js';
import type {SquareState} from '../../../solitaire/puzzle.js';
import {wrap} from '../../components/lines.js';
import type {Theme, Tone} from '../../components/theme.js';
import {flow, padEnd} from '../../terminal/width.js';
import {shipPicture} from './fleet-lines.js';
import {fillOf, glyphOf, layerTones, pencilBrackets} from './puzzle-painter.js';
import {rules} from '../sentences.js';

/** Two items fit side by side in the narrowest window. */
const itemWidth = 19;
const namedLengths = [4, 3, 2, 1];

/** The legend's lines, in groups under headings, and then the rules. */
export function legendLines(width: number, theme: Theme): string[] {
	const {paint, glyphs} = theme;

	/** A square as the grid draws it at its usual size. */
	function square(tone: Tone, state: SquareState, brackets?: string): string {
		const sides = brackets ?? fillOf(tone, theme).repeat(2);
		return paint[tone](sides[0] + glyphOf(state, theme) + sides[1]);
	}

	const ends = (['top', 'bottom', 'left', 'right'] as const).map(end => glyphOf(end, theme));
	const groups: Record<string, readonly (readonly [sample: string, meaning: string])[]> = {
		Squares: [
			[square('blank', 'unknown'), 'unknown'],
			[square('water', 'water'), 'water'],
			[square('hull', 'ship'), 'shape unknown'],
			[square('hull', 'middle'), 'middle'],
			[paint.hull(ends.join('')), 'ends'],
			[square('givenHull', 'top', '()'), 'given'],
			[square('clash', 'ship', '!!'), 'wrong mark'],
			[square('clash', 'ship', 'xx'), 'ships touch'],
		],
		Counts: [
			[paint.muted(` 3${glyphs.met}`), 'met'],
			[paint.bad(' 3!'), 'broken'],
		],
		Ships: namedLengths.map(length => [shipPicture(length, theme), shipName(length)]),
		Hints: [
			[square(layerTones.basis.unknown, 'unknown'), 'look here'],
			[paint[layerTones.decided.unknown](' ? '), 'decided next'],
			[square(layerTones.supposed.ship, 'ship', '{}'), 'supposed'],
			[square(layerTones.pencilled.water, 'water', pencilBrackets(theme)), 'pencilled in'],
		],
	};
	const gap = width < 3 * itemWidth ? [] : [''];
	const lines = Object.entries(groups).flatMap(([heading, items]) => [
		paint.accent(heading),
		...flow(
			items.map(([sample, meaning]) => padEnd(`${padEnd(sample, 4)} ${meaning}`, itemWidth)),
			width,
			'',
		),
		...gap,
	]);
	return [...lines, paint.accent('Rules'), ...wrap(rules, width)];
}
