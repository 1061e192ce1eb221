// Scrolls a list or one axis of a grid, only as far as it must.
import {useState} from 'react';

/** The first of `visible` items out of `total`, such that `focus` is in sight, and `reach` if it can be. */
export function useScroll(
	focus: number,
	visible: number,
	total: number,
	reach: number = focus,
): number {
	const [first, setFirst] = useState(Math.max(0, focus - (visible >> 1)));
	const margin = visible > 4 ? 1 : 0;
	const following = Math.min(Math.max(first, reach + margin + 1 - visible), focus - margin);
	const wanted = Math.max(0, Math.min(following, total - visible));
	if (wanted !== first) setFirst(wanted);
	return wanted;
}
