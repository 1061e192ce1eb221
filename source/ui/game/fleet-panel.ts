// A fleet's damage in as many words as there is room for. It draws on public knowledge alone.
import {plural} from '../../common/text.js';
import type {Board} from '../../engine/board.js';
import type {Ship} from '../../engine/config.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {padEnd, widthOf, flow} from '../terminal/width.js';

const longestBar = 12;

/** A ship's mark, and its name if it has one. */
export function shipTitle({mark, name}: Ship): string {
	return name === undefined ? mark : `${mark} ${name}`;
}

/** A ship's length as a row of parts, or as a number if it is long. */
export function shipBar({size}: Ship, {glyphs}: Theme): string {
	return size > longestBar ? `${size} long` : glyphs.part.repeat(size);
}

/** One glyph for each square of a ship, the damaged ones first. */
function damageBar(board: Board, ship: Ship, {paint, glyphs}: Theme): string {
	const damage = board.damageOf(ship);
	if (board.isSunk(ship))
		return paint.muted(ship.size > longestBar ? 'sunk' : glyphs.sunk.repeat(ship.size));
	if (ship.size > longestBar) return `${ship.size - damage}/${ship.size}`;
	return paint.bad(glyphs.hit.repeat(damage)) + glyphs.part.repeat(ship.size - damage);
}

/** Each ship with its name; else with its mark; else only how many are afloat. */
export function fleetPanel(board: Board, {width, height}: Room, theme: Theme): string[] {
	const {ships} = board.rules.config;
	const summary = [`${board.afloat.length} of ${plural(ships.length, 'ship')} afloat`];
	if (ships.length > (width * height) / 4) return summary;

	/** A ship's label, dimmed once it is sunk, and its bar. */
	function item(ship: Ship, label: string): string {
		return `${theme.paint[board.isSunk(ship) ? 'muted' : 'strong'](label)} ${damageBar(board, ship, theme)}`;
	}

	const titleWidth = Math.max(...ships.map(ship => widthOf(shipTitle(ship))));
	const named = ships.map(ship => item(ship, padEnd(shipTitle(ship), titleWidth)));
	const itemWidth = Math.max(...named.map(widthOf));
	const columns = flow(
		named.map(text => padEnd(text, itemWidth)),
		width,
		'   ',
	);
	if (itemWidth <= width && columns.length <= height)
		return columns.map(line => padEnd(line, widthOf(columns[0])));
	const marked = ships.map(ship => item(ship, ship.mark));
	return (
		['  ', ' '].map(gap => flow(marked, width, gap)).find(lines => lines.length <= height) ??
		summary
	);
}
