// Whole explanations, checked against the set of all solutions and replayed step by step.
import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {indexOf, squareAt} from '../../../source/common/square.js';
import {allDeductions, deductions} from '../../../source/solitaire/deductions/catalog.js';
import {
	changedCell,
	isOfSquare,
	isRefused,
	newState,
} from '../../../source/solitaire/deductions/change.js';
import {isEmpty, levelOf} from '../../../source/solitaire/deductions/deduction.js';
import {explain} from '../../../source/solitaire/explain/explain.js';
import {fleetFor} from '../../../source/solitaire/fleet-for.js';
import {cellOf} from '../../../source/solitaire/grid.js';
import {Puzzle, type Layout} from '../../../source/solitaire/puzzle.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {grades, type Mark, type Step} from '../../../source/solitaire/step.js';
import {PlainGrid} from '../arrangements.js';
import {allLayouts, hasShipAt, plantedPuzzle, smallPuzzles} from '../brute-force.js';
import {checkEvidence} from '../check-evidence.js';
import {analysisOf, drawn} from '../deductions/drawn.js';
import {byPlaces, byTrials, graded, nested, minimalPuzzle} from '../samples.js';

function agrees(puzzle: Puzzle, layout: Layout, marks: readonly Mark[]) {
	return marks.every(({square, state}) => layout[indexOf(square, puzzle)] === (state === 'ship'));
}

/** The position that a grid shows, with the places that it has ruled out. */
function analysisAt(grid: PlainGrid) {
	const {puzzle, states, ruledOut} = grid;
	const analysis = analysisOf(
		puzzle,
		states.flatMap((kind, index) =>
			kind === 'unknown' ? [] : {square: squareAt(index, puzzle), kind},
		),
	);
	const {position} = analysis;
	for (const key of ruledOut) {
		const place = key.split(',').map(index => squareAt(Number(index), puzzle));
		const [{row, column}] = place;
		if (place.some(each => each.row !== row))
			position.ruleOut(position.grid.columnLine(column), row, place.length);
		else position.ruleOut(position.grid.rowLine(row), column, place.length);
	}
	return analysis;
}

/** Each step keeps every solution, decides unknown squares only, and is what its rule says there. */
function checkSteps(start: PlainGrid, steps: readonly Step[], layouts: Layout[]) {
	const {puzzle} = start;
	let grid = start;
	for (const step of steps) {
		const {marks, ruledOut = []} = step;
		const analysis = analysisAt(grid);
		const cells = marks.map(({square}) => cellOf(square.row, square.column));
		expect(cells.length + ruledOut.length).toBeGreaterThan(0);
		expect(new Set(cells.filter(cell => analysis.position.isUnknown(cell))).size).toBe(
			cells.length,
		);
		for (const layout of layouts) {
			expect(agrees(puzzle, layout, marks)).toBe(true);
			expect(ruledOut.filter(place => hasShipAt(puzzle, layout, place))).toEqual([]);
		}
		expect(`${step.look} ${step.text}`).toMatch(/^Look at [ -~]+\. [A-Z\d][ -~]+\.$/);
		const depths = step.cases.map(each => 1 + Math.max(0, ...each.steps.map(({depth}) => depth)));
		expect(step.depth).toBe(step.level < 5 ? 0 : Math.max(...depths));
		checkEvidence(grid, step);
		if (step.depth === 0) {
			const inferences = allDeductions
				.filter(({rule}) => rule === step.rule)
				.flatMap(each => each.spots(analysis).map(spot => each.infer(analysis, spot)));
			const inferred = inferences.map(inference => {
				return inference === 'impossible'
					? []
					: inference
							.filter(isOfSquare)
							.sort((one, other) => one - other)
							.map(change => [changedCell(change), newState(change)]);
			});
			expect(inferred).toContainEqual(marks.map(({state}, index) => [cells[index], state]));
		}
		for (const [index, each] of step.depth === 0 ? [] : step.cases.entries()) {
			const left = layouts.filter(layout => agrees(puzzle, layout, each.marks));
			const end = checkSteps(grid.inCase(step, index), each.steps, left);
			if (each.conflict !== undefined) expect([left, isContradictory(end)]).toEqual([[], true]);
		}
		grid = grid.after(step);
	}
	return grid;
}

/** Whether a count is broken, or one direct deduction meets a contradiction at once. */
function isContradictory(grid: PlainGrid) {
	const analysis = analysisAt(grid);
	const {position} = analysis;
	return (
		position.grid.lines.some(line => position.room(line) < 0) ||
		allDeductions.some(deduction =>
			deduction.spots(analysis).some(spot => {
				const inference = deduction.infer(analysis, spot);
				return inference === 'impossible' || inference.some(change => isRefused(position, change));
			}),
		)
	);
}

/** The steps are sound, and with the givens they decide every square once. */
function checkSolved(puzzle: Puzzle) {
	const result = solve(puzzle);
	const {steps, ending} = explain(puzzle);
	expect([result.status, ending.kind]).toEqual(['unique', 'solved']);
	checkSteps(new PlainGrid(puzzle), steps, 'solution' in result ? [result.solution] : []);
	const unknown = puzzle.givenStates().filter(state => state === 'unknown');
	expect(steps.flatMap(({marks}) => marks)).toHaveLength(unknown.length);
	return steps;
}

describe('the steps', () => {
	it('keep every solution of any small puzzle, and end as the number of solutions says', () => {
		fc.assert(
			fc.property(smallPuzzles, puzzle => {
				const layouts = allLayouts(puzzle);
				const {steps, ending} = explain(puzzle);
				checkSteps(new PlainGrid(puzzle), steps, layouts);
				if (layouts.length > 1)
					expect(ending).toEqual({kind: 'stuck', reason: 'several-solutions'});
				else expect(ending.kind).toBe(layouts.length === 1 ? 'solved' : 'contradiction');
			}),
			{numRuns: 500},
		);
	});

	it('finish puzzles that have no given to spare, by every kind of supposition', () => {
		const puzzles = [7, 8, 9, 10].flatMap(side =>
			[1, 2, 3, 4, 5].map(seed => minimalPuzzle(side, seed)),
		);
		const rules = [...puzzles, byTrials]
			.flatMap(checkSolved)
			.flatMap(({rule, depth}) => (depth > 0 ? rule : []));
		expect(new Set(rules)).toEqual(
			new Set(['suppose-square', 'try-places', 'try-covers', 'rule-out-place']),
		);
	});

	it.each(grades)('finish a puzzle that is %s', grade => {
		checkSolved(graded[grade]);
		expect(explain(graded[grade]).grade).toBe(grade);
	});

	it('are always of the lowest level that applies', () => {
		let grid = new PlainGrid(graded.expert);
		for (const step of explain(graded.expert).steps) {
			const analysis = analysisAt(grid);
			const easiest = deductions.find(deduction =>
				deduction.spots(analysis).some(spot => !isEmpty(deduction.infer(analysis, spot))),
			);
			expect(step.depth === 0 ? step.level : undefined).toBe(easiest && levelOf(easiest));
			grid = grid.after(step);
			// The places of a split are all ruled out before anything is made of that.
			if (step.rule === 'rule-out-place') break;
		}
	});

	it('say what a line can spare, and what a part would cost it', () => {
		const {steps} = explain(drawn('p1aa1jadchk0djrnr3e7gjgzp'));
		const texts = steps.filter(({rule}) => rule === 'spare-squares').map(({text}) => text);
		expect(texts).toMatchInlineSnapshot(`
			[
			  "Row 6 needs 5 ship squares and has 7 squares left, so it can lose only two. A ship part at row 7, column 7 would cost it three: two at its corners, and the one next to it, since that column's count would be met. Therefore, that square is water.",
			  "Column 2 needs 4 ship squares and has 6 squares left, so it can lose only two. A ship part at any of column 1, rows 7 and 8 would cost it three: two at its corners, and the one next to it, since that row's count would be met. Therefore, those squares are water.",
			  "Row 9 needs 2 ship squares and has 3 squares left, so it can lose only one. A ship part at any of row 10, columns 5 and 6 would cost it two: one at a corner, and the one next to it, since that column's count would be met. Therefore, those squares are water.",
			]
		`);
	});

	it('rule out the places of the largest ship one at a time', () => {
		const steps = checkSolved(byPlaces);
		const first = steps.findIndex(({depth}) => depth > 0);
		const next = steps.findIndex(({depth}, index) => index > first && depth === 0);
		expect(steps.slice(first, next + 1).map(({text}) => text)).toMatchInlineSnapshot(`
			[
			  "A battleship at row 7, columns 1 to 4 leads to a contradiction, so that place is ruled out. That leaves 5 places for the battleship.",
			  "A battleship at row 7, columns 2 to 5 leads to a contradiction, so that place is ruled out. That leaves 4 places for the battleship.",
			  "A battleship at row 7, columns 7 to 10 leads to a contradiction, so that place is ruled out. That leaves 3 places for the battleship.",
			  "A battleship at row 5, columns 1 to 4 leads to a contradiction, so that place is ruled out. That leaves 2 places for the battleship.",
			  "A battleship at row 5, columns 2 to 5 leads to a contradiction, so that place is ruled out. That leaves 1 place for the battleship.",
			  "The battleship (apart from places ruled out) fits only at row 5, columns 7 to 10, so it lies there, with water all round.",
			]
		`);
	});

	it('nest where too little is known for anything else', () => {
		expect(Math.max(...checkSolved(nested).map(({depth}) => depth))).toBeGreaterThan(1);
	});

	it('do not depend on the order in which the search listed the ways of a line', () => {
		checkSolved(drawn('p1aa71g0s6wbbb3b3brge4tzp'));
	});

	it('count submarines across several lines', () => {
		const steps = checkSolved(drawn('p1aa1k4h62rnrde5ygc7ahh40'));
		expect(steps[22].cases).toMatchObject([
			{
				steps: [],
				conflict:
					'However the ships left fill them, row 8 makes at least 1 submarine and row 10 makes at least 1 submarine. But only one submarine is left.',
			},
		]);
	});

	it('can be sent to another thread', () => {
		const explanation = explain(graded.hard);
		expect(structuredClone(explanation)).toStrictEqual(explanation);
	});

	it('stop on a large puzzle with many solutions', () => {
		const size = {rows: 30, columns: 30};
		const puzzle = plantedPuzzle(
			{...size, fleet: fleetFor(size), givens: 0, missing: 1},
			new Random(1),
		);
		expect(explain(puzzle).ending).toEqual({kind: 'stuck', reason: 'several-solutions'});
	});
});

describe('a contradiction', () => {
	function reportOn(puzzle: Puzzle) {
		const {ending} = explain(puzzle);
		return ending.kind === 'contradiction' ? ending.contradiction : undefined;
	}

	it('names the square, both states and the rule', () => {
		expect(reportOn(drawn('fleet 2 / <~. ? / ... ? / ? ? ?'))).toEqual({
			rule: 'ship-end',
			change: {square: {row: 0, column: 1}, from: 'water', to: 'ship'},
			text: 'Row 1, column 2 is water, but the rule "ship-end" makes it a ship part: the left end at row 1, column 1 continues only to the right.',
		});
	});

	it('names the count that a change breaks', () => {
		expect(reportOn(drawn('fleet 1 1 / o.o 1 / ... 1 / ? ? ?'))?.text).toBe(
			'Row 1, column 3 goes from unknown to a submarine by the rule "given": the puzzle gives it so. Then row 1 has 2 ship squares, but its count is 1.',
		);
	});

	it('names two givens that clash', () => {
		const puzzle = drawn('fleet 1 / o. ? / ? ?');
		const givens = [...puzzle.givens, {square: {row: 0, column: 0}, kind: 'water'} as const];
		expect(reportOn(unwrap(Puzzle.create({...puzzle, givens})))).toMatchObject({
			rule: 'given',
			change: {square: {row: 0, column: 0}, from: 'single', to: 'water'},
		});
	});

	it('in the totals comes before any step', () => {
		const puzzle = drawn('fleet 2 / .. 0 / .. 1 / 1 1');
		expect(explain(puzzle).steps).toEqual([]);
		expect(reportOn(puzzle)?.text).toBe('The fleet has 2 squares, but the row counts add up to 1.');
	});
});
