// Rules, fleets and games for tests.
import fc from 'fast-check';

import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {squareAt, type Square} from '../../source/common/square.js';
import {Fleet} from '../../source/engine/fleet.js';
import {Game} from '../../source/engine/game.js';
import {checkPlayable} from '../../source/engine/playable.js';
import {opponentOf} from '../../source/engine/player.js';
import {completeAtRandom} from '../../source/engine/random-layout.js';
import {
	houseRuleTable,
	standardRules,
	type HouseRules,
	type Rules,
} from '../../source/engine/rules.js';

/** Rules whose ships have these sizes, and are called A, B, C and so on. */
export function rulesFor(
	rows: number,
	columns: number,
	sizes: readonly number[],
	house: Partial<HouseRules> = {},
): Rules {
	const ships = sizes.map((size, index) => ({
		mark: String.fromCodePoint(index < 26 ? 65 + index : 0x4e_00 + index),
		size,
	}));
	return {...standardRules, ...house, config: {name: 'test', rows, columns, ships}};
}

/** A fleet from positions such as `'0 2 h'`. */
export function fleetAt(rules: Rules, ...positions: string[]) {
	return unwrap(Fleet.empty(rules).place(...positions.map(position)));
}

export function position(text: string) {
	const [row, column, way] = text.split(' ');
	const start = {row: Number(row), column: Number(column)};
	return {start, orientation: way === 'v' ? ('vertical' as const) : ('horizontal' as const)};
}

export function square(text: string) {
	return position(text).start;
}

export function randomFleet(rules: Rules, seed: number) {
	return unwrap(completeAtRandom(Fleet.empty(rules), new Random(seed)));
}

/** A game at its first shot. */
export function started(first: Fleet, second: Fleet) {
	const half = unwrap(Game.start(first.rules).apply({kind: 'placed', player: 0, fleet: first}));
	return unwrap(half.apply({kind: 'placed', player: 1, fleet: second}));
}

/** The game after the player on turn fires, and is answered. */
export function fire(game: Game, ...squares: Square[]) {
	const fired = unwrap(game.apply({kind: 'fired', player: game.view().turn, squares}));
	return unwrap(fired.apply({kind: 'answered', answers: fired.trueAnswers() ?? []}));
}

/** Legal shots for the player on turn, chosen from public knowledge. */
export function randomShots(game: Game, random: Random) {
	const {boards, turn, shotsDue, rules} = game.view();
	const {rows, columns} = rules.config;
	const all = Array.from({length: rows * columns}, (_, index) => squareAt(index, rules.config));
	return random
		.shuffled(all.filter(at => !boards[opponentOf(turn)].faultOf(at)))
		.slice(0, shotsDue);
}

/** Every position of a random game, from its first shot to its end. */
export function randomGame(rules: Rules, seed: number) {
	const random = new Random(seed);
	const games = [started(randomFleet(rules, seed), randomFleet(rules, seed + 1))];
	for (let game = games[0]; game.view().phase !== 'over'; games.push(game)) {
		game = fire(game, ...randomShots(game, random));
	}
	return games;
}

/** Small games that can be played, under any house rules. */
export const smallRules = fc
	.record({
		rows: fc.integer({min: 1, max: 6}),
		columns: fc.integer({min: 3, max: 6}),
		sizes: fc.array(fc.integer({min: 1, max: 3}), {minLength: 1, maxLength: 4}),
		turns: fc.constantFrom(...houseRuleTable.turns.choices.map(({value}) => value)),
		announce: fc.constantFrom(...houseRuleTable.announce.choices.map(({value}) => value)),
		touching: fc.boolean(),
	})
	.map(({rows, columns, sizes, ...house}) => rulesFor(rows, columns, sizes, house))
	.filter(rules => checkPlayable(rules).ok);
