// Measures `generate --layout` on random classic layouts: how many reach each grade, and the CPU time.
import process from 'node:process';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {Effort} from '../../source/solitaire/deductions/effort.js';
import {puzzleOfDrawing} from '../../source/solitaire/generator/drawing.js';
import {puzzleForLayout} from '../../source/solitaire/generator/for-layout.js';
import {randomLayout} from '../../source/solitaire/generator/random-layout.js';
import {classicFleet, Puzzle} from '../../source/solitaire/puzzle.js';
import {grades} from '../../source/solitaire/step.js';

/** Prints a line for each grade. The first argument is the number of layouts. */
function main(): void {
	const counts = Array.from({length: 10}, () => undefined);
	const size = unwrap(
		Puzzle.create({rowCounts: counts, columnCounts: counts, fleet: classicFleet, givens: []}),
	);
	const layouts = Array.from(
		{length: Number(process.argv.at(2) ?? 100)},
		(_, seed) => randomLayout(size, new Effort(Infinity), new Random(seed)) ?? [],
	);
	for (const grade of grades) {
		const runs = layouts.map(layout => {
			const before = process.cpuUsage();
			const start = unwrap(puzzleOfDrawing({size, layout}, []));
			const request = {start, layout, grade, seed: 1, number: 0};
			const {ok} = puzzleForLayout({...request, taken: new Set()}, () => undefined);
			const {user, system} = process.cpuUsage(before);
			return {ok, milliseconds: Math.round((user + system) / 1000)};
		});
		const times = runs.map(({milliseconds}) => milliseconds).sort((one, other) => one - other);
		const reached = runs.filter(({ok}) => ok).length;
		console.log(
			`${grade}: ${reached} of ${runs.length} reached, median ${times[times.length >> 1]} ms, slowest ${times[times.length - 1]} ms`,
		);
	}
}

main();
