// The list of a puzzle's ships: each one's name and picture, faint once it is found.
import {shipName} from '../../../solitaire/deductions/words.js';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {fleetTally, type ShipTally} from '../../../solitaire/play/progress.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {flow, padEnd, widthOf} from '../../terminal/width.js';
import {glyphOf} from './puzzle-tile.js';

const longestDrawn = 7;

/** A ship lying across. A long one shows its length. */
function shipPicture(length: number, theme: Theme): string {
	if (length === 1) return glyphOf('single', theme);
	const inside =
		length > longestDrawn ? String(length) : glyphOf('middle', theme).repeat(length - 2);
	return glyphOf('left', theme) + inside + glyphOf('right', theme);
}

/** How many ships are found, with `!` when too many are. */
function tallyText({found, wanted}: ShipTally, {paint}: Theme): string {
	const text = `${found}/${wanted}`;
	return found > wanted ? paint.bad(`${text}!`) : paint[found < wanted ? 'plain' : 'faint'](text);
}

/** A picture of every ship of one length, those that are still hidden first. */
function everyShip({length, wanted, found}: ShipTally, theme: Theme): string {
	return Array.from({length: Math.max(wanted, found)}, (_, index) => {
		const tone = index < wanted - found ? 'plain' : 'faint';
		return theme.paint[index < wanted ? tone : 'bad'](shipPicture(length, theme));
	}).join(' ');
}

/** A line for each row, with its cells in aligned columns. */
function table(rows: readonly (readonly string[])[]): string[] {
	const widths = rows[0].map((_, column) => Math.max(...rows.map(row => widthOf(row[column]))));
	return rows.map(row => row.map((cell, column) => padEnd(cell, widths[column])).join('  '));
}

/** The fullest form of the fleet that fits. The names are the last thing to be left out. */
export function fleetLines(attempt: Attempt, {width, height}: Room, theme: Theme): string[] {
	const ships = fleetTally(attempt).map(tally => ({
		name: theme.paint.muted(shipName(tally.length) + (tally.wanted === 1 ? '' : 's')),
		count: tallyText(tally, theme),
		one: shipPicture(tally.length, theme),
		all: everyShip(tally, theme),
	}));
	const forms = [
		table(ships.map(({name, count, all}) => (theme.needsSigns ? [name, count, all] : [name, all]))),
		table(ships.map(({name, count, one}) => [name, count, one])),
		flow(
			ships.map(({name, count}) => `${name} ${count}`),
			width,
			'  ',
		),
	];
	const unnamed = ships.map(({count, one}) => `${one} ${count}`);
	return (
		forms.find(lines => lines.length <= height && lines.every(line => widthOf(line) <= width)) ??
		flow(unnamed, width, '  ').slice(0, height)
	);
}
