// Who gets in, who is turned away, and what each is told.
import {once} from 'node:events';
import net from 'node:net';
import tls from 'node:tls';
import {describe, expect, onTestFinished, test} from 'vitest';
import type {Invite} from '../../../source/network/invite.js';
import {limits} from '../../../source/network/protocol.js';
import {selfSigned} from '../../network/certificate.js';
import {listen, loopback} from '../../network/relay.js';
import {hello, ScriptedPeer} from './scripted-peer.js';
import {testTimings, Side, small} from './sides.js';

/** What a guest is told who does not get in. Nothing may be saved for it. */
async function refusal(invite: Invite, timings = testTimings) {
	const guest = new Side(timings).join(invite);
	const {sentence} = await guest.reaches('failed');
	expect(guest.files).toEqual([]);
	return sentence;
}

function connect(port: number) {
	const socket = net.connect(port, loopback).on('error', () => undefined);
	onTestFinished(() => void socket.destroy());
	return socket.resume();
}

async function closing(socket: net.Socket) {
	if (!socket.closed) await new Promise(resolve => socket.once('close', resolve));
}

async function inviteTo(server: net.Server) {
	return {address: loopback, port: await listen(server), code: 'c'.repeat(32)};
}

describe('a host', () => {
	test('is not disturbed by a wrong code, a browser, a bad message or another version', async () => {
		const host = new Side();
		const invite = await host.host();
		const waiting = host.session.state;

		expect(await refusal({...invite, code: '0'.repeat(32)})).toMatch(/did not accept the code/);
		await closing(connect(invite.port).end('GET / HTTP/1.1\r\n\r\n'));
		const browser = tls.connect({host: loopback, port: invite.port, rejectUnauthorized: false});
		await expect(once(browser, 'secureConnect')).rejects.toThrow();
		for (const [first, reply] of [
			[{kind: 'ping'}, undefined],
			[{...hello, name: ''}, undefined],
			[
				{version: 2, anything: true},
				{kind: 'refuse', version: 1},
			],
		]) {
			const client = await ScriptedPeer.call(invite);
			client.send(first);
			expect(await client.next('refuse', 'welcome')).toEqual(reply);
		}

		expect(host.session.state).toBe(waiting);
		await new Side().join(invite).reaches('connected');
	});

	test('lets its guest past a crowd of silent connections, and keeps it', async () => {
		const host = new Side();
		const invite = await host.host();
		const crowd = async () => {
			const sockets = Array.from({length: limits.pendingConnections + 20}, () =>
				connect(invite.port),
			);
			await Promise.all(sockets.slice(0, 20).map(closing));
		};
		await crowd();
		const guest = new Side().join(invite);
		await guest.reaches('connected');
		const states: string[] = [];
		host.session.subscribe(() => states.push(host.session.state.kind));
		await crowd();
		guest.play();
		await host.play().settles();
		expect(new Set(states)).toEqual(new Set(['connected']));
	});

	test('drops a silent connection in time, with or without the code', async () => {
		const host = new Side({...testTimings, silence: 500});
		const invite = await host.host();
		const [, reply] = await Promise.all([
			closing(connect(invite.port)),
			ScriptedPeer.call(invite).then(async script => script.next('welcome')),
		]);
		expect(reply).toBeUndefined();
	});

	test('turns away a third player, even while its guest is away', async () => {
		const host = new Side();
		const invite = await host.host();
		const guest = new Side().join(invite);
		await guest.reaches('connected');
		expect(await refusal(invite)).toMatch(/already has its second player/);
		expect(host.session.state.kind).toBe('connected');
		await guest.session.close();
		expect(await refusal(invite)).toMatch(/already has its second player/);
		guest.resume();
		await guest.reaches('connected');
	});

	test('gives the seat to the first guest that has saved its token', async () => {
		const host = new Side();
		const invite = await host.host();
		const slow = await ScriptedPeer.call(invite);
		slow.send(hello);
		await slow.next('welcome');
		await new Side().join(invite).reaches('connected');
		slow.send({kind: 'sync', game: 1, received: 0});
		expect(await slow.next('refuse', 'sync')).toMatchObject({kind: 'refuse'});
		expect(host.game.peerName).toBe('Grace');
	});

	test("shows a guest's name as text", async () => {
		const host = new Side();
		await ScriptedPeer.join(await host.host(), {...hello, name: 'E\u001B[2J\nve'});
		expect(host.session.state.sentence).toBe('Connected to E?[2J?ve.');
	});

	test('says what to do about a port in use', async () => {
		const port = await listen(net.createServer());
		await expect(new Side().host(small, port)).rejects.toThrow(
			`Port ${port} is in use. Close the program that has it, or choose another with --port`,
		);
	});
});

describe('a guest', () => {
	const welcome = {kind: 'welcome', version: 1, name: 'Eve', rules: small};

	test('says nothing to a host that has a certificate and no key', async () => {
		const received: unknown[] = [];
		const server = tls.createServer(selfSigned(), socket => {
			socket.on('data', data => received.push(data)).on('error', () => undefined);
			socket.write(`${JSON.stringify(welcome)}\n`);
		});
		const invite = await inviteTo(server);
		const relaxed = tls.connect({host: loopback, port: invite.port, rejectUnauthorized: false});
		await once(relaxed, 'data');
		relaxed.destroy();

		expect(await refusal(invite)).toMatch(/does not know the code/);
		expect(received).toEqual([]);
	});

	test('is told what to do when nothing listens', async () => {
		const server = net.createServer();
		const invite = await inviteTo(server);
		server.close();
		expect(await refusal(invite)).toMatch(/was refused\. Check that the host is still waiting/);
	});

	test.each<[string, (socket: net.Socket) => unknown, RegExp]>([
		['hangs up', socket => socket.resume().end(), /was cut\. Check .* any tunnel/],
		['is no TLS', socket => socket.resume().write('SSH-2.0-x\r\n'), /is not your host/],
	])('is told what to do when the other end %s', async (_, serve, sentence) => {
		expect(await refusal(await inviteTo(net.createServer(serve)))).toMatch(sentence);
	});

	test('times out, before TLS or after it', async () => {
		for (const invite of [await inviteTo(net.createServer()), await ScriptedPeer.host()]) {
			expect(await refusal(invite, {...testTimings, silence: 100})).toMatch(/timed out\. Check/);
		}
	});

	test.each<[string, object, RegExp]>([
		['a newer version', {version: 2}, /version 2 .* Update battleship-tui on this machine/],
		['a huge board', {rules: {...small, config: {...small.config, rows: 101}}}, /config\.rows/],
		[
			'a fleet with no room',
			{rules: {...small, touching: false, config: {...small.config, rows: 1}}},
			/cannot be played: the fleet cannot be laid out/,
		],
	])('refuses %s', async (_, change, sentence) => {
		expect(await refusal(await ScriptedPeer.host({...welcome, ...change}))).toMatch(sentence);
	});

	test('can stop while the host keeps it waiting', async () => {
		const server = net.createServer();
		const guest = new Side().join(await inviteTo(server));
		const [socket] = await once(server, 'connection');
		await guest.session.close();
		await closing(socket.resume());
		expect(guest.session.state.kind).toBe('connecting');
	});
});
