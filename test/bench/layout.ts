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
import {timeOf} from './cpu-time.js';
import {median, printMachine, report} from './measure.js';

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
	printMachine();
	for (const grade of grades) {
		let reached = 0;
		const times = layouts.map(layout =>
			timeOf(() => {
				const start = unwrap(puzzleOfDrawing({size, layout}, []));
				const request = {start, layout, grade, seed: 1, number: 0, taken: new Set<string>()};
				if (puzzleForLayout(request, () => undefined).ok) reached++;
			}),
		);
		report(
			`${grade}: ${reached} of ${layouts.length} reached`,
			`median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
		);
	}
}

main();
