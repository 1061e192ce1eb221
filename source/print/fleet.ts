// Lays out and draws a fleet under its grid, every ship by itself so that it can be crossed off.
import {inks, type Sheet} from './sheet.js';
import {drawShip, shipWidth} from './squares.js';

/** The ships' lengths in rows, and the side of one part in points. */
type FleetLayout = {
	readonly rows: readonly (readonly number[])[];
	readonly side: number;
	readonly width: number;
	readonly height: number;
};

/** In parts: the gap between ships, and the distance between rows. */
const shipGap = 0.55;
const rowPitch = 1.3;
const shrinkStep = 0.94;

/** The width of a row of ships, in parts. */
function rowWidth(ships: readonly number[]): number {
	return ships.reduce((sum, length) => sum + shipWidth(length) + shipGap, -shipGap);
}

/** Fills rows of this width in order. The ships of one length share a row where they fit in one. */
function fillRows(fleet: readonly number[], width: number): number[][] {
	const rows: number[][] = [[]];
	for (const length of new Set(fleet)) {
		const alike = fleet.filter(ship => ship === length);
		for (const ships of rowWidth(alike) <= width ? [alike] : alike.map(ship => [ship])) {
			const row = rows[rows.length - 1];
			if (row.length === 0 || rowWidth([...row, ...ships]) <= width) row.push(...ships);
			else rows.push([...ships]);
		}
	}
	return rows;
}

/** The layout with the largest parts, up to `largestSide`, that fits the width and the height. */
export function layOutFleet(
	fleet: readonly number[],
	width: number,
	height: number,
	largestSide: number,
): FleetLayout {
	for (let side = Math.min(largestSide, width / shipWidth(fleet[0])); ; side *= shrinkStep) {
		const rows = fillRows(fleet, width / side);
		const needed = rows.length * rowPitch * side;
		if (needed <= height)
			return {rows, side, width: side * Math.max(...rows.map(rowWidth)), height: needed};
	}
}

/** Draws the fleet from `y` down, with each row centred on `middle`. */
export function drawFleet(
	sheet: Sheet,
	{rows, side}: FleetLayout,
	middle: number,
	y: number,
): void {
	for (const [index, ships] of rows.entries()) {
		let x = middle - (rowWidth(ships) * side) / 2;
		for (const length of ships) {
			drawShip(sheet, length, {x, y: y + index * rowPitch * side, side}, inks.dark);
			x += (shipWidth(length) + shipGap) * side;
		}
	}
}
