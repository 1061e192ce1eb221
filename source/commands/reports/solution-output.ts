// Formats the solver's result for `solve`: as a sentence, as drawn grids, or as JSON fields.
import {squaresName} from '../../solitaire/deductions/words.js';
import {puzzleId} from '../../solitaire/formats/id.js';
import {countText, ownSymbols} from '../../solitaire/formats/own/writer.js';
import {inRows, layoutRows, shapesOf} from '../../solitaire/layout.js';
import {suspectsSentence} from '../../solitaire/play/solution-count.js';
import type {Layout, Puzzle} from '../../solitaire/puzzle.js';
import type {SolveResult} from '../../solitaire/solver/solve.js';
import type {Suspects} from '../../solitaire/solver/suspects.js';

const asciiSymbols = {...ownSymbols, water: '.', middle: '#'} as const;
const unicodeSymbols = {
	water: '·',
	single: '●',
	middle: '■',
	top: '▲',
	bottom: '▼',
	left: '◄',
	right: '►',
} as const;

/** A layout in a frame, with the lines' numbers above and on the left, and their counts opposite. */
function drawLayout(layout: Layout, puzzle: Puzzle, isAscii: boolean): string[] {
	const symbols = isAscii ? asciiSymbols : unicodeSymbols;
	const [across, down, ...corners] = isAscii ? '-|++++' : '─│┌┐└┘';
	const labelWidth = String(puzzle.rows).length;
	const labels = puzzle.columnCounts.map((_, column) => String(column + 1));
	const counts = puzzle.columnCounts.map(countText);
	const width = Math.max(...[...labels, ...counts].map(text => text.length));
	const margin = ' '.repeat(labelWidth + 1);
	const rule = across.repeat(puzzle.columns * (width + 1) + 1);

	/** One text for each column, aligned. */
	function spread(cells: readonly string[]): string {
		return cells.map(cell => cell.padStart(width + 1)).join('');
	}

	return [
		`${margin} ${spread(labels)}`,
		`${margin}${corners[0]}${rule}${corners[1]}`,
		...inRows(shapesOf(layout, puzzle), puzzle).map((shapes, row) => {
			const label = String(row + 1).padStart(labelWidth);
			const squares = spread(shapes.map(shape => symbols[shape]));
			return `${label} ${down}${squares} ${down} ${countText(puzzle.rowCounts[row])}`;
		}),
		`${margin}${corners[2]}${rule}${corners[3]}`,
		`${margin} ${spread(counts)}`,
	];
}

/** The result in a sentence that follows the puzzle's name. */
export function resultSentence(result: SolveResult): string {
	switch (result.status) {
		case 'unique':
			return 'exactly one solution.';
		case 'multiple':
			return 'more than one solution; two are drawn below.';
		case 'none':
			return `no solution. ${result.conflict}`;
		case 'undecided':
			return 'undecided. The search reached its limit on effort.';
	}
}

/** The result's layouts, with an empty line before each. */
export function drawSolutions(result: SolveResult, puzzle: Puzzle, isAscii: boolean): string[] {
	const layouts = [
		...('solution' in result ? [result.solution] : []),
		...('another' in result ? [result.another] : []),
	];
	return layouts.flatMap(layout => ['', ...drawLayout(layout, puzzle, isAscii)]);
}

/** The result's part of a line of JSON. */
export function resultToJson(result: SolveResult, puzzle: Puzzle): object {
	return {
		...result,
		...('solution' in result && {solution: layoutRows(result.solution, puzzle)}),
		...('another' in result && {another: layoutRows(result.another, puzzle)}),
	};
}

/** Names the suspects, with the command that plays the puzzle without each. */
export function suspectLines(suspects: Suspects, puzzle: Puzzle): string[] {
	const offers = suspects.squares.map(
		square =>
			`To carry on without ${squaresName([square])}: battleship-tui puzzle ${puzzleId(puzzle.without(square))}`,
	);
	return [suspectsSentence(puzzle, suspects) ?? [], offers].flat();
}

/** The suspects' part of a line of JSON. */
export function suspectsToJson({squares, isComplete}: Suspects): object {
	return {
		suspects: squares.map(({row, column}) => [row, column]),
		...(!isComplete && {suspectsIncomplete: true}),
	};
}
