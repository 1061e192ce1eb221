// Decides a puzzle exactly: one solution, several or none.
import type {Layout, Puzzle} from '../puzzle.js';
import {lowestBit} from './bits.js';
import {Chart} from './chart.js';
import {markHint} from './hints.js';
import {Narrower} from './narrow.js';

export type Verdict =
	| {readonly status: 'unique'; readonly solution: Layout}
	| {readonly status: 'multiple'; readonly solution: Layout; readonly another: Layout}
	| {readonly status: 'none'; readonly conflict: string}
	| {readonly status: 'undecided'};

/** Effort is counted in steps, of which a core takes some 50 million a second. */
export const defaultEffort = 1_000_000_000;

/** The verdict on a puzzle, or `undecided` once the effort is spent. */
export function solve(puzzle: Puzzle, effort: number = defaultEffort): Verdict {
	const chart = new Chart(puzzle);
	for (const hint of puzzle.hints) markHint(chart, hint);
	const narrower = new Narrower(chart);
	const found: Layout[] = [];

	/** Tries each berth of the longest ship left. */
	function explore(): void {
		while (found.length < 2 && narrower.work < effort && narrower.narrow()) {
			const kind = chart.left.findIndex(ships => ships > 0);
			if (kind < 0) {
				found.push(chart.layout());
				return;
			}
			let line = 0;
			while (chart.starts[kind * chart.lineCount + line] === 0) line++;
			const start = lowestBit(chart.starts[kind * chart.lineCount + line]);
			const saved = chart.state.slice();
			chart.place(kind, line, start);
			explore();
			chart.restore(saved);
			chart.forbid(kind, line, 1 << start);
		}
	}

	explore();
	if (found.length === 2) return {status: 'multiple', solution: found[0], another: found[1]};
	if (narrower.work >= effort) return {status: 'undecided'};
	if (found.length === 1) return {status: 'unique', solution: found[0]};
	return {status: 'none', conflict: 'No layout of the fleet fits the counts and the hints.'};
}
