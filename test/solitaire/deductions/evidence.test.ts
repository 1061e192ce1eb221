// Checks the ways and cases of every direct deduction, at every spot, against brute force.
import fc from 'fast-check';
import {expect, it} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {squareAt} from '../../../source/common/square.js';
import {allDeductions, easyDeductions} from '../../../source/solitaire/deductions/catalog.js';
import {fleetFor} from '../../../source/solitaire/fleet-for.js';
import {cellOf} from '../../../source/solitaire/grid.js';
import {lineCount} from '../../../source/solitaire/step.js';
import {followDirect} from '../../../source/solitaire/suppositions/direct.js';
import {lengthOf} from '../../../source/solitaire/suppositions/length.js';
import {narrate} from '../../../source/solitaire/suppositions/narrate.js';
import {PlainGrid} from '../arrangements.js';
import {plantedPuzzle} from '../brute-force.js';
import {checkClaims} from '../check-claims.js';
import {checkEvidence} from '../check-evidence.js';
import {analysisOf, drawn, firstStep} from './drawn.js';

it('every list of ways and every case is true and complete, and as long as it was measured', () => {
	const seen = new Set<string>();
	fc.assert(
		fc.property(fc.nat(), seed => {
			const random = new Random(seed);
			const size = {rows: 5 + random.below(4), columns: 5 + random.below(4)};
			const recipe = {
				fleet: fleetFor(size),
				givens: random.below(6),
				missing: random.pick([0, 0.1]),
			};
			const puzzle = plantedPuzzle({...size, ...recipe}, random);
			const analysis = analysisOf(puzzle);
			if (random.below(4) > 0) followDirect(analysis, easyDeductions);
			const states = puzzle.givenStates().map((_, index) => {
				const {row, column} = squareAt(index, size);
				const state = analysis.position.stateOf(cellOf(row, column));
				return state === 'unknown' || state === 'water' ? state : 'ship';
			});
			for (const deduction of allDeductions) {
				for (const spot of deduction.spots(analysis)) {
					const proof = {kind: 'direct', deduction, spot} as const;
					const step = narrate(analysis.copy(), proof).steps.at(0);
					if (!step) continue;
					checkEvidence(new PlainGrid(puzzle, states), step);
					checkClaims(new PlainGrid(puzzle, states), [step]);
					expect(lengthOf(analysis, proof).lines).toBe(lineCount(step));
					if (step.ways.length > 0) seen.add(`${step.rule} by ways`);
					if (step.cases.length > 0) seen.add(`${step.rule} by cases`);
				}
			}
		}),
		{numRuns: 200},
	);
	expect([...seen].sort()).toEqual([
		'line-ways by cases',
		'line-ways by ways',
		'part-places by ways',
		'ship-places by cases',
		'ship-places by ways',
		'submarine-count by cases',
		'two-lines by cases',
		'two-lines by ways',
	]);
});

it('the check refuses a missing way, a false way and a missing case', () => {
	const line = drawn('fleet 2 2 / ...... ? / ? ? ? ? ? ?');
	const byWays = firstStep(line, 'ship-places');
	const gaps = drawn('fleet 2 2 2 / ...~...~... ? / ? ? ? ? ? ? ? ? ? ? ?');
	const byCases = firstStep(gaps, 'ship-places');
	if (!byWays || !byCases) throw new Error('No step was found.');
	const {ways} = byWays;
	const falseWay = {...ways[0], ships: ways[0].ships.slice(1)};
	checkEvidence(new PlainGrid(line), byWays);
	checkEvidence(new PlainGrid(gaps), byCases);
	for (const wrong of [ways.slice(1), [...ways, falseWay]]) {
		expect(() => checkEvidence(new PlainGrid(line), {...byWays, ways: wrong})).toThrow();
	}
	const cases = byCases.cases.slice(1);
	expect(() => checkEvidence(new PlainGrid(gaps), {...byCases, cases})).toThrow();
});
