// The review's reasons, each counted again on the board by trying every place of every ship.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {sharesSide, isSameSquare, squareAt} from '../../../source/common/square.js';
import {reasonFor} from '../../../source/computer/review/reasons.js';
import {describeLoss} from '../../../source/computer/review/review-sentences.js';
import {chooseShots, uniformFleet} from '../../../source/computer/strategies.js';
import {squaresOf} from '../../../source/engine/placement.js';
import {rulesFor} from '../../engine/samples.js';
import {
	boardOf,
	borderHider,
	countOnBorder,
	placementsOf,
	positionsOf,
	shooterOf,
} from '../games.js';

const at = (row, column) => ({row, column});
const has = (squares, square) => squares.some(other => isSameSquare(other, square));
const touch = (one, other) =>
	Math.abs(one.row - other.row) < 2 && Math.abs(one.column - other.column) < 2;

/** The places that the answers leave a ship afloat, for someone who knows that the `wrecks` are on sunk ships. */
function placesOf(board, ship, wrecks) {
	const hits = board.shots.filter(({answer}) => answer.result !== 'miss');
	const isUsable = square =>
		board.stateAt(square) === 'open' ||
		(board.stateAt(square) === 'hit' &&
			!has(wrecks, square) &&
			(board.shotAt(square).answer.mark ?? ship.mark) === ship.mark);
	return placementsOf(board.rules, ship)
		.map(squaresOf)
		.filter(
			place =>
				place.every(isUsable) &&
				place.some(square => board.stateAt(square) === 'open') &&
				hits.every(
					({square, answer}) =>
						has(place, square) ||
						(answer.mark !== ship.mark &&
							(board.rules.touching || !place.some(own => touch(own, square)))),
				),
		);
}

/**
 * Checks one reason. Where hits are not named, the answers may not show where a sunk ship lies, so a
 * count must be between those with all and with none of that known. Otherwise the two are the same.
 */
function checkReason(reason, {board, fleet, square, best, volley}) {
	const sunk = fleet.placements.filter(({ship}) => board.isSunk(ship));
	const wrecks = sunk.flatMap(squaresOf);
	const through = (ship, known, ...squares) =>
		placesOf(board, ship, known).filter(place => squares.every(each => has(place, each)));
	const anyThrough = (known, ...squares) =>
		board.afloat.some(ship => through(ship, known, ...squares).length > 0);
	if (reason.kind === 'no-fit') {
		expect(anyThrough(wrecks, square)).toBe(false);
		expect(fleet.at(square)).toBeUndefined();
	} else if (reason.kind === 'unfollowed') {
		expect(board.stateAt(reason.hit)).toBe('hit');
		expect(has(wrecks, reason.hit)).toBe(false);
		expect(sharesSide(reason.hit, square)).toBe(false);
		expect(anyThrough([], reason.hit, best)).toBe(true);
		for (const fired of volley) expect(anyThrough(wrecks, reason.hit, fired)).toBe(false);
	} else if (reason.kind === 'edge') {
		const isOnEdge = start =>
			countOnBorder({ship: {size: 1}, start, orientation: 'horizontal'}, board.rules);
		expect(sunk.map(ship => countOnBorder(ship, board.rules))).not.toContain(0);
		expect([sunk.length > 0, isOnEdge(best), isOnEdge(square)]).toEqual([true, 1, 0]);
	} else {
		const others = reason.isRest ? volley.filter(other => other !== square) : [];
		expect(board.afloat).toContain(reason.ship);
		expect(reason.best).toBeGreaterThan(reason.own);
		for (const [each, count] of [
			[best, reason.best],
			[square, reason.own],
		]) {
			const [least, most] = [wrecks, []].map(
				known =>
					through(reason.ship, known, each, reason.hit ?? each).filter(
						place => !others.some(other => has(place, other)),
					).length,
			);
			expect([least <= count, count <= most]).toEqual([true, true]);
		}
	}
}

test.each([
	{},
	{announce: 'sunk'},
	{touching: false},
	{touching: false, announce: 'sunk'},
	{turns: 'salvo'},
	{turns: 'salvo', announce: 'sunk'},
])('every reason is true of the board: %j', house => {
	const rules = rulesFor(6, 7, [4, 3, 2, 2], house);
	const kinds = new Set();
	for (let seed = 0; seed < 12; seed++) {
		const random = new Random(seed);
		const fleet = seed % 3 === 0 ? borderHider(rules)(random) : uniformFleet(rules, random);
		for (const board of positionsOf(fleet, shooterOf('easy', seed)).slice(0, -1)) {
			const open = Array.from({length: 42}, (_, index) => squareAt(index, rules.config)).filter(
				each => !board.faultOf(each),
			);
			const volley = random.shuffled(open).slice(0, house.turns ? 3 : 1);
			const [[square], [best]] = [volley, chooseShots('hard', board, 1, random)];
			const reason = has(volley, best) ? undefined : reasonFor(board, square, best, volley);
			if (reason) checkReason(reason, {board, fleet, square, best, volley});
			kinds.add(reason?.kind);
		}
	}
	expect([...kinds]).toEqual(expect.arrayContaining(['no-fit', 'unfollowed', 'fewer-places']));
});

const rules = rulesFor(8, 8, [3, 2]);

test.each([
	[
		'No ship afloat fitted at H8.',
		[
			[7, 6, 'miss'],
			[6, 7, 'miss'],
		],
		[at(7, 7)],
		at(3, 3),
	],
	['H8 left the hit at C3 unfollowed.', [[2, 2, 'hit A']], [at(7, 7)], at(2, 3)],
	[
		'C5 crossed 1 place of the A through C4, and D4 crossed none.',
		[
			[2, 2, 'hit A'],
			[2, 3, 'hit A'],
		],
		[at(3, 3)],
		at(2, 4),
	],
	['D4 crossed 6 places of the A, and A1 crossed 2.', [], [at(0, 0)], at(3, 3)],
	[
		'C4 crossed 2 places of the A through C3, and C1 crossed 1.',
		[[2, 2, 'hit A']],
		[at(2, 0)],
		at(2, 3),
	],
	[
		'F6 crossed 6 places of the A that the rest of the salvo did not, and C3 crossed 2.',
		[],
		[at(2, 2), at(2, 3), at(3, 2)],
		at(5, 5),
	],
	[
		'Every ship sunk so far touched the edge. So does H4, and D4 does not.',
		[
			[0, 0, 'hit B'],
			[0, 1, 'sunk B'],
		],
		[at(3, 3)],
		at(7, 3),
	],
])('%s', (sentence, shots, volley, best) => {
	const [square] = volley;
	const reason = reasonFor(boardOf(rules, shots), square, best, volley);
	const text = describeLoss({square, judgement: {lost: 0.6, best, reason}}, 'letters');
	expect(text.split(' was better. ')[1]).toBe(sentence);
});

test('a third of a shot is called sound', () => {
	const shot = {square: at(0, 0), judgement: {lost: 0.3, best: at(3, 3)}};
	expect(describeLoss(shot, 'letters')).toBe("A sound shot, within 0.3 of the coach's.");
});
