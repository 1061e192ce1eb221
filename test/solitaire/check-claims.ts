// Reads the sentences of a step as a person would, and checks what they claim by brute force.
import {expect} from 'vitest';
import type {Mark, Step} from '../../source/solitaire/step.js';
import {PlainGrid, subsets} from './arrangements.js';
import {placesOf} from './brute-force.js';

type Place = readonly number[];
/** A sentence, the grid that it is about, and the square that its case supposes, if any. */
type Context = {grid: PlainGrid; text: string; guess?: Mark | undefined};

const classicNames = ['submarine', 'destroyer', 'cruiser', 'battleship'];
const numbers = String.raw`\d+(?:(?:, | and | to )\d+)*`;

/** The numbers in `1, 2 and 5 to 8`. */
function numbersIn(text: string) {
	return [...text.matchAll(/(\d+)(?: to (\d+))?/g)].flatMap(([, first, last = first]) =>
		Array.from({length: Number(last) - Number(first) + 1}, (_, step) => Number(first) + step),
	);
}

/** The squares that a text names. */
function squaresIn(grid: PlainGrid, text: string) {
	const names = new RegExp(
		`(row|column)s? (${numbers})(?:, | \\()(?:row|column)s? (${numbers})`,
		'g',
	);
	return [...text.matchAll(names)].flatMap(([, noun, lines, offsets]) => {
		const [rows, columns] = (noun === 'row' ? [lines, offsets] : [offsets, lines]).map(numbersIn);
		return grid.indexes(
			rows.flatMap(row => columns.map(each => ({row: row - 1, column: each - 1}))),
		);
	});
}

/** The lines that a text names. */
function linesIn(grid: PlainGrid, text: string) {
	const names = [...text.matchAll(new RegExp(`(row|column)s? (${numbers})`, 'gi'))].flatMap(
		([, noun, list]) => numbersIn(list).map(number => `${noun.toLowerCase()} ${number}`),
	);
	return grid.lines().filter(({name}) => names.includes(name));
}

/** The length of the first ship that a text names. */
function lengthIn(text: string) {
	const [name = '', long] =
		/(\d+)-square ship|submarine|destroyer|cruiser|battleship/.exec(text) ?? [];
	return long ? Number(long) : classicNames.indexOf(name) + 1;
}

/** The places of a length that lie on neither water nor a finished ship. */
function gaps(grid: PlainGrid, length: number): Place[] {
	const finished = grid.finishedShips().flat();
	return placesOf(length, grid.puzzle).filter(place =>
		place.every(index => grid.states[index] !== 'water' && !finished.includes(index)),
	);
}

/** Whether the clause names a count that new ship squares here exceed. */
function exceeds(grid: PlainGrid, squares: Place, clause: string) {
	const named = /exceed the count of ((?:(?:row|column) \d+(?:, | or )?)+)/.exec(clause)?.[1] ?? '';
	const added = grid.only(squares, 'unknown');
	return (clause.includes('exceed a count') ? grid.lines() : linesIn(grid, named)).some(
		({squares: line, printed = Infinity}) =>
			line.some(index => added.includes(index)) &&
			line.filter(index => added.includes(index) || grid.states[index] === 'ship').length > printed,
	);
}

/** Whether something that the clause names is against a ship in this place. */
function isStopped(grid: PlainGrid, place: Place, clause: string) {
	const named = squaresIn(grid, clause.replace(/exceed the count of .*?(, or else|$)/, ''));
	const isNamed = (index: number, any: string) => clause.includes(any) || named.includes(index);
	const givens = grid.puzzle.givenStates();
	return (
		exceeds(grid, place, clause) ||
		(clause.includes('ruled out') && grid.ruledOut.includes(place.join())) ||
		grid.only(grid.border(place), 'ship').some(index => isNamed(index, 'another part')) ||
		[place[0], place[place.length - 1]].some(
			end => givens[end] === 'middle' && isNamed(end, 'a middle'),
		)
	);
}

/** The places of a length that nothing is against. */
function openPlaces(grid: PlainGrid, length: number) {
	const anything = 'exceed a count, touch another part, end on a middle, ruled out';
	return gaps(grid, length).filter(place => !isStopped(grid, place, anything));
}

/** `room for only 2 of the 3 destroyers: one within ..., where two would touch; one at ...` */
function checkRoom({grid, text, guess}: Context, [, most, rest]: string[]) {
	const [supposed] = grid.indexes(guess ? [guess.square] : []);
	const places = openPlaces(grid, lengthIn(text)).filter(
		place => !(guess?.state === 'ship' ? grid.border(place) : place).includes(supposed),
	);
	const areas = rest.split('; ').map(area => {
		const [where, why = 'touch or exceed a count'] = area.split(/, where \w+ would /);
		const squares = squaresIn(grid, where);
		const within = places.filter(
			place => squares.length === 0 || place.every(index => squares.includes(index)),
		);
		const share = /(one|\d+) (?:within|at) /.exec(rest.includes('; ') ? area : '')?.[1] ?? most;
		return {within, why, share: share === 'one' ? 1 : Number(share)};
	});
	expect(areas.flatMap(({within}) => within)).toEqual(expect.arrayContaining(places));
	expect(areas.reduce((sum, {share}) => sum + share, 0)).toBe(most === 'one' ? 1 : Number(most));
	for (const {within, why, share} of areas) {
		const fitting = subsets(within, share + 1).filter(ships => {
			const isTouching = subsets(ships, 2).some(([one, other]) =>
				[...one, ...grid.border(one)].some(index => other.includes(index)),
			);
			return !(isTouching && why.includes('touch')) && !exceeds(grid, ships.flat(), why);
		});
		expect(fitting, text).toEqual([]);
	}
}

/** `cannot cover row 4, column 2: a submarine would ...; a longer ship across ..., and one down ...` */
function checkUncovered({grid, text}: Context, [, name, why]: string[]) {
	const squares = squaresIn(grid, name);
	const places = [...new Set(grid.puzzle.fleet)]
		.flatMap(length => (grid.shipsLeft(length) > 0 ? gaps(grid, length) : []))
		.filter(place => place.some(index => squares.includes(index)));
	for (const place of places) {
		const bySize = why.split('; ').at(place.length === 1 ? 0 : -1) ?? '';
		const clause = bySize.split(', and one down ').at(place[1] === place[0] + 1 ? 0 : -1) ?? '';
		expect(isStopped(grid, place, clause), text).toBe(true);
	}
}

/** `no place for the battleship: row 6 already has too many ...; in row 4 it would ...; no other ...` */
function checkNoPlace({grid, text}: Context, [, why]: string[]) {
	const length = lengthIn(text);
	expect(text, 'a circular reason').not.toMatch(/in (\w+ \d+) it would exceed the count of \1\b/);
	for (const place of gaps(grid, length)) {
		const [line] = grid.lines().filter(({squares}) => place.every(each => squares.includes(each)));
		if ((line.printed ?? length) < length) continue;
		const clause =
			why.split('; ').find(each => {
				const subject = each.split(/ already | it would /)[0];
				return (
					subject.startsWith('in any') ||
					linesIn(grid, subject).some(({name}) => name === line.name)
				);
			}) ?? '';
		const isByOwnCount =
			/ already |count allows/.test(clause) &&
			exceeds(grid, place, `exceed the count of ${line.name}`);
		expect(isByOwnCount || isStopped(grid, place, clause.split(' it would ')[1] ?? ''), text).toBe(
			true,
		);
	}
}

/** `row 3 needs 2 more ship squares and has 4 squares left` */
function checkNeed({grid, text}: Context, [, name, need, left]: (string | undefined)[]) {
	const [{squares, count = NaN}] = linesIn(grid, name ?? '');
	expect(count - grid.only(squares, 'ship').length, text).toBe(Number(need));
	if (left) expect(grid.only(squares, 'unknown'), text).toHaveLength(Number(left));
}

/** `the 2 cruisers have 5 places` */
function checkPlaceCount({grid, text}: Context, [, name, count]: string[]) {
	expect(openPlaces(grid, lengthIn(name)), text).toHaveLength(Number(count));
}

/** `row 8 needs ..., so it takes at least 2 submarines` */
function checkSubmarines({grid, text}: Context, [, name, least]: string[]) {
	const [{squares, count = NaN}] = linesIn(grid, name);
	const unknown = grid.only(squares, 'unknown');
	for (const chosen of subsets(unknown, count - grid.only(squares, 'ship').length)) {
		const filled = grid.set(unknown, 'water').set(chosen, 'ship');
		const taken = grid.shipsLeft(1) - filled.shipsLeft(1);
		expect(taken, text).toBeGreaterThanOrEqual(Number(least));
	}
}

/** `row 8 makes at least 1 submarine` */
function checkSubmarinesMade({grid, text}: Context, [, name, least]: string[]) {
	const [{squares}] = linesIn(grid, name);
	for (const ships of grid.fillings([name])) {
		const filled = grid.set(grid.only(squares, 'unknown'), 'water').set(ships, 'ship');
		expect(grid.shipsLeft(1) - filled.shipsLeft(1), text).toBeGreaterThanOrEqual(Number(least));
	}
}

/** `That leaves 5 places for the battleship` */
function checkPlacesLeft({grid, text}: Context, [, count, name]: string[]) {
	expect(openPlaces(grid, lengthIn(name)), text).toHaveLength(Number(count) + 1);
}

/** `row 3, column 2 is a cruiser part (ruled out for other ships)` */
function checkOwner({grid, text}: Context, [, name, ship]: string[]) {
	expect(squaresIn(grid, name), text).not.toEqual([]);
	for (const squares of grid.arrangements(lengthIn(ship))) {
		expect(squares, text).toEqual(expect.arrayContaining(squaresIn(grid, name)));
	}
}

const claims = {
	'submarines made': {
		pattern: /((?:row|column) \d+) makes at least (\d+)/g,
		check: checkSubmarinesMade,
	},
	'places left': {pattern: /That leaves (\d+) places? for (.*)/g, check: checkPlacesLeft},
	owner: {pattern: /([^.]*) (?:is|are) ([^.]*?) parts? \(ruled out for/g, check: checkOwner},
	room: {pattern: /room for only (one|\d+) of (.*)/g, check: checkRoom},
	uncovered: {pattern: /(?:cannot|is left can) cover (.*?): (.*?)\./g, check: checkUncovered},
	'no place': {pattern: /no place for .*?: (.*)/g, check: checkNoPlace},
	need: {
		pattern:
			/((?:row|column) \d+) needs (\d+) (?:more )?ship squares?\b(?!, but (?:has room|is all))(?: and has (?:only )?(\d+))?/gi,
		check: checkNeed,
	},
	'place count': {
		pattern:
			/the ([\w -]+?)(?: \(apart .*?\))? (?:have|has|fits in only) (\d+) (?:possible )?places?/gi,
		check: (context: Context, match: string[]) => {
			if (lengthIn(match[1]) > 0) checkPlaceCount(context, match);
		},
	},
	submarines: {
		pattern: /((?:row|column) \d+) needs [^.]*? takes at least (\d+) submarine/gi,
		check: checkSubmarines,
	},
};

/** The kinds of claim that are checked. */
export const claimKinds = Object.keys(claims);

/** Checks a step's text or a conflict, and returns the kinds of claim that it makes. */
export function checkSentence(grid: PlainGrid, text: string, guess?: Mark) {
	expect(text.split(' ').length, text).toBeLessThanOrEqual(60);
	expect(text, 'squares are counted, not named').not.toMatch(/\d+ (?:more )?squares are/);
	// A sentence must hold on the grid as it looks, unless it or its step speaks of places ruled out.
	const seen =
		guess || /ruled out(?! for)/.test(text) ? grid : new PlainGrid(grid.puzzle, grid.states);
	return Object.entries(claims).flatMap(([kind, {pattern, check}]) =>
		[...text.matchAll(pattern)].map(match => {
			check({grid: seen, text, guess}, match);
			return kind;
		}),
	);
}

/** Checks every sentence of some steps, at any depth, and returns the kinds of claim that they make. */
export function checkClaims(start: PlainGrid, steps: readonly Step[], conflict?: string): string[] {
	const kinds: string[] = [];
	let grid = start;
	for (const step of steps) {
		kinds.push(...checkSentence(grid, step.text));
		for (const [number, each] of step.cases.entries()) {
			if (step.depth > 0) {
				kinds.push(...checkClaims(grid.inCase(step, number), each.steps, each.conflict));
				continue;
			}
			const [index] = squaresIn(grid, each.suppose);
			const guess = each.marks.find(({square}) => grid.indexes([square])[0] === index);
			kinds.push(...checkSentence(grid, each.conflict ?? '', guess));
		}
		grid = grid.after(step);
	}
	return [...kinds, ...checkSentence(grid, conflict ?? '')];
}
