// Checks every direct deduction against the set of all solutions, on positions of every kind.
import fc from 'fast-check';
import {expect, it} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {indexOf, squareAt} from '../../../source/common/square.js';
import {allDeductions, deductions} from '../../../source/solitaire/deductions/catalog.js';
import {
	changedCell,
	isKnown,
	isOfSquare,
	newState,
} from '../../../source/solitaire/deductions/change.js';
import {isEmpty, type Deduction} from '../../../source/solitaire/deductions/deduction.js';
import {cellsOfSegments, Segment} from '../../../source/solitaire/deductions/segment.js';
import {squareOf} from '../../../source/solitaire/grid.js';
import type {Given} from '../../../source/solitaire/puzzle.js';
import {allLayouts, hasShipAt, smallPuzzles} from '../brute-force.js';
import {analysisOf, drawn} from './drawn.js';

const everyDeduction = [...new Set([...deductions, ...allDeductions])];

it('every deduction, at every spot, keeps every solution and can be put into words', () => {
	const used = new Set<Deduction>();
	fc.assert(
		fc.property(smallPuzzles, fc.nat(), (puzzle, seed) => {
			const random = new Random(seed);
			const layouts = allLayouts(puzzle);
			const shown = layouts.length > 0 ? random.pick(layouts) : [];
			const share = random.pick([0, 0.2, 0.5, 0.8]);
			const odds = random.pick([5, 40, 40]);
			const givens = puzzle.givenStates();
			const marks = shown.flatMap((isShip, index): Given[] => {
				if (givens[index] !== 'unknown' || random.fraction() >= share) return [];
				const isWrong = random.below(odds) === 0;
				return [{square: squareAt(index, puzzle), kind: isShip === isWrong ? 'water' : 'ship'}];
			});
			const solutions = layouts.filter(layout =>
				marks.every(({square, kind}) => layout[indexOf(square, puzzle)] === (kind === 'ship')),
			);
			const analysis = analysisOf(puzzle, marks);
			for (const deduction of everyDeduction) {
				for (const spot of deduction.spots(analysis)) {
					const inference = deduction.infer(analysis, spot);
					if (isEmpty(inference)) continue;
					used.add(deduction);
					const isSound = solutions.every(
						layout =>
							inference !== 'impossible' &&
							inference.every(change => {
								if (isOfSquare(change)) {
									const isShip = layout[indexOf(squareOf(changedCell(change)), puzzle)];
									return isShip === (newState(change) === 'ship');
								}
								const {grid} = analysis.position;
								const cells = cellsOfSegments(grid, [Segment.excludedBy(grid, change)]);
								return !hasShipAt(puzzle, layout, cells.map(squareOf));
							}),
					);
					expect(isSound, deduction.rule).toBe(true);
					if (inference !== 'impossible') {
						expect(
							inference.filter(isOfSquare).filter(change => isKnown(analysis.position, change)),
						).toEqual([]);
					}
					const {because, cases = []} = deduction.describe(analysis, spot, inference);
					expect([because, ...cases.map(({conflict}) => conflict)].join('. ')).not.toMatch(
						/undefined|NaN|\(\)| -\d| [ .,;]| $/,
					);
				}
			}
		}),
		// Small random puzzles hardly ever run out of submarines across lines.
		{numRuns: 1500, examples: [[drawn('fleet 2 1 / .. 1 / ~~ 0 / .. 1 / ? ?'), 0]]},
	);
	expect(everyDeduction.filter(deduction => !used.has(deduction))).toEqual([]);
});
