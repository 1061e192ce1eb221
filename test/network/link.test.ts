// Framing and heartbeats, over streams in memory.
import {Duplex} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Link} from '../../source/network/link.js';
import {parseMessage, standardTimings} from '../../source/network/protocol.js';

function linked() {
	const written: string[] = [];
	const socket = new Duplex({
		read: () => undefined,
		write: (chunk, _, done) => done(void written.push(String(chunk))),
	});
	onTestFinished(() => void socket.destroy());
	return {socket, written, link: new Link(socket, standardTimings)};
}

test('messages may be split at any byte, and half of one is never delivered', async () => {
	const messages = [
		{kind: 'hello', version: 1, name: 'Zoë 🚢', token: 'a'.repeat(32), features: ['chat']},
		{kind: 'sync', game: 1, received: 0, first: 0, score: [0, 0]},
	];
	const bytes = Buffer.from(`${messages.map(item => JSON.stringify(item)).join('\n')}\n{"kind":`);
	for (let at = 1; at < bytes.length; at++) {
		const {socket, link} = linked();
		const first = link.receive();
		socket.push(bytes.subarray(0, at));
		await setImmediate();
		socket.push(bytes.subarray(at));
		socket.push(null);
		expect([await first, await link.receive(), await link.receive()]).toEqual([
			...messages.map(value => ({ok: true, value})),
			{ok: false, fault: {kind: 'closed'}},
		]);
	}
});

test('pings keep an idle link alive, and silence ends it within 15 seconds', async () => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval']});
	onTestFinished(() => void vi.useRealTimers());
	const {socket, link, written} = linked();
	link.keepAlive();
	const received = link.receive();
	for (let second = 0; second < 60; second++) {
		await vi.advanceTimersByTimeAsync(1000);
		for (const line of written.splice(0)) socket.push(line);
		await setImmediate();
	}
	expect(socket.destroyed).toBe(false);
	await vi.advanceTimersByTimeAsync(15_000);
	expect(await received).toEqual({ok: false, fault: {kind: 'silent'}});
});

test('a line that is no message is refused in a few printable words', () => {
	const kind = fc.constantFrom('hello', 'welcome', 'sync', 'move', 'bye');
	const value = fc.jsonValue({stringUnit: 'binary'});
	const near = fc.record({kind, name: value, move: value, reason: value, number: fc.nat()});
	const line = fc.oneof(
		fc.string({unit: 'binary'}),
		fc.json(),
		near.map(item => JSON.stringify(item)),
	);
	fc.assert(
		fc.property(line, text => {
			expect(parseMessage(text)).toMatchObject({
				fault: {cause: expect.stringMatching(/^\P{Cc}{1,200}$/u)},
			});
		}),
	);
});
