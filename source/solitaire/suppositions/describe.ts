// The sentences for suppositions.
import {plural} from '../../common/text.js';
import type {Analysis} from '../deductions/analysis.js';
import {arrangementsClause, describeArrangement} from '../deductions/ships/arrangements.js';
import {changedCell, newState} from '../deductions/change.js';
import type {Wording} from '../deductions/deduction.js';
import {cellsOfSegments, runThrough, Segment} from '../deductions/segment.js';
import {
	cellName,
	changesClause,
	everyWay,
	segmentName,
	shipsName,
	squaresThere,
	unfinishedName,
	waysName,
} from '../deductions/words.js';
import type {Cell, Grid} from '../grid.js';
import {optionsOf, shipResult, type Guess, type ShipProof} from './proof.js';

/** `Suppose row 1, column 3 is water.` */
export function supposeSentence(grid: Grid, guess: Guess): string {
	const supposed =
		guess instanceof Segment
			? `${shipsName(1, guess.length)} lies at ${segmentName(grid, guess)}, with water all round`
			: changesClause([guess]);
	return `Suppose ${supposed}.`;
}

/** The words for a place that leads to a contradiction. */
function describePlace(analysis: Analysis, place: Segment): Wording {
	const {position, remaining, places} = analysis;
	const {grid, puzzle} = position;
	const {length} = place;
	const ship = `${shipsName(1, length)} at ${segmentName(grid, place)}`;
	const left = plural(places.countOf(length) - 1, 'place');
	return {
		subject: `what would follow from ${ship}`,
		because: `${ship} leads to a contradiction`,
		so: `that place is ruled out. That leaves ${left} for ${unfinishedName(puzzle.fleet, remaining, length)}`,
		basis: cellsOfSegments(grid, [place]),
	};
}

/** The words for a guess that leads to a contradiction. */
export function describeRefutation(analysis: Analysis, guess: Guess): Wording {
	if (guess instanceof Segment) return describePlace(analysis, guess);
	const cell = changedCell(guess);
	const isShip = newState(guess) === 'ship';
	const supposed = `${isShip ? 'a ship part' : 'water'} at ${cellName(cell)}`;
	return {
		subject: `what would follow from ${supposed}`,
		because: `${supposed} leads to a contradiction`,
		so: squaresThere(1, isShip ? 'water' : 'ship'),
		basis: [cell],
	};
}

/** The words for a square that no ship in these places can cover. */
function describeCovers(grid: Grid, cell: Cell, places: readonly Segment[]): Wording {
	const name = cellName(cell);
	const because =
		places.length === 1
			? `only ${shipsName(1, places[0].length)} could cover ${name}, and that leads to a contradiction`
			: `a ship could cover ${name} in ${places.length} ways, and each leads to a contradiction`;
	return {
		subject: `each way that a ship could cover ${name}`,
		because,
		so: squaresThere(1, 'water'),
		basis: cellsOfSegments(grid, places),
	};
}

/** The words for a trial of places. */
export function describeShipProof(analysis: Analysis, proof: ShipProof): Wording {
	const {position, remaining} = analysis;
	const {grid} = position;
	const {subject} = proof;
	const {places, ships} = optionsOf(analysis, subject);
	if ('over' in subject) return describeCovers(grid, subject.over, places);
	const name =
		'part' in subject
			? `the ship through ${segmentName(grid, runThrough(position, subject.part))}`
			: unfinishedName(position.puzzle.fleet, remaining, subject.length);
	const about = {subject: `each place for ${name}`, basis: cellsOfSegments(grid, places)};
	const {survivors, ways} = shipResult(analysis, proof);
	const failed = places.length - survivors.length;
	const has = `${name} ${ships === 1 ? 'has' : 'have'} ${plural(places.length, 'possible place')}`;
	const fail = `${has}, and ${failed} of them ${failed === 1 ? 'leads' : 'lead'} to a contradiction`;
	const because = failed === 0 ? has : fail;
	const lie = ships === 1 ? 'it lies' : 'they lie';
	if (survivors.length === ships) {
		const where = survivors.map(place => segmentName(grid, place)).join(' and at ');
		return {...about, because, so: `${lie} at ${where}, with water all round`};
	}
	const among = failed === 0 ? '' : ` among the other ${survivors.length}`;
	if (ways.length === 0) return {...about, because, lead: `Wherever ${lie}${among}`};
	return {
		...about,
		because: `${because}. ${failed === 0 ? '' : `That leaves ${survivors.length}. `}${arrangementsClause(ways.length)}`,
		shorter: [`${because}. That leaves them ${waysName(ways.length)} to lie`],
		...(ways.length > 1 && {lead: everyWay(ways.length)}),
		ways: ways.map(way => describeArrangement(position, way)),
	};
}
