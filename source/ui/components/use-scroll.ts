// Scrolls a list or one axis of a grid, by as little as keeps the focus visible.
import {useState} from 'react';

/** The index of the first visible item, chosen so that `focus` is visible, and `focusEnd` too if it fits. */
export function useScroll(
	focus: number,
	visible: number,
	total: number,
	focusEnd: number = focus,
): number {
	const [first, setFirst] = useState(Math.max(0, focus - (visible >> 1)));
	const margin = visible > 4 ? 1 : 0;
	const following = Math.min(Math.max(first, focusEnd + margin + 1 - visible), focus - margin);
	const wanted = Math.max(0, Math.min(following, total - visible));
	if (wanted !== first) setFirst(wanted);
	return wanted;
}
