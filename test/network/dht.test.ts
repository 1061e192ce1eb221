// Play through a private DHT on loopback, and each way in which that fails.
import dgram from 'node:dgram';
import {once} from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {fail, ok} from '../../source/common/result.js';
import {dht, nodeOptions, seedOf} from '../../source/network/dht.js';
import type {Transport} from '../../source/network/transport.js';
import {finish, Side, small, testTimings} from '../match/remote/sides.js';
import {root, run, scratchFolder} from '../program.js';
import {privateDht} from './private-dht.js';
import {placing, Program, ships} from './program.js';

const onDht = privateDht();
const code = 'c0de'.repeat(8);
const internet = {internet: true} as const;

test('only an unset BATTLESHIP_TUI_BOOTSTRAP leaves the nodes to the library', () => {
	expect(nodeOptions(undefined)).toEqual(ok({ephemeral: true}));
	expect(nodeOptions('10.0.0.1:5, dht.school:49737')).toEqual(
		ok({ephemeral: true, bootstrap: ['10.0.0.1:5', 'dht.school:49737']}),
	);
	expect(nodeOptions('127.0.0.1:5')).toMatchObject({value: {host: '127.0.0.1'}});
	for (const bad of [
		'',
		' ',
		',',
		'none',
		':5',
		'a:',
		'a:0',
		'a:65536',
		'a:5,',
		'a@b:5',
		'::1:5',
	]) {
		expect(nodeOptions(bad), bad).toEqual(fail({kind: 'internet', cause: 'bad-bootstrap'}));
	}
});

test("the keys' seeds stay the same, so that later releases find each other", () => {
	// HMAC-SHA256 of "battleship-tui host" and "battleship-tui guest", keyed with the code's bytes.
	expect([seedOf(code, 'host'), seedOf(code, 'guest')].map(seed => seed.toString('hex'))).toEqual([
		'36e024b2419d29a7fc2a628cbb388c87b6f7fac8d69f360c3241c2b467b49b7f',
		'fb9d114c5626135f94508500cc2311a28bfd26fbbd86f74bba4ae849a2283332',
	]);
});

test('chat, a game and its rematch go on through a resumed host and a resumed guest', async () => {
	const [host, guest] = [new Side(), new Side()];
	const invite = await host.host(small, 0, internet);
	expect(invite).toEqual({internet: true, code: host.files[0].network.code});
	await guest.join(invite).reaches('connected');
	for (const side of [host, guest]) await side.resumeIn('screens');
	guest.session.chat.send('hello');
	await host.session.chat.until(({history}) => history.at(0)?.text === 'hello');
	const [hosts, guests] = await finish([host.play(2), guest.play(2)], 2);
	expect(hosts).toEqual(guests);
	expect(hosts.map(game => game.isVerified)).toEqual([true, true]);
});

test('a guest that arrives before a resumed host is ready is not turned away', async () => {
	const [host, guest] = [new Side(), new Side()];
	const invite = await host.host(small, 0, internet);
	await guest.join(invite).reaches('connected');
	const real = dht(invite.code);
	const slow: Transport = {
		...real,
		listen: async (accept, signal) =>
			new Promise(resolve => {
				void real.listen(stream => {
					accept(stream.once('close', () => resolve(ok(internet))));
				}, signal);
			}),
	};
	await Object.assign(host, {transport: slow}).resumeIn('screens');
	expect(guest.files[0].network.ended).toBe(false);
});

test('each attempt to reconnect waits longer than the last', async () => {
	const [host, guest] = [new Side(), new Side({...testTimings, retry: 20})];
	const invite = await host.host(small, 0, internet);
	await guest.join(invite).reaches('connected');
	await guest.crash();
	const times: number[] = [];
	const absent: Transport = {
		...dht(invite.code),
		async connect() {
			times.push(performance.now());
			return fail({kind: 'internet', cause: 'no-host'});
		},
	};
	Object.assign(guest, {transport: absent}).resume();
	await expect.poll(() => times.length).toBeGreaterThan(6);
	expect(times[6] - times[5]).toBeGreaterThan(20 * 10);
});

test('two processes play in line mode through a killed host, and then exit', async () => {
	const killed = new Program(['host', 'quick', '--internet'], onDht()).type('Ada');
	await killed.says('battleship-tui join');
	const [line] = /^battleship-tui join [\da-f]{32}$/m.exec(killed.stdout) ?? [''];
	killed.child.kill('SIGKILL');
	await killed.status;
	const host = new Program(['resume'], killed.env);
	await host.says(line);
	const guest = new Program(line.split(' ').slice(1), onDht()).type('Grace');
	for (const side of [host, guest]) side.type(...placing, ...ships).child.stdin.end();
	expect([await host.status, await guest.status]).toEqual([0, 0]);
	expect(guest.stdout).toContain("Ada won!\nAda's fleet is verified.");
	expect(guest.stderr).toMatch(/^.*sees your address.*\nFinding the network.*\nFinding the host/);
});

/** The address of a UDP socket that never answers. */
async function silentNode() {
	const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1');
	onTestFinished(() => void socket.close());
	await once(socket, 'listening');
	return `127.0.0.1:${socket.address().port}`;
}

test('each failure has its sentence, and the status 1', async () => {
	const [hosting, joining] = [
		['host', '--internet'],
		['join', code],
	];
	const silent = await silentNode();
	const cases = [
		[joining, onDht(), 'No host with that code'],
		[joining, onDht(silent), 'offline, or UDP is blocked'],
		[hosting, onDht(silent), 'offline, or UDP is blocked'],
		[hosting, onDht(''), 'BATTLESHIP_TUI_BOOTSTRAP must be HOST:PORT'],
	] as const;
	await Promise.all(
		cases.map(async ([args, env, words]) => {
			const program = new Program(args, env).type('Ada');
			expect([await program.status, program.stderr]).toEqual([1, expect.stringContaining(words)]);
		}),
	);
});

test('without the library, --internet says so and a plain host works', async () => {
	const folder = scratchFolder();
	for (const part of ['dist', 'configs']) {
		fs.cpSync(path.join(root, part), path.join(folder, part), {recursive: true});
	}
	const entry = path.join(folder, 'dist', 'cli.js');
	const without = new Program(['host', '--internet'], onDht(), entry).type('Ada');
	expect([await without.status, without.stderr]).toEqual([
		1,
		expect.stringContaining('hyperdht, which is missing'),
	]);
	const plain = new Program(['host', '--bind', '127.0.0.1', '--port', '0'], onDht(), entry);
	await plain.type('Ada').says('battleship-tui join 127.0.0.1');
});

test.each([
	['host', '--internet'],
	['join', code],
])('%s %s says who sees the address before it has a name to start with', (...args) => {
	const {stderr} = run(args);
	expect(stderr).toContain('sees your address');
	expect(stderr).not.toContain('Finding');
});

test('--internet takes no port', () => {
	expect(run(['host', '--internet', '--port', '0'])).toMatchObject({status: 2, stdout: ''});
});
