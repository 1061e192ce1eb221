// Where the sunk ships lie, as far as the answers tell.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {squaresOf} from '../../source/engine/placement.js';
import {sunkShips} from '../../source/engine/sunk-ships.js';
import {Board, boardOf} from '../../source/engine/board.js';
import {answerShots} from '../../source/engine/answer.js';
import type {Fleet} from '../../source/engine/fleet.js';
import {fleetAt, randomGame, rulesFor, smallRules, square} from './samples.js';

/** The known squares of each sunk ship, after these shots. */
function known(fleet: Fleet, shots: string) {
	let board = Board.empty(fleet.rules);
	for (const at of shots.split(',').map(square)) {
		const [answer] = answerShots(fleet, board, [at]);
		board = boardOf({rules: fleet.rules, shots: [...board.shots, {square: at, answer}]});
	}
	return sunkShips(board).map(({squares}) => squares.map(at => `${at.row} ${at.column}`).join());
}

const rules = rulesFor(5, 6, [3, 2], {announce: 'sunk'});

test('a ship is whole when only one line of hits ends at its last', () => {
	expect(known(fleetAt(rules, '0 0 h', '1 0 h'), '1 0,0 0,0 1,0 2')).toEqual(['0 0,0 1,0 2']);
});

test('only the certain squares are given while the hits leave a choice', () => {
	expect(known(fleetAt(rules, '1 1 h', '1 4 v'), '1 1,1 2,1 4,1 3')).toEqual(['1 2,1 3']);
});

test('a later sinking settles an earlier one', () => {
	expect(known(fleetAt(rules, '1 1 h', '1 4 v'), '1 1,1 2,1 4,1 3,2 4')).toEqual([
		'1 1,1 2,1 3',
		'1 4,2 4',
	]);
});

test('a hit that no ship afloat could cover belongs to the sunk one', () => {
	expect(known(fleetAt(rules, '0 0 h', '0 3 v'), '1 0,0 0,0 1,0 3,0 2')).toEqual(['0 0,0 1,0 2']);
});

test('every square given is truly on its ship, and all are given when hits are named or ships never touch', () => {
	fc.assert(
		fc.property(smallRules, fc.nat(), (small, seed) => {
			for (const game of randomGame(small, seed)) {
				const {boards, fleets} = game.view(1);
				for (const {ship, squares} of sunkShips(boards[1])) {
					const truth = squaresOf(fleets[1].placements.find(each => each.ship === ship));
					expect(truth).toEqual(expect.arrayContaining([...squares]));
					const isCertain = small.announce === 'hits' || !small.touching;
					expect(squares.length).toBeGreaterThanOrEqual(isCertain ? ship.size : 1);
				}
			}
		}),
	);
});
