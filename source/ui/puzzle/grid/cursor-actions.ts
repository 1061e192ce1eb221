// The keys that move the cursor over a puzzle's grid.
import {clampSquare, type Size, type Square} from '../../../common/square.js';
import {largestSide} from '../../../solitaire/puzzle.js';
import {arrowKeys, stepFrom, type Action} from '../../components/keymap.js';

const jumps: Partial<Record<string, string>> = {
	home: 'left',
	end: 'right',
	pgup: 'up',
	pgdn: 'down',
};

/** The arrows move one square. Home, End, PgUp and PgDn jump to an end of the row or the column. */
export function cursorActions(
	cursor: Square,
	size: Size,
	moveTo: (square: Square) => void,
): Action[] {
	return [
		{keys: arrowKeys, name: 'move', run: key => moveTo(clampSquare(stepFrom(cursor, key), size))},
		{
			keys: Object.keys(jumps),
			label: 'home, pgup...',
			name: 'jump',
			help: 'to either end of the row or the column',
			isMinor: true,
			run: key => moveTo(clampSquare(stepFrom(cursor, jumps[key] ?? '', largestSide), size)),
		},
	];
}
