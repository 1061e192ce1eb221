// The boards as line mode prints them.
import stringWidth from 'string-width';
import type {Board, SquareState} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';

const marks: Record<SquareState, string> = {open: '*', miss: 'O', clear: 'O', hit: 'X', sunk: 'X'};

/**
 * The lines of a board, with the unhit ships of `fleet` if one is given. The piped format does
 * not pad, so its columns drift past 9; `isPadded` lines them up for a person.
 */
export function boardLines(board: Board, fleet: Fleet | undefined, isPadded: boolean): string[] {
	const {rows, columns, ships} = board.rules.config;
	const widths = new Map(isPadded ? ships.map(({mark}) => [mark, stringWidth(mark)]) : []);
	const labelWidth = isPadded ? String(rows - 1).length : 1;
	const cellWidth = isPadded ? Math.max(String(columns - 1).length, ...widths.values()) : 1;
	const numbers = Array.from({length: columns}, (_, column) => column);

	/** One line: its label, then its cells. */
	function line(label: string, cells: readonly string[]): string {
		const padded = cells.map(cell => {
			const width = widths.get(cell) ?? cell.length;
			return ' '.repeat(Math.max(0, cellWidth - width)) + cell;
		});
		return [label.padStart(labelWidth), ...padded].join(' ');
	}

	const body = Array.from({length: rows}, (_, row) =>
		line(
			String(row),
			numbers.map(column => {
				const state = board.stateAt({row, column});
				return (state === 'open' ? fleet?.at({row, column})?.ship.mark : undefined) ?? marks[state];
			}),
		),
	);
	return [line('', numbers.map(String)), ...body];
}
