// The rules that a program is checked against, and the short games that test each one.
//
// So that one mistake fails one rule, a case avoids whatever other rules test: its board is square,
// its ships are horizontal, apart, away from the edges and in ASCII order, and no two shots share a
// square. A vertical ship starts in row 0, because some programs misplace a lower one. Both players
// give the answers under test, because beginners often write the code for each player separately.
// Each case costs a start of the program, so answers of one kind share a case.
import {keysOf} from '../common/records.js';
import {markAt} from '../engine/config.js';
import type {Pair, Player} from '../engine/player.js';

/** Each rule, as a student is told it. */
export const ruleTexts = {
	game: 'The program asks for the path of the config and the names, plays the game in the words of the dialogue, names the winner, and ends.',
	'ship-order':
		'Ships are placed in ASCII order of their characters, so L comes before f. L and l are two ships.',
	orientation:
		'Any non-empty prefix of "horizontally" or "vertically", in any letter case, is valid. Anything else asks again.',
	placement:
		'A location is two integers that put the whole ship on the board. Anything else goes back to the orientation.',
	overlap: 'Ships may touch, but not share a square. An overlap goes back to the orientation.',
	firing: 'A shot is two integers, on the board. Anything else asks the same player again.',
	repeat:
		'A player who has already fired at a square is asked again. The other player may still fire there.',
	results:
		'A shot is announced as missed or hit. The last hit on a ship destroys it, and the last ship wins the game.',
	boards:
		"The placement board is shown after each ship, and a player's two boards before each turn and after a win. * is water, X a hit and O a miss.",
	wide: 'Rows, columns, lengths and the number of ships may have two digits.',
	marks: 'A ship may be called X or O. The exercise does not ask for this, so it fails nobody.',
} as const;

export type CheckRule = keyof typeof ruleTexts;

export const checkRules = keysOf(ruleTexts);

/** The rule whose games have nothing unusual in them. No other can be judged until it passes. */
export const cleanRule: CheckRule = 'game';

/** The rule that only gives advice. */
export const adviceRule: CheckRule = 'marks';

/** One game. What it leaves out is as in `cleanGame`. */
export type GamePlan = {
	readonly size: readonly [rows: number, columns: number];
	/** In the order of the config's lines. */
	readonly ships: Readonly<Record<string, number>>;
	/** Each player's answers while placing. */
	readonly placing: Pair<readonly string[]>;
	/** Each player's first answers while firing. After them the winner only hits, and the other only misses. */
	readonly firing: Pair<readonly string[]>;
	readonly winner: Player;
};

export type TestCase = {readonly rule: CheckRule; readonly name: string; readonly game: GamePlan};

export const names: Pair<string> = ['Ada', 'Grace'];

const cleanGame: GamePlan = {
	size: [7, 7],
	ships: {A: 3, B: 3},
	placing: [
		['h', '1 1', 'h', '3 1'],
		['h', '2 2', 'h', '4 2'],
	],
	firing: [[], []],
	winner: 0,
};

/** Both players miss, hit and destroy. */
const evenGame: Partial<GamePlan> = {
	firing: [
		['5 1', '2 2', '2 3', '2 4'],
		['1 1', '1 2', '1 3', '5 4'],
	],
};

/** More columns than rows, which shows a limit that is taken from the wrong one. */
const oblong = [7, 9] as const;

/** More rows than columns, for the mistakes that `oblong` hides. */
const tall = [9, 7] as const;

/** Both players give the same answers while placing. */
function both(...answers: readonly string[]): GamePlan['placing'] {
	return [answers, answers];
}

/** Both players give these answers before they place their only ship. */
function beforePlacing(...answers: readonly string[]): Partial<GamePlan> {
	return {
		size: oblong,
		ships: {A: 3},
		placing: [
			[...answers, 'h', '1 1'],
			[...answers, 'h', '2 2'],
		],
	};
}

/** Both players place A, and then give these answers before they place B. */
function overlapping(shipA: Pair<string>, ...answers: readonly string[]): Partial<GamePlan> {
	return {
		placing: [
			[...shipA, ...answers, 'h', '5 1'],
			[...shipA, ...answers, 'h', '5 3'],
		],
	};
}

/** Both players give these answers before their first shot. */
function beforeFiring(...answers: readonly string[]): Partial<GamePlan> {
	return {...beforePlacing(), firing: [answers, answers]};
}

/** Places a ship with each word, half of them for each player. Every ship would also fit the other way. */
function oriented(text: string): Partial<GamePlan> {
	const words = text.split(' ');
	const starts = text.startsWith('h')
		? '1 1,1 4,3 1,3 4,5 1,5 4,2 2,2 5,4 2,4 5,6 2,6 5'
		: '0 1,0 3,0 5,0 2,0 4,0 6';
	const answers = starts.split(',').flatMap((start, index) => [words[index], start]);
	return {
		size: [9, 9],
		ships: Object.fromEntries(words.slice(words.length / 2).map((_, index) => [markAt(index), 2])),
		placing: [answers.slice(0, words.length), answers.slice(words.length)],
	};
}

/** A fleet of three ships, of at most three squares each. */
function threeShips(ships: GamePlan['ships']): Partial<GamePlan> {
	return {
		size: [8, 8],
		ships,
		placing: [
			['h', '1 1', 'h', '3 1', 'h', '5 1'],
			['h', '2 4', 'h', '4 4', 'h', '6 4'],
		],
	};
}

const games: Record<CheckRule, Record<string, Partial<GamePlan>>> = {
	game: {
		'first-player-wins': evenGame,
		'second-player-wins': {winner: 1},
		'not-square': {size: oblong},
	},
	'ship-order': {
		unsorted: threeShips({S: 2, B: 2, P: 3}),
		'both-cases': threeShips({b: 2, B: 3, a: 2}),
	},
	orientation: {
		horizontal: oriented(
			'h ho Hor hori horiz HORIZO horizon hOrIzOnT horizonta Horizontal horizontall horizontally',
		),
		'short-vertical': oriented('v ve ver Vert verti VERTIC'),
		'long-vertical': oriented('vertica vertical vErTiCaLl vertically VERTICALLY V'),
		empty: beforePlacing(''),
		'middle-of-word': beforePlacing('oriz', 'ert', 'ally'),
		'more-than-word': beforePlacing('horizontallyy', 'verticallyy', 'h v'),
		'another-word': beforePlacing('diagonally', '1'),
		'first-letter-only': beforePlacing('hx', 'vx', 'horizontel', 'verticle'),
	},
	placement: {
		'top-and-left-edges': {
			size: oblong,
			placing: [
				['v', '0 0', 'h', '0 3'],
				['h', '4 0', 'v', '0 7'],
			],
		},
		'right-edge': {
			size: oblong,
			placing: [
				['h', '4 6', 'v', '0 8'],
				['h', '5 6', 'h', '3 6'],
			],
		},
		'bottom-edge': {
			size: oblong,
			placing: [
				['h', '6 1', 'v', '4 5'],
				['h', '6 6', 'v', '4 0'],
			],
		},
		'whole-row': {
			size: [4, 4],
			ships: {A: 4},
			placing: [
				['h', '1 0'],
				['h', '2 0'],
			],
		},
		'whole-column': {
			size: [4, 4],
			ships: {A: 4},
			placing: [
				['v', '0 1'],
				['v', '0 2'],
			],
		},
		'past-right': beforePlacing('h', '4 7', 'v', '0 9'),
		'past-bottom': beforePlacing('v', '5 5', 'h', '7 1'),
		negative: beforePlacing('h', '-1 4', 'h', '4 -1', 'v', '-1 5', 'v', '0 -1'),
		letters: beforePlacing('h', 'a b', 'h', '4 b', 'h', 'a 4', 'h', '4.5 2'),
		'one-number': beforePlacing('h', '4', 'h', ''),
		'three-numbers': beforePlacing('h', '4 2 1'),
		'tall-board': {
			size: tall,
			ships: {A: 3},
			placing: [
				['h', '4 5', 'h', '7 1'],
				['v', '0 7', 'h', '2 2'],
			],
		},
	},
	overlap: {
		'crossing-down': overlapping(['h', '1 1'], 'v', '0 2'),
		'crossing-across': overlapping(['v', '0 2'], 'h', '1 1'),
		'end-on-end': overlapping(['h', '2 3'], 'h', '2 1', 'v', '0 3', 'v', '2 5', 'h', '2 3'),
		'earlier-ship': {
			ships: {A: 2, B: 2, C: 2},
			placing: both('h', '1 1', 'h', '3 1', 'h', '1 2', 'h', '5 1'),
		},
		touching: {
			ships: {A: 2, B: 2, C: 2, D: 2, E: 2},
			placing: both('h', '2 3', 'h', '3 3', 'h', '2 1', 'v', '0 3', 'h', '4 1'),
		},
	},
	firing: {
		corners: {
			...beforePlacing(),
			firing: [
				['0 0', '6 8', '3 0', '0 4'],
				['0 8', '6 0', '6 4', '3 8'],
			],
		},
		'past-right': beforeFiring('4 9'),
		'past-bottom': beforeFiring('7 4'),
		negative: beforeFiring('-1 4', '4 -1'),
		letters: beforeFiring('a b', '4 b', 'a 4', '4.5 2'),
		'one-number': beforeFiring('4', ''),
		'three-numbers': beforeFiring('4 2 1'),
		'several-in-a-row': beforeFiring('20 20', 'a b', '20 20'),
		'tall-board': {
			...beforePlacing(),
			size: tall,
			firing: [
				['4 7', '7 1'],
				['4 7', '8 2'],
			],
		},
	},
	repeat: {
		'at-a-hit': {
			firing: [
				['2 2', '2 2'],
				['1 1', '1 1'],
			],
		},
		'at-a-miss': {
			firing: [
				['5 1', '5 1'],
				['5 4', '5 4'],
			],
		},
		'at-older-shots': {
			firing: [
				['5 1', '2 2', '2 3', '2 4', '5 1', '2 2', '2 4'],
				['5 4', '1 1', '1 2', '1 3', '5 4', '1 1', '1 3'],
			],
		},
		'after-a-bad-shot': {
			firing: [
				['5 1', '20 20', '5 1', '20 20'],
				['5 4', '20 20', '5 4', '20 20'],
			],
		},
		'both-players': {
			firing: [
				['5 1', '2 2', '5 4', '1 1'],
				['5 1', '5 4', '1 1', '2 2'],
			],
		},
	},
	results: {
		'in-order': evenGame,
		'any-order': {
			firing: [
				['4 4', '4 3', '4 2', '2 2', '2 4', '2 3'],
				['1 2', '1 3', '1 1', '3 3', '3 1'],
			],
		},
		'two-ships-at-once': {
			ships: {A: 2, B: 4},
			firing: [
				['4 2', '2 2', '4 3', '4 4', '2 3', '4 5'],
				['1 1', '3 1', '3 2', '1 2', '3 3'],
			],
		},
		vertical: {
			placing: [
				['v', '0 1', 'h', '4 1'],
				['v', '0 4', 'h', '5 2'],
			],
			firing: [
				['3 4', '2 4', '1 5', '0 4', '1 4'],
				['1 1', '3 1', '0 1', '2 1'],
			],
		},
		'one-square': {ships: {A: 1, B: 1}, firing: [['2 2'], ['3 1']]},
	},
	boards: {
		'after-each-move': evenGame,
		'low-vertical-ship': {
			size: [9, 9],
			placing: [
				['v', '2 1', 'v', '5 3'],
				['v', '1 5', 'v', '6 6'],
			],
		},
	},
	wide: {
		squares: {
			size: [13, 13],
			ships: {A: 2, B: 2},
			placing: [
				['h', '10 1', 'h', '1 10'],
				['h', '3 10', 'h', '10 10'],
			],
			firing: [
				['1 11', '11 1'],
				['11 10', '10 1', '1 10'],
			],
		},
		'long-ship': {
			size: [12, 12],
			ships: {A: 10},
			placing: [
				['h', '1 1'],
				['h', '3 1'],
			],
		},
		'ten-ships': {
			size: [10, 10],
			ships: Object.fromEntries(Array.from({length: 10}, (_, index) => [markAt(index), 2])),
			placing: [
				'1 1,1 4,1 7,3 1,3 4,3 7,5 1,5 4,5 7,7 1'.split(',').flatMap(start => ['h', start]),
				'2 1,2 4,2 7,4 1,4 4,4 7,6 1,6 4,6 7,8 4'.split(',').flatMap(start => ['h', start]),
			],
		},
	},
	marks: {'x-and-o': {...evenGame, ships: {O: 3, X: 3}}},
};

/** Every case, in the order of the rules. */
export const cases: readonly TestCase[] = checkRules.flatMap(rule =>
	Object.entries(games[rule]).map(([name, game]) => ({rule, name, game: {...cleanGame, ...game}})),
);
