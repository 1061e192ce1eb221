// How line mode ends when the peer does not see the game through.
import {expect, test} from 'vitest';
import {isClosed} from '../../source/network/record.js';
import type {Dialogue} from '../../source/plain/dialogue.js';
import {playSession} from '../../source/plain/network.js';
import {ScriptedPeer} from '../match/remote/scripted-peer.js';
import {Side, small} from '../match/remote/sides.js';

/** Ada hosts a game of one square each, and has placed her ship. Eve has committed to nothing real. */
async function hosted() {
	const host = new Side();
	const config = {...small.config, rows: 1, columns: 1, ships: [{mark: 'B', size: 1}]};
	const invite = await host.host({...small, config});
	const answers = ['h', '0 0', '0 0'];
	const said: string[] = [];
	const dialogue = {
		say: (...lines: string[]) => said.push(...lines),
		remark: () => undefined,
		ask: async () => answers.shift(),
		askFor: async (_: string, read: (answer?: string) => {value: unknown}) =>
			read(answers.shift()).value,
	};
	const played = playSession(dialogue as unknown as Dialogue, host.session, 0.05);
	const eve = await ScriptedPeer.join(invite);
	eve.move({kind: 'commit', commitment: '0'.repeat(64)});
	await eve.next('fire');
	return {host, eve, said, played};
}

const sunk = {kind: 'answer', answers: [{result: 'sunk', mark: 'B'}]};

test('a peer that stays away is given up, and the game can still be resumed', async () => {
	const {host, eve, played} = await hosted();
	eve.socket.destroy();
	expect(await played).toMatchObject({fault: expect.stringMatching(/did not come back.*resume/)});
	expect(isClosed(host.files[0].network)).toBe(false);
});

test('a loser that vanishes has never revealed its fleet', async () => {
	const {eve, said, played} = await hosted();
	eve.move(sunk);
	eve.socket.end();
	expect((await played).ok).toBe(false);
	expect(said.slice(-2)).toEqual(['Ada won!', "Eve's fleet was never revealed."]);
});

test('a false reveal is named after the win', async () => {
	const {eve, said, played} = await hosted();
	eve.move(sunk);
	eve.move({kind: 'reveal', fleet: {B: [0, 0, 'h']}, salt: '0'.repeat(32)});
	expect(await played).toMatchObject({fault: expect.stringMatching(/does not count/)});
	expect(said.slice(-2)).toEqual(['Ada won!', expect.stringMatching(/^Eve revealed another/)]);
});

test('a peer that leaves ends the wait at once', async () => {
	const {eve, said, played} = await hosted();
	eve.send({kind: 'bye', reason: 'left'});
	expect(await played).toMatchObject({fault: expect.stringMatching(/^Eve has left the game/)});
	expect(said.slice(-2)).toEqual(['Ada won!', "Eve's fleet was never revealed."]);
});
