// Whole sessions, TLS included, over streams in memory.
import {Duplex} from 'node:stream';
import {expect, test} from 'vitest';
import {fail, ok} from '../../source/common/result.js';
import type {Transport} from '../../source/network/transport.js';
import {finish, Side, testTimings} from '../match/remote/sides.js';

/** Two streams, each of which reads what the other writes, and ends when the other is destroyed. */
function streamPair(written: Buffer[]) {
	const ends: Duplex[] = [1, 0].map(
		other =>
			new Duplex({
				read() {},
				write(chunk, _, done) {
					written.push(chunk);
					setImmediate(() => ends[other].push(chunk));
					done();
				},
				final: done => done(void setImmediate(() => ends[other].push(null))),
				destroy(error, done) {
					setImmediate(() => ends[other].push(null));
					done(error);
				},
			}),
	);
	return ends;
}

/** A network with room for one host. It keeps every stream, and all that was sent. */
function inMemory() {
	const streams: Duplex[] = [];
	const written: Buffer[] = [];
	let host: {accept: (stream: Duplex) => void; signal: AbortSignal} | undefined;
	const transport: Transport = {
		backoff: 1,
		async connect() {
			if (!host || host.signal.aborted) return fail({kind: 'socket', code: 'ECONNREFUSED'});
			const [near, far] = streamPair(written);
			streams.push(near, far);
			host.accept(far);
			return ok(near);
		},
		async listen(accept, signal) {
			host = {accept, signal};
			return ok({address: 'memory', port: 1});
		},
	};
	return {transport, streams, written};
}

test('a game and its rematch are played, encrypted, through a cut link and a resumed host', async () => {
	const {transport, streams, written} = inMemory();
	const [host, guest] = [new Side(testTimings, transport), new Side(testTimings, transport)];
	guest.join(await host.host());
	await guest.reaches('connected');
	for (const stream of streams) stream.destroy();
	await guest.reaches('lost');
	await guest.reaches('connected');
	await host.resumeIn('screens');
	const [hosts, guests] = await finish([host.play(2), guest.play(2)], 2);
	expect(hosts).toEqual(guests);
	expect(hosts.map(game => game.isVerified)).toEqual([true, true]);
	expect(Buffer.concat(written).toString('latin1')).not.toMatch(/Grace|"kind"/);
});

test('a wrong code is refused', async () => {
	const {transport} = inMemory();
	const invite = await new Side(testTimings, transport).host();
	const guest = new Side(testTimings, transport).join({...invite, code: '0'.repeat(32)});
	expect((await guest.reaches('failed')).sentence).toContain('did not accept the code');
});

test.each([
	['closes', (stream: Duplex) => stream.destroy(), 'was cut'],
	['stays silent', () => {}, 'timed out'],
])('a stream that %s during the handshake ends the attempt', async (_, act, words) => {
	const connect = async () => {
		const [stream] = streamPair([]);
		setImmediate(act, stream);
		return ok(stream);
	};
	const guest = new Side({...testTimings, silence: 200}, {...inMemory().transport, connect});
	guest.join({address: 'memory', port: 1, code: '0'.repeat(32)});
	expect((await guest.reaches('failed')).sentence).toContain(words);
});
