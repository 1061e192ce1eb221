// The fleet panel: each ship's picture and name, and how many are found.
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {shipName} from '../../../solitaire/deductions/words.js';
import {fleetTally, type ShipTally} from '../../../solitaire/play/progress.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {flow, padEnd, widthOf} from '../../terminal/width.js';
import {glyphOf} from './puzzle-painter.js';

const longestDrawn = 7;

/** A ship lying across. A long one shows its length. */
export function shipPicture(length: number, theme: Theme): string {
	if (length === 1) return glyphOf('single', theme);
	const inside =
		length > longestDrawn ? String(length) : glyphOf('middle', theme).repeat(length - 2);
	return glyphOf('left', theme) + inside + glyphOf('right', theme);
}

/** How many ships are found, with a tick when all are and `!` when too many are. */
function tallyText({found, wanted}: ShipTally, {paint, glyphs}: Theme): string {
	const text = `${found}/${wanted}`;
	if (found < wanted) return `${text} `;
	return found === wanted ? paint.good(text + glyphs.met) : paint.bad(`${text}!`);
}

/** A picture of every ship of one length. Those that are found are dimmed. */
function everyShip({length, wanted, found}: ShipTally, theme: Theme): string {
	return Array.from({length: Math.max(wanted, found)}, (_, index) =>
		theme.paint[index < found ? 'muted' : 'plain'](shipPicture(length, theme)),
	).join(' ');
}

/** Lines of equal width, with the cells of each row in aligned columns. */
function table(rows: readonly (readonly string[])[]): string[] {
	const widths = rows[0].map((_, column) => Math.max(...rows.map(row => widthOf(row[column]))));
	return rows.map(row => row.map((cell, column) => padEnd(cell, widths[column])).join(' '));
}

/** The fullest form of the fleet that fits. The names are the last thing to be left out. */
export function fleetLines(attempt: Attempt, {width, height}: Room, theme: Theme): string[] {
	const ships = fleetTally(attempt).map(tally => ({
		name: shipName(tally.length),
		count: tallyText(tally, theme),
		one: shipPicture(tally.length, theme),
		all: everyShip(tally, theme),
	}));
	const [pictured, named] = [
		ships.map(({name, count, one}) => `${one} ${name} ${count}`),
		ships.map(({name, count}) => `${name} ${count}`),
	].map(items => flow(items, width, ' '));
	const forms = [
		table(ships.map(({name, count, all}) => [count, name, all])),
		table(ships.map(({name, count, one}) => [count, name, one])),
		named.length < pictured.length ? named : pictured,
	];
	const unnamed = ships.map(({count, one}) => `${one} ${count}`);
	return (
		forms.find(lines => lines.length <= height && lines.every(line => widthOf(line) <= width)) ??
		flow(unnamed, width, ' ').slice(0, height)
	);
}
