// How people place ships. The constants are fitted to 56,837 games collected by C. Liam Brown
// (cliambrown/battleship-data, MIT licence).
import {squareAt} from '../../common/square.js';
import type {CandidateTable, Values} from './candidate-table.js';

const cornerScore = 2.2;

/** The score of any other square, by its distance from the border. The last holds further in. */
const ringScores = [0.3, -0.05, -0.45];

/** The log weight that people give each position: the mean score of its squares. */
export function peopleScores(table: CandidateTable): Values {
	const {geometry} = table;
	const scores = geometry.weights().map((_, cell) => {
		const {row, column} = squareAt(cell, geometry);
		const depths = [
			Math.min(row, geometry.rows - 1 - row),
			Math.min(column, geometry.columns - 1 - column),
		];
		return Math.max(...depths) === 0
			? cornerScore
			: ringScores[Math.min(...depths, ringScores.length - 1)];
	});
	const sums = table.sumsOf(scores);
	return table.map((_, size, entry) => sums[entry] / size);
}
