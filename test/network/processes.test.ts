// Two real processes over loopback, in line mode.
import net from 'node:net';
import {expect, test} from 'vitest';
import {isWindows, run} from '../program.js';
import {placing, Program, ships} from './program.js';
import {listen, loopback} from './relay.js';

const everySquare = Array.from({length: 36}, (_, index) => `${Math.floor(index / 6)} ${index % 6}`);

async function meet(...flags: string[]) {
	const host = new Program(['host', 'quick', '--bind', loopback, '--port', '0', ...flags]);
	await host.type('Ada').says('battleship-tui join');
	const [line] = /^battleship-tui join .*$/m.exec(host.stdout) ?? [''];
	return [host, new Program(line.split(' ').slice(1)).type('Grace')];
}

test.each([
	[[], /^Ada hit Grace's F!\|Grace hit Ada's F!/],
	[['--turns', 'salvo'], /^(Ada [^|]*\|){4}(Grace [^|]*\|){2}Ada/],
	[['--turns', 'streak'], /^(Ada [^|]*\|){4}Ada missed\.\|Grace/],
	[['--announce', 'sunk'], /^Ada hit one of Grace's ships!/],
	[
		['--no-touching'],
		/Grace destroyed Ada's F!\|Ada missed\.\|Grace missed\.\|Ada missed\.\|Grace missed\.\|Ada missed\.\|Grace missed\.\|Ada missed\.\|Grace missed\.\|Ada hit/,
	],
])('a whole game with %j is the same on both sides, and verified', async (flags, pattern) => {
	const [host, guest] = await meet(...flags);
	for (const side of [host, guest]) side.type(...placing, ...everySquare).child.stdin.end();
	expect([await host.status, await guest.status]).toEqual([0, 0]);
	expect(guest.announcements).toEqual(host.announcements);
	expect(host.announcements.join('|')).toMatch(pattern);
	expect(host.stdout).toMatch(/^Player 1, please enter your name: Listening on port \d+ of 127/);
	expect(host.stdout).toMatch(/ won!\nGrace's fleet is verified\.\nPlay again\? \(y\/n\): \n?$/);
	expect(guest.stdout).toMatch(/^Player 2, please enter your name: Grace's Placement Board/);
	expect(guest.stdout).toContain(" won!\nAda's fleet is verified.\n");
	expect(guest.stderr).toContain('Waiting for Ada to fire...');
});

test('a rematch needs no new invite, and input may simply end after a game', async () => {
	const [host, guest] = await meet();
	host.type(...placing, ...ships, 'y', ...placing, ...ships).child.stdin.end();
	guest.type(...placing, ...ships.slice(1), 'Yes', ...placing, ...ships.slice(1));
	expect([await host.status, await guest.status]).toEqual([0, 0]);
	expect(guest.stdout.match(/Ada won!\nAda's fleet is verified/g)).toHaveLength(2);
	expect(guest.stderr).toMatch(/Ada has left the game\.\n$/);
});

test.each([0, 1])('side %i is killed, and resumes the same game', async index => {
	const sides = await meet();
	for (const side of sides) side.type(...placing, ...ships.slice(0, 3));
	for (const side of sides) await side.says("Grace destroyed Ada's F!");
	const [crashed, other] = index === 0 ? sides : sides.toReversed();
	crashed.child.kill('SIGKILL');
	await crashed.status;
	await other.says('is lost. Reconnecting', 'stderr');

	const resumed = new Program(['resume'], crashed.env);
	for (const side of [other, resumed]) side.type(...ships.slice(3)).child.stdin.end();
	expect([await other.status, await resumed.status]).toEqual([0, 0]);
	expect([...crashed.announcements, ...resumed.announcements]).toEqual(other.announcements);
	for (const side of [other, resumed]) expect(side.stdout).toContain('fleet is verified.');
});

// Windows has no signals to send.
test.skipIf(isWindows)('an interrupt, or input that ends early, tells the other side', async () => {
	const [host, guest] = await meet();
	await guest.says('Placement Board');
	guest.child.kill('SIGINT');
	expect(await guest.status).toBe(130);
	await host.says('Grace has quit for now', 'stderr');
	host.child.stdin.end();
	expect(await host.status).toBe(1);
	expect(host.stderr).toContain('The input ended before the game did.');
});

test('a port in use ends with status 1, and a wrong call with status 2', async () => {
	const port = String(await listen(net.createServer()));
	expect(run(['host', '--bind', loopback, '--port', port], {input: 'Ada\n'})).toMatchObject({
		status: 1,
		stderr: expect.stringContaining(`battleship-tui: Port ${port} is in use.`),
	});
	for (const args of [['join'], ['join', `${loopback}:1/short`], ['host', '--bind', 'a b']]) {
		expect(run(args)).toMatchObject({status: 2, stdout: ''});
	}
});
