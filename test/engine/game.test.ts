// The rules of a game, and what a view gives away.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {squareAt} from '../../source/common/square.js';
import {squaresCovered} from '../../source/engine/config.js';
import {Fleet} from '../../source/engine/fleet.js';
import {Game} from '../../source/engine/game.js';
import {opponentOf} from '../../source/engine/player.js';
import type {HouseRules} from '../../source/engine/rules.js';
import {announce} from '../../source/engine/sentences.js';
import type {View} from '../../source/engine/view.js';
import {
	fire,
	fleetAt,
	position,
	randomFleet,
	randomGame,
	randomShots,
	rulesFor,
	smallRules,
	square,
	started,
} from './samples.js';

/** Both players have A on 0 0 and 0 1, and B on 2 0 to 2 2. */
function smallGame(house: Partial<HouseRules> = {}) {
	const fleet = fleetAt(rulesFor(4, 4, [2, 3], house), '0 0 h', '2 0 h');
	return started(fleet, fleet);
}

function play(game: Game, ...turns: string[]) {
	return turns.reduce((now, turn) => fire(now, ...turn.split(', ').map(square)), game);
}

/** Everything that can be learnt from a view, private fields included. */
function contentOf(view: View) {
	const {rows, columns, ships} = view.rules.config;
	const squares = Array.from({length: rows * columns}, (_, index) =>
		squareAt(index, view.rules.config),
	);
	const boards = view.boards.map(board => ({
		shots: board.shots,
		states: squares.map(at => board.stateAt(at)),
		damage: ships.map(ship => board.damageOf(ship)),
		open: board.openCount,
	}));
	return {...view, boards, fleets: view.fleets.map(fleet => fleet?.placements)};
}

describe('placing', () => {
	test.each([
		['0 3 h', true, 'off-board'],
		['2 0 v', true, 'off-board'],
		['-1 0 h', true, 'off-board'],
		['0 1 v', true, 'overlap'],
		['1 0 h', true, undefined],
		['1 0 h', false, 'touching'],
		['1 2 v', false, 'touching'],
		['0 3 v', false, undefined],
	])('a ship at %s, where touching is %s: %s', (at, touching, kind) => {
		const placed = fleetAt(rulesFor(4, 4, [2, 3], {touching}), '0 0 h').place(position(at));
		expect(placed.ok ? undefined : placed.fault.kind).toBe(kind);
	});

	test('a ship starts horizontal on the first square where it fits, else vertical, else nowhere', () => {
		expect(fleetAt(rulesFor(3, 4, [2, 3]), '0 0 h').firstFit()).toMatchObject(position('1 0 h'));
		expect(Fleet.empty(rulesFor(4, 2, [3])).firstFit()).toMatchObject(position('0 0 v'));
		expect(fleetAt(rulesFor(1, 4, [1, 3]), '0 1 h').firstFit()).toBeUndefined();
	});

	test('either player may place first, once, and only a whole fleet', () => {
		const rules = rulesFor(4, 4, [2, 3]);
		const fleet = fleetAt(rules, '0 0 h', '2 0 h');
		const game = unwrap(Game.start(rules).apply({kind: 'placed', player: 1, fleet}));
		expect(game.view().ready).toEqual([false, true]);
		expect(game.apply({kind: 'placed', player: 1, fleet})).toMatchObject({
			fault: {kind: 'out-of-turn'},
		});
		expect(
			game.apply({kind: 'placed', player: 0, fleet: fleet.without(fleet.placements[1].ship)}),
		).toMatchObject({
			fault: {kind: 'unfinished-fleet'},
		});
	});
});

describe('firing', () => {
	test.each([
		[1, ['1 1'], 'out-of-turn'],
		[0, ['0 0'], 'repeated'],
		[0, ['4 0'], 'off-board'],
		[0, ['1 1', '1 2'], 'wrong-count'],
	] as const)('player %i at %j is refused: %s', (player, at, kind) => {
		const game = play(smallGame(), '0 0', '3 3');
		expect(game.apply({kind: 'fired', player, squares: at.map(square)})).toMatchObject({
			fault: {kind},
		});
	});

	test('a game is not changed by the moves that grow from it', () => {
		const game = play(smallGame(), '0 0', '3 3');
		const branches = ['1 1', '2 2'].map(at => play(game, at).view().boards[1]);
		expect(
			[game.view().boards[1], ...branches].map(board => board.shots.map(shot => shot.square.row)),
		).toEqual([[0], [0, 1], [0, 2]]);
	});

	test('an answer that the known fleet belies is refused', () => {
		const fired = unwrap(smallGame().apply({kind: 'fired', player: 0, squares: [square('0 0')]}));
		expect(fired.apply({kind: 'answered', answers: [{result: 'miss'}]})).toMatchObject({
			fault: {kind: 'false-answer'},
		});
	});

	test('a streak goes on after a hit or a sinking, and ends at a miss', () => {
		const game = play(smallGame({turns: 'streak'}), '0 0', '0 1');
		expect(game.view().turn).toBe(0);
		expect(play(game, '3 3').view()).toMatchObject({turn: 1, round: 1});
	});

	test('a salvo has a shot for each own ship afloat, and no square twice', () => {
		const game = smallGame({turns: 'salvo'});
		expect(game.view().shotsDue).toBe(2);
		expect(play(game, '0 0, 0 1').view().shotsDue).toBe(1);
		expect(
			game.apply({kind: 'fired', player: 0, squares: [square('1 1'), square('1 1')]}),
		).toMatchObject({fault: {kind: 'repeated'}});
	});

	test('a salvo never has more shots than there are squares left', () => {
		const fleet = fleetAt(rulesFor(1, 4, [1, 1, 1], {turns: 'salvo'}), '0 1 h', '0 2 h', '0 3 h');
		const mine = fleetAt(fleet.rules, '0 0 h', '0 1 h', '0 3 h');
		const game = play(started(mine, fleet), '0 0, 0 1, 0 2', '0 2');
		expect(game.view()).toMatchObject({turn: 0, shotsDue: 1});
	});

	test.each(['hits', 'sunk'] as const)(
		'no touching marks the water round a sunk ship (announce %s)',
		naming => {
			const game = play(smallGame({touching: false, announce: naming}), '0 0', '3 3', '0 1', '3 2');
			const board = game.view().boards[1];
			expect(['0 2', '1 0', '1 1', '1 2', '0 3'].map(at => board.stateAt(square(at)))).toEqual([
				'clear',
				'clear',
				'clear',
				'clear',
				'open',
			]);
			expect(board.faultOf(square('1 1'))?.kind).toBe('clear');
		},
	);

	test('under announce sunk, a sinking names the ship and not its other squares', () => {
		const view = play(smallGame({announce: 'sunk'}), '0 0', '3 3', '2 0', '3 2', '0 1').view(0);
		const {shots} = view.boards[1];
		expect(shots.map(shot => shot.answer)).toEqual([
			{result: 'hit'},
			{result: 'hit'},
			{result: 'sunk', mark: 'A'},
		]);
		expect(view.boards[1].stateAt(square('0 0'))).toBe('hit');
		expect(view.boards[1].damageOf(view.rules.config.ships[1])).toBe(0);
		expect(announce(view.rules, ['Ada', 'Grace'], 0, shots[2])).toEqual([
			"Ada hit one of Grace's ships!",
			"Ada destroyed Grace's A!",
		]);
	});
});

describe('any game', () => {
	test('ends just when a whole fleet is hit, and its events play it again', () => {
		fc.assert(
			fc.property(smallRules, fc.nat(), (rules, seed) => {
				const games = randomGame(rules, seed);
				const total = squaresCovered(rules.config.ships);
				for (const view of games.map(game => game.view())) {
					expect(view.winner).toBe(
						view.boards[opponentOf(view.turn)].hits === total ? view.turn : undefined,
					);
				}
				const last = games[games.length - 1];
				const again = last
					.events()
					.reduce((game, event) => unwrap(game.apply(event)), Game.start(rules));
				expect(contentOf(again.view())).toEqual(contentOf(last.view()));
				expect(last.view().fleets.every(Boolean)).toBe(true);
			}),
		);
	});

	test('a view never depends on an unhit enemy ship', () => {
		fc.assert(
			fc.property(smallRules, fc.nat(), (rules, seed) => {
				const random = new Random(seed);
				const mine = randomFleet(rules, seed);
				let games = [1, 2].map(other => started(mine, randomFleet(rules, seed + other)));
				const answersOf = (game: Game) => JSON.stringify(game.view().boards[1].shots);
				while (answersOf(games[0]) === answersOf(games[1]) && games[0].view().phase !== 'over') {
					for (const viewer of [0, undefined] as const) {
						expect(contentOf(games[0].view(viewer))).toEqual(contentOf(games[1].view(viewer)));
					}
					const shots = randomShots(games[0], random);
					games = games.map(game => fire(game, ...shots));
				}
			}),
			{numRuns: 200},
		);
	});
});
