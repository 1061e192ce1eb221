// Works out where the sunk ships of a board lie, from public answers alone.
import {indexOf, isInside, type Square} from '../common/square.js';
import type {Board} from './board.js';
import type {Ship} from './config.js';
import {orientations, squaresOf, type Placement} from './placement.js';

/** A sunk ship, and the squares that are certainly its own: all of them, unless the answers leave a choice. */
export type SunkShip = {readonly ship: Ship; readonly squares: readonly Square[]};

/** A sunk ship with each list of squares that it could still cover. Squares are given by their index. */
type Candidates = {readonly ship: Ship; options: Map<number, Square>[]};

/** Every placement of a ship that covers a square and stays on the board, as its squares. */
function linesThrough(square: Square, ship: Ship, board: Board): Square[][] {
	const placements = orientations.slice(0, ship.size === 1 ? 1 : 2).flatMap(orientation =>
		Array.from({length: ship.size}, (_, back): Placement => {
			const {row, column} = square;
			const start =
				orientation === 'horizontal' ? {row, column: column - back} : {row: row - back, column};
			return {ship, start, orientation};
		}),
	);
	return placements
		.map(squaresOf)
		.filter(squares => squares.every(each => isInside(each, board.rules.config)));
}

/**
 * Where each sunk ship could lie: on the shot that sank it, and otherwise only on earlier hits that
 * name no other ship.
 */
function candidatesOf(board: Board): Candidates[] {
	const {config} = board.rules;
	const earlierHits = new Map<number, string | undefined>();
	const candidates: Candidates[] = [];
	for (const {square, answer} of board.shots) {
		if (answer.result === 'miss') continue;
		earlierHits.set(indexOf(square, config), answer.mark);
		const ship = config.ships.find(({mark}) => answer.result === 'sunk' && mark === answer.mark);
		if (!ship) continue;
		const options = linesThrough(square, ship, board)
			.map(squares => new Map(squares.map(each => [indexOf(each, config), each])))
			.filter(option =>
				[...option.keys()].every(
					index => earlierHits.has(index) && (earlierHits.get(index) ?? ship.mark) === ship.mark,
				),
			);
		candidates.push({ship, options});
	}
	return candidates;
}

/** Whether a hit could be on a ship that is still afloat. Such a ship has a square that is not hit. */
function couldBeAfloat(hit: Square, board: Board): boolean {
	return board.afloat.some(ship =>
		linesThrough(hit, ship, board).some(squares => {
			const states = squares.map(square => board.stateAt(square));
			return states.includes('open') && states.every(state => state === 'open' || state === 'hit');
		}),
	);
}

/** Whether two options have a square in common. */
function overlap(one: Map<number, Square>, other: Map<number, Square>): boolean {
	return [...one.keys()].some(index => other.has(index));
}

/** The options of one ship that leave room for every other sunk ship, and cover the hits that only it can. */
function possibleOptions(
	own: Candidates,
	all: readonly Candidates[],
	board: Board,
): Candidates['options'] {
	const reach = new Map(own.options.flatMap(option => [...option]));
	const rivals = all.filter(
		other => other !== own && other.options.some(option => overlap(option, reach)),
	);
	const needed = [...reach].filter(
		([index, square]) =>
			!rivals.some(({options}) => options.some(option => option.has(index))) &&
			!couldBeAfloat(square, board),
	);
	return own.options.filter(
		option =>
			needed.every(([index]) => option.has(index)) &&
			rivals.every(({options}) => options.some(other => !overlap(option, other))),
	);
}

/** The sunk ships, in the order that they sank. Options are ruled out by constraint propagation, until none is. */
export function sunkShips(board: Board): SunkShip[] {
	const all = candidatesOf(board);
	for (let hasChanged = true; hasChanged;) {
		hasChanged = false;
		for (const own of all.filter(({options}) => options.length > 1)) {
			const options = possibleOptions(own, all, board);
			hasChanged ||= options.length < own.options.length;
			own.options = options;
		}
	}
	// A remote player's false answers can leave a ship with no option at all.
	return all.map(({ship, options}) => ({
		ship,
		squares: [...(options.at(0) ?? [])]
			.filter(([index]) => options.every(option => option.has(index)))
			.map(([, square]) => square),
	}));
}
