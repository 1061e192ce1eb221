// Resigning a network game: on either turn, across other moves, over a lost link, and with a released peer.
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {Recording} from '../../../source/match/recording.js';
import {replaceFile} from '../../../source/storage/replace-file.js';
import {readSave, readSummary} from '../../../source/storage/saves/save.js';
import {
	countedWinner,
	gameSaver,
	type GameSummary,
	type SavedGame,
} from '../../../source/storage/saves/saved-game.js';
import {scratchFile} from '../../program.js';
import {ScriptedPeer} from './scripted-peer.js';
import {connected, finish, move, outcome, Side} from './sides.js';

/** Ada has hit once, and it is Grace's turn. */
async function inBattle() {
	const met = await connected();
	for (const side of met.sides) move(side.game.match);
	await met.host.game.match.until(({view}) => view.phase === 'firing');
	move(met.host.game.match);
	await met.host.game.match.until(({view}) => view.turn === 1);
	return met;
}

/** What a side's first save gives when it is written and read again. */
function reread({files: [{record, network}]}: Side) {
	const file = scratchFile('game.json', '');
	gameSaver({write: pieces => replaceFile(file, pieces)})(record, network);
	return {
		counted: countedWinner(unwrap(readSummary(file)) as GameSummary),
		shots: new Recording((unwrap(readSave(file)) as SavedGame).record).shots.length,
	};
}

test.each([0, 1])(
	'side %i resigns: both fleets are checked, and a rematch follows',
	async index => {
		const {sides} = await inBattle();
		sides[index].session.resign();
		for (const side of sides) side.play(2);
		const [ada, grace] = await finish(sides, 2);
		expect(ada).toEqual(grace);
		expect(ada[0]).toMatchObject({winner: 1 - index, isVerified: true});
		expect(ada[1].score).toEqual([index, 1 - index]);
		expect(reread(sides[index])).toEqual({counted: 1 - index, shots: 1});
	},
);

test('leaving at once still gives the winner a checked fleet', async () => {
	const {host, guest, sides} = await inBattle();
	await guest.session.leave();
	await host.reaches('left');
	expect(outcome(host.files[0])).toMatchObject({winner: 0, isVerified: true});
	expect(sides.map(side => reread(side).counted)).toEqual([0, 0]);
	expect(sides.map(side => side.resume())).toEqual([false, false]);
});

test.each([
	['a shot', 0, (guest: Side) => move(guest.game.match), [1, 1]],
	['an answer', 1, (guest: Side) => move(guest.game.match), [0, 0]],
	['another resignation', 0, (guest: Side) => guest.session.resign(), [1, 0]],
])(
	'a resignation that crosses %s is no breach, even after a crash',
	async (_, index, act, winners) => {
		const {guest, sides, relay} = await inBattle();
		act(guest);
		sides[index].session.resign();
		await new Promise<void>(resolve => {
			const side = sides[index];
			side.afterSave = () => {
				if (side.files[0].network.crossed !== 1) return;
				side.afterSave = () => undefined;
				relay.sever();
				resolve(side.crash());
			};
		});
		sides[index].resume();
		const outcomes = await finish(sides, 1);
		expect(outcomes.map(([game]) => game.isVerified)).toEqual([true, true]);
		expect(sides.map(side => reread(side).counted)).toEqual(winners);
	},
);

test('a resignation waits for the link through a pause, and reaches a peer in line mode', async () => {
	const {host, guest, sides} = await inBattle();
	await guest.crash();
	await host.reaches('lost');
	host.session.resign();
	await host.session.close();
	expect(host.resume()).toBe(true);
	guest.isLineMode = true;
	guest.resume();
	const [ada, grace] = await finish(sides, 1);
	expect(ada).toEqual(grace);
	expect(ada[0]).toMatchObject({winner: 1, isVerified: true});
});

/** Ada has fired at a peer that lists no features, and has no answer yet. */
async function againstReleased() {
	const host = new Side();
	const eve = await ScriptedPeer.join(await host.host());
	host.play();
	eve.move({kind: 'commit', commitment: '0'.repeat(64)});
	await eve.next('fire');
	return {host, eve};
}

test('a released peer is told only that we left, and the loss counts', async () => {
	const {host, eve} = await againstReleased();
	host.session.resign();
	expect(await eve.next('resign', 'reveal', 'bye')).toEqual({kind: 'bye', reason: 'left'});
	expect(host.session.state.kind).toBe('left');
	expect(reread(host)).toEqual({counted: 1, shots: 0});
});

test('a released peer that leaves has resigned, and is not sent our fleet', async () => {
	const {host, eve} = await againstReleased();
	eve.send({kind: 'bye', reason: 'left'});
	expect(await eve.next('reveal')).toBeUndefined();
	expect(reread(host)).toEqual({counted: 0, shots: 0});
});

test('a resignation with a false fleet does not count', async () => {
	const {host, eve} = await againstReleased();
	eve.move({kind: 'resign'});
	eve.move({kind: 'reveal', fleet: {A: [0, 0, 'h'], B: [2, 2, 'h']}, salt: '0'.repeat(32)});
	expect((await host.reaches('failed')).sentence).toContain('does not count');
	expect(reread(host).counted).toBeUndefined();
});
