// A config's ships as a list: which are placed, which is next, and which are still to come.
import type {Ship} from '../../../engine/config.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {clip, padEnd, widthOf} from '../../terminal/width.js';
import {shipBar, shipTitle} from './fleet-panel.js';

/** How far a placement has come. */
type Progress = {readonly unplaced: readonly Ship[]; readonly current: Ship | undefined};

/** A title that is cut shorter than this says no more than its mark. */
const shortestTitle = 8;

/** One ship a line, scrolled to the current one if they do not all fit. */
export function fleetList(
	ships: readonly Ship[],
	room: Room,
	theme: Theme,
	{unplaced, current}: Progress,
): string[] {
	const {paint, glyphs} = theme;
	const count = ships.length <= room.height ? ships.length : room.height - 1;
	const middle = current ? ships.indexOf(current) : 0;
	const first = Math.max(0, Math.min(middle - (count >> 1), ships.length - count));
	const shown = ships.slice(first, first + count);
	const barWidth = Math.max(...shown.map(ship => shipBar(ship, theme).length));
	const longestTitle = Math.max(...shown.map(ship => widthOf(shipTitle(ship))));
	const titleWidth = Math.min(room.width - barWidth - 3, longestTitle);
	const lines = shown.map(ship => {
		const title =
			titleWidth < Math.min(shortestTitle, longestTitle)
				? ship.mark
				: padEnd(clip(shipTitle(ship), titleWidth, glyphs.ellipsis), titleWidth);
		const text = `${title} ${shipBar(ship, theme)}`;
		if (ship === current) return paint.accent(`${glyphs.pointer} ${text}`);
		return unplaced.includes(ship) ? `  ${text}` : paint.muted(`${glyphs.done} ${text}`);
	});
	return count < ships.length
		? [...lines, paint.muted(`  and ${ships.length - count} more`)]
		: lines;
}
