// The expert's stored memory counts each game once, whatever the order of the fleet.
import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {check} from '../../source/common/schema.js';
import {joinMemories, learn, memorySchema, noMemory} from '../../source/computer/expert/memory.js';
import {uniformFleet} from '../../source/computer/strategies.js';
import {Memories} from '../../source/storage/memories.js';
import {memoryOf} from '../computer/games.js';
import {rulesFor} from '../engine/samples.js';
import {scratchFolder} from '../program.js';

const [forwards, backwards] = [rulesFor(4, 4, [3, 1]), rulesFor(4, 4, [1, 3])];

function gameOn(rules, seed) {
	return {rules, enemyFleet: uniformFleet(rules, new Random(seed))};
}

/** How many games are recalled for each order of the fleet. */
function gamesIn(home: string) {
	const memories = new Memories(false, home);
	return [forwards, backwards].map(({config}) => memories.recall('Ada', config).games.length);
}

test.each([false, true])(
	'a game that ends again after a kill is counted once (seeded: %s)',
	isSeeded => {
		const home = scratchFolder();
		for (const id of ['first', 'first', 'second', 'first']) {
			unwrap(new Memories(isSeeded, home).remember('Ada', gameOn(forwards, 1), id));
		}
		expect(gamesIn(home)).toEqual([2, 2]);
	},
);

test('a fleet in another order recalls the same ships', () => {
	const memories = new Memories(false, scratchFolder());
	const game = gameOn(forwards, 1);
	memories.remember('Ada', game, 'first');
	const [{enemyShips}] = learn(noMemory, game).games;
	expect(memories.recall('Ada', backwards.config).games[0].enemyShips).toEqual(
		enemyShips.toReversed(),
	);
	expect(memories.recall('Grace', backwards.config).games).toEqual([]);
	expect(memories.recall('Ada', rulesFor(4, 5, [1, 3]).config).games).toEqual([]);
});

test('separate memories of two orders are joined once, even if a kill leaves the old file', () => {
	const [home, other] = [scratchFolder(), scratchFolder()];
	new Memories(false, home).remember('Ada', gameOn(forwards, 1), 'first');
	for (const seed of [2, 3])
		new Memories(false, other).remember('Ada', gameOn(backwards, seed), `${seed}`);
	const copyOther = () =>
		fs.cpSync(path.join(other, 'memories'), path.join(home, 'memories'), {recursive: true});
	copyOther();
	expect(gamesIn(home)).toEqual([3, 3]);
	const memories = new Memories(false, home);
	memories.remember('Ada', gameOn(forwards, 4), 'fourth');
	expect([memories.count, ...gamesIn(home)]).toEqual([1, 4, 4]);
	copyOther();
	expect(gamesIn(home)).toEqual([4, 4]);
	memories.remember('Ada', gameOn(backwards, 5), 'fifth');
	expect([memories.count, ...gamesIn(home)]).toEqual([1, 5, 5]);
});

test('joining two full memories keeps every game, whole or in the totals', () => {
	const joined = joinMemories(
		memoryOf(forwards, 85, 1),
		memoryOf(backwards, 90, 2),
		forwards.config,
	);
	const inTotals = joined.earlier.enemyShips.reduce((sum, count) => sum + count) / 4;
	expect(joined.games.length + inTotals).toBe(175);
	expect(check(memorySchema, joined).fault).toBeUndefined();
});
