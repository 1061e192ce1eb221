// Every direct deduction, easiest first.
import {fleetTotal, lineComplete, lineFill} from './lines/counts.js';
import {levelOf, type Deduction} from './deduction.js';
import {
	fleetExceeded,
	longestShip,
	mustGrow,
	noShipFits,
	oneTooMany,
	tooLong,
} from './ships/fleet.js';
import {lineWays} from './lines/line-ways.js';
import {corners, finishedShip, middleBlocked, middleCount, shipEnd, submarine} from './parts.js';
import {partPlaces, shipPlaces, shipPlacesAndOwners} from './ships/ship-places.js';
import {spareSquares} from './lines/spare-squares.js';
import {
	submarinesAcrossLines,
	submarinesInGrid,
	submarinesInLine,
} from './lines/submarine-count.js';
import {twoLines} from './lines/two-lines.js';

/** These decide a puzzle's grade, and so what a seed generates. A new deduction belongs in `allDeductions`. */
export const deductions: readonly Deduction[] = [
	lineComplete,
	submarine,
	shipEnd,
	middleBlocked,
	finishedShip,
	corners,
	lineFill,
	fleetExceeded,
	longestShip,
	tooLong,
	oneTooMany,
	mustGrow,
	middleCount,
	noShipFits,
	fleetTotal,
	spareSquares,
	shipPlaces,
	partPlaces,
	submarinesInGrid,
	submarinesInLine,
	lineWays,
	twoLines,
];

/** Some of the deductions, in the same order. */
export type DeductionList = readonly Deduction[];

/** Levels 1 and 2. */
export const easyDeductions: DeductionList = deductions.filter(
	deduction => levelOf(deduction) <= 2,
);

/** Levels 1 to 3, which list no arrangements. */
export const quickDeductions: DeductionList = deductions.filter(
	deduction => levelOf(deduction) <= 3,
);

/** All but the comparison of two lines, which is the most work for a person and for the program. */
export const lightDeductions: DeductionList = deductions.filter(
	deduction => deduction !== twoLines,
);

/** With those that only make suppositions shorter, and have no say in the grade. */
export const allDeductions: DeductionList = deductions.flatMap(deduction => {
	if (deduction === shipPlaces) return shipPlacesAndOwners;
	return deduction === twoLines ? [submarinesAcrossLines, twoLines] : deduction;
});
