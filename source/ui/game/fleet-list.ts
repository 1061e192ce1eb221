// A config's ships as a list: which are placed, which is next, and which are still to come.
import type {Ship} from '../../engine/config.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {clip, padEnd, widthOf} from '../terminal/width.js';
import {shipBar, shipTitle} from './fleet-panel.js';

/** One ship a line, round the next one if they do not all fit. Without `placed`, it is only a list. */
export function fleetList(
	ships: readonly Ship[],
	room: Room,
	theme: Theme,
	placed?: number,
): string[] {
	const {paint, glyphs} = theme;
	const count = ships.length <= room.height ? ships.length : room.height - 1;
	const first = Math.max(0, Math.min((placed ?? 0) - (count >> 1), ships.length - count));
	const shown = ships.slice(first, first + count);
	const barWidth = Math.max(...shown.map(ship => shipBar(ship, theme).length));
	const titleWidth = Math.min(
		room.width - barWidth - 3,
		Math.max(...shown.map(ship => widthOf(shipTitle(ship)))),
	);
	const lines = shown.map((ship, row) => {
		const title =
			titleWidth < 6
				? ship.mark
				: padEnd(clip(shipTitle(ship), titleWidth, glyphs.ellipsis), titleWidth);
		const text = `${title} ${shipBar(ship, theme)}`;
		if (first + row === placed) return paint.accent(`${glyphs.pointer} ${text}`);
		return first + row < (placed ?? 0)
			? `${paint.good(glyphs.done)} ${paint.muted(text)}`
			: `  ${text}`;
	});
	return count < ships.length
		? [...lines, paint.muted(`  and ${ships.length - count} more`)]
		: lines;
}
