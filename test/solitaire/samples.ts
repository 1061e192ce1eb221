// Puzzles of every grade, made for the tests.
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {indexOf, squareAt} from '../../source/common/square.js';
import {fleetFor} from '../../source/solitaire/fleet-for.js';
import {shapesOf} from '../../source/solitaire/layout.js';
import {Puzzle, type Given} from '../../source/solitaire/puzzle.js';
import {solve} from '../../source/solitaire/solver/solve.js';
import {plantedPuzzle} from './brute-force.js';
import {drawn} from './deductions/drawn.js';

/** A unique puzzle that can spare none of its givens, made by the exact solver and no deduction. */
export function minimalPuzzle(side: number, seed: number) {
	const random = new Random(seed, side);
	const size = {rows: side, columns: side};
	const bare = plantedPuzzle({...size, fleet: fleetFor(size), givens: 0, missing: 0}, random);
	const withGivens = (givens: Given[]) => unwrap(Puzzle.create({...bare, givens}));
	let givens: Given[] = [];
	let result = solve(bare);
	while (result.status === 'multiple') {
		const {solution, another} = result;
		const index = random.pick(
			[...solution.keys()].filter(each => solution[each] !== another[each]),
		);
		givens.push({square: squareAt(index, size), kind: shapesOf(solution, size)[index]});
		result = solve(withGivens(givens));
	}
	for (const {square} of random.shuffled(givens)) {
		const fewer = givens.filter(given => indexOf(given.square, size) !== indexOf(square, size));
		if (solve(withGivens(fewer)).status === 'unique') givens = fewer;
	}
	return withGivens(givens);
}

/** One puzzle of each grade. */
export const graded = {
	easy: drawn('fleet 2 1 / <... 2 / .... 0 / .... 1 / 1 1 0 1'),
	medium: drawn('fleet 2 1 / .... 3 / .... 0 / ? 1 ? ?'),
	hard: drawn(
		'fleet 3 2 2 1 1 1 / ...... 2 / ~..... 2 / ...... 0 / ...... 2 / ...... 3 / ...... 1 / 2 0 3 0 5 0',
	),
	expert: drawn(
		'fleet 4 3 3 2 2 2 1 1 1 1 / ^......... 2 / .......... 2 / .......... 3 / .......~.. 3 / ..v....... 2 / .......... 2 / .......~.. 2 / ....~..... 2 / .......... 0 / .......... 2 / 3 0 3 0 6 0 0 4 0 4',
	),
};

/** An expert puzzle that is best solved by ruling out places, and one whose suppositions nest. */
export const byPlaces = drawn('p1aa5gq9gck4h72mzpjjd5');
export const nested = drawn('p1aa361p9hq0s2wj20vh4040r5p');

/** A hard puzzle in which each place for the battleship is tried. */
export const byTrials = drawn(
	'fleet 4 3 2 2 1 1 1 / ....... 2 / ....... 1 / ....... 0 / ....... 4 / ....... 1 / ..~.... 3 / ......v 3 / 4 2 1 1 3 1 2',
);
