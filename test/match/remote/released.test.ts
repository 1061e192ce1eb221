// Whole games and rematches against a peer that speaks only what release 1.0.0 does.
import {describe, expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {Fleet} from '../../../source/engine/fleet.js';
import {commitmentTo} from '../../../source/network/commitment.js';
import {ReleasedPeer} from './released-peer.js';
import {hello, ScriptedPeer} from './scripted-peer.js';
import {Side, small} from './sides.js';

/** Connects a side to a released peer in this role. `rejoin` does what its guest does after a cut. */
async function meet(role: 'host' | 'guest', games: number, isLineMode = false) {
	const released = new ReleasedPeer(role, games);
	const side = new Side();
	side.isLineMode = isLineMode;
	if (role === 'host') return {released, side: side.join(await released.host()), rejoin() {}};
	const invite = await side.host();
	await released.join(invite);
	async function rejoin() {
		await side.reaches('lost');
		await released.join(invite);
	}
	return {released, side, rejoin};
}

describe.each(['host', 'guest'] as const)('a released %s', role => {
	test.each([false, true])(
		'plays three games in which the host fires first (line mode: %s)',
		async isLineMode => {
			const {released, side} = await meet(role, 3, isLineMode);
			await side.play(3).settlesGame(3);
			expect(released).toMatchObject({breaches: [], verified: 3});
			expect(side.firstPlayers).toEqual([0, 0, 0]);
			expect(side.game.match.state.score).toEqual([2, 0]);
		},
	);

	test('is sent no chat, even what was typed before the link came back', async () => {
		const {released, side, rejoin} = await meet(role, 2);
		expect((await side.reaches('connected')).hasChat).toBe(false);
		await side.crash();
		side.resume();
		unwrap(side.session.chat.send('hello?'));
		await rejoin();
		await side.play(2).settlesGame(2);
		expect(released).toMatchObject({breaches: [], verified: 2});
		expect(side.session.state.hasChat).toBe(false);
		expect(side.session.chat.state.outbox).toHaveLength(1);
	});

	test('plays on when this side resumes after any save', async () => {
		for (let at = 4; at <= 26; at++) {
			const {released, side, rejoin} = await meet(role, 3);
			await new Promise<void>(resolve => {
				side.afterSave = () => side.saves === at && resolve(side.crash());
				side.play(3);
			});
			if (!side.resume()) continue;
			await rejoin();
			await side.play(3).settlesGame(3);
			expect(released.breaches, `save ${at}`).toEqual([]);
			expect(side.firstPlayers, `save ${at}`).toEqual([0, 0, 0]);
		}
	});
});

test.each([
	['chat', {kind: 'chat', id: '0'.repeat(32), text: 'hi'}],
	['a guest that fires first', {kind: 'move', number: 2, move: {kind: 'fire', squares: [[0, 0]]}}],
])('the released peer refuses %s', async (_, message) => {
	const guest = await ScriptedPeer.join(await new ReleasedPeer('host', 1).host(), hello);
	guest.move({kind: 'commit', commitment: '0'.repeat(64)});
	guest.send(message);
	expect(await guest.next('bye')).toEqual({kind: 'bye', reason: 'breach'});
});

test('a commitment is the released one, in whatever order the ships were placed', () => {
	const [a, b] = small.config.ships;
	const fleet = Fleet.empty(small).with(
		{ship: b, start: {row: 2, column: 1}, orientation: 'vertical'},
		{ship: a, start: {row: 0, column: 0}, orientation: 'horizontal'},
	);
	// The SHA-256 of "2 SALT 0,0,h 2,1,v".
	expect(commitmentTo(unwrap(fleet), 1, '5'.repeat(32))).toBe(
		'4b6aa01ec7a3363342ae0d4ddfad802b8492ea5815f6e51800fe7bb82fc97bdc',
	);
});
