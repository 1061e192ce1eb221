// The panel under a board: each ship's damage, as far as both players know it.
import {plural} from '../../../common/text.js';
import type {Board} from '../../../engine/board.js';
import type {Ship} from '../../../engine/config.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {padEnd, widthOf, flow} from '../../terminal/width.js';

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
		return paint.muted(
			ship.size > longestBar
				? 'sunk'.padStart(`${ship.size}/${ship.size}`.length)
				: glyphs.sunk.repeat(ship.size),
		);
	if (ship.size > longestBar)
		return `${String(ship.size - damage).padStart(String(ship.size).length)}/${ship.size}`;
	return paint.bad(glyphs.hit.repeat(damage)) + glyphs.part.repeat(ship.size - damage);
}

/** A ship's label, muted once it is sunk. */
function shipLabel(board: Board, ship: Ship, text: string, {paint}: Theme): string {
	return paint[board.isSunk(ship) ? 'muted' : 'strong'](text);
}

/** The ships by name, in as many columns as `height` lines need, with each column's bars at its right. */
function namedColumns(board: Board, height: number, theme: Theme): string[] {
	const {ships} = board.rules.config;
	const rows = Math.ceil(ships.length / Math.ceil(ships.length / height));
	const lines = Array.from({length: rows}, (): string[] => []);
	for (let first = 0; first < ships.length; first += rows) {
		const items = ships
			.slice(first, first + rows)
			.map(ship => [shipLabel(board, ship, shipTitle(ship), theme), damageBar(board, ship, theme)]);
		const width = Math.max(...items.map(item => widthOf(item.join(' '))));
		for (const [row, line] of lines.entries()) {
			const [label, bar] = items.at(row) ?? ['', ''];
			line.push(padEnd(label, width - widthOf(bar)) + bar);
		}
	}
	return lines.map(line => line.join('  '));
}

/** The panel's lines, in the fullest form that fits: ships by name, ships by mark, or only how many are afloat. */
export function fleetPanel(board: Board, {width, height}: Room, theme: Theme): string[] {
	const {ships} = board.rules.config;
	const summary = [`${board.afloat.length} of ${plural(ships.length, 'ship')} afloat`];
	if (ships.length > (width * height) / 4) return summary;
	const hasNames = ships.some(({name}) => name !== undefined);
	for (let lines = 1; hasNames && lines <= height; lines++) {
		const named = namedColumns(board, lines, theme);
		if (widthOf(named[0]) <= width) return named;
	}
	const marked = ships.map(
		ship => `${shipLabel(board, ship, ship.mark, theme)} ${damageBar(board, ship, theme)}`,
	);
	return (
		['  ', ' '].map(gap => flow(marked, width, gap)).find(lines => lines.length <= height) ??
		summary
	);
}
