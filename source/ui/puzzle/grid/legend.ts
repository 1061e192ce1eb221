// The legend on the help screen: the rules, and what each look of a square or a count means.
import {drawTile, joinCells, type ScreenCell} from '../../components/grid/tile.js';
import {wrap} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import {flow, padEnd} from '../../terminal/width.js';
import {rules} from '../../../solitaire/play/sentences.js';
import {puzzleTile, type PuzzleSquare, type Role} from './puzzle-tile.js';

/** The room for a meaning. */
const meaningWidth = 24;
const sampleSize = {width: 3, height: 1};
const closed = {up: false, down: false, left: false, right: false};

/** A square of water beside a submarine. */
function pair(role: Role): PuzzleSquare[] {
	return [
		{shape: 'water', role},
		{shape: 'single', joins: closed, role},
	];
}

const meanings: readonly (readonly [readonly PuzzleSquare[], string])[] = [
	[[{shape: 'unknown', role: 'own'}], 'unknown'],
	[pair('own'), 'your water and ship'],
	[[{shape: 'ship', role: 'own'}], 'ship, shape not known'],
	[pair('given'), 'given'],
	[pair('supposed'), 'only supposed'],
	[[{shape: 'water', role: 'supposed', depth: 1}], 'where trial 1 starts'],
	[pair('decided'), 'the hint decides this'],
	[pair('obvious'), 'the hint passed over it'],
	[[{shape: 'unknown', role: 'own', isBasis: true}], 'the hint looks here'],
	[pair('wrong'), 'wrong mark'],
	[pair('clash'), 'a rule is broken'],
];

/** The rules, and then the samples. */
export function legendLines(width: number, theme: Theme): string[] {
	const {paint} = theme;
	const squares = meanings.map(([samples, meaning]) => {
		const cells: ScreenCell[] = [];
		for (const sample of samples)
			drawTile(cells, puzzleTile(sample, sampleSize, theme), sampleSize, 0, theme);
		return [joinCells(cells), meaning];
	});
	const counts = [` ${paint.faint('3')}  ${paint.bad('3!')}`, 'count met, and broken'];
	const items = [...squares, counts].map(
		([sample, meaning]) =>
			`${padEnd(sample, 2 * sampleSize.width)} ${meaning.padEnd(meaningWidth)}`,
	);
	return [...wrap(rules, width), '', ...flow(items, width, '  ')];
}
