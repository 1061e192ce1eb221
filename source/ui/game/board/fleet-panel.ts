// The panel under a board: each ship's damage, as far as both players know it.
import {plural} from '../../../common/text.js';
import type {Board} from '../../../engine/board.js';
import type {Ship} from '../../../engine/config.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {padEnd, widthOf, flow} from '../../terminal/width.js';

const longestBar = 12;
const largeFleet = 10;

/** A ship's mark, and its name if it has one. */
export function shipTitle({mark, name}: Ship): string {
	return name === undefined ? mark : `${mark} ${name}`;
}

/** A ship's length as a row of parts, or as a number if it is long. */
export function shipBar({size}: Pick<Ship, 'size'>, {glyphs}: Theme): string {
	return size > longestBar ? `${size} long` : glyphs.part.repeat(size);
}

/** A sunk ship of this length. */
function wreckBar(size: number, {paint, glyphs, needsSigns}: Theme): string {
	return paint.faint((needsSigns ? glyphs.sunk : glyphs.hit).repeat(size));
}

/** One glyph for each square of a ship, the damaged ones first. */
function damageBar(board: Board, ship: Ship, theme: Theme): string {
	const {paint, glyphs} = theme;
	const {size} = ship;
	const unhit = size - board.damageOf(ship);
	if (size > longestBar)
		return (unhit === 0 ? 'sunk' : `${unhit}/${size}`).padStart(`${size}/${size}`.length);
	if (unhit === 0) return wreckBar(size, theme);
	return paint.bad(glyphs.hit.repeat(size - unhit)) + paint.muted(glyphs.part.repeat(unhit));
}

/** A ship's label, faint once it is sunk. */
function shipLabel(board: Board, ship: Ship, text: string, {paint}: Theme): string {
	return paint[board.isSunk(ship) ? 'faint' : 'plain'](text);
}

/** For each length, longest first: a ship of it, and how many are afloat. */
function countsByLength(board: Board, theme: Theme): string[] {
	const sizes = [...new Set(board.rules.config.ships.map(({size}) => size))].sort(
		(one, other) => other - one,
	);
	const {afloat} = board;
	return sizes.map(size => {
		const count = afloat.filter(ship => ship.size === size).length;
		const bar = shipBar({size}, theme);
		const text = `${count} `;
		return count === 0 ? theme.paint.faint(text + bar) : text + theme.paint.muted(bar);
	});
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

/**
 * The panel's lines, in the fullest form that fits: ships by name, by mark, counted by length, the
 * lengths that are afloat, or only their number. A large fleet whose hits are not named is always counted.
 */
export function fleetPanel(board: Board, {width, height}: Room, theme: Theme): string[] {
	const {
		config: {ships},
		announce,
	} = board.rules;
	const isLarge = ships.length >= largeFleet;
	const isListed = ships.length <= (width * height) / 4 && (!isLarge || announce === 'hits');
	const hasNames = ships.some(({name}) => name !== undefined);
	for (let lines = 1; isListed && hasNames && lines <= height; lines++) {
		const named = namedColumns(board, lines, theme);
		if (widthOf(named[0]) <= width) return named;
	}
	const marked = (isListed ? ships : []).map(
		ship => shipLabel(board, ship, ship.mark, theme) + damageBar(board, ship, theme),
	);
	const lengths = board.afloat.map(({size}) => size).sort((one, other) => other - one);
	const forms = [
		...(isListed ? ['  ', ' '].map(gap => flow(marked, width, gap)) : []),
		flow(countsByLength(board, theme), width, '   '),
		flow([theme.paint.muted('Afloat'), ...lengths.map(String)], width, ' '),
	];
	return (
		forms.find(lines => lines.length <= height) ?? [
			`${lengths.length} of ${plural(ships.length, 'ship')} afloat`,
		]
	);
}
