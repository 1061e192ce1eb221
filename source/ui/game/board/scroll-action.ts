// The arrow keys that scroll a board which has no cursor.
import {clampSquare, type Square} from '../../../common/square.js';
import type {Fit} from '../../components/grid/fit.js';
import {arrowKeys, stepFrom, type Action} from '../../components/keymap.js';

/** Moves the square that is kept in sight by nearly a window. It starts at the top left unless `from` is given. */
export function scrollAction(
	{visible, size}: Fit,
	from: Square | undefined,
	scrollTo: (focus: Square) => void,
): Action {
	const stride = Math.max(1, Math.min(visible.rows, visible.columns) - 2);
	return {
		keys: arrowKeys,
		name: 'scroll',
		run: key => scrollTo(clampSquare(stepFrom(from ?? {row: 0, column: 0}, key, stride), size)),
	};
}
