// Hosting from the menu and joining by a bare code, on a private DHT on loopback.
import {expect, test} from 'vitest';
import {privateDht} from '../../network/private-dht.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';

privateDht();

test('Host asks where the guest is, and Join takes the code', async () => {
	const host = await open({name: 'config', opponent: {kind: 'guest'}, ruleFlags: {}});
	expect(host.screen).toMatch(/on this network.*anywhere[^]*Nobody else is contacted/);
	await host.type(keys.right);
	expect(host.screen).toContain('sees your address');
	await host.type(keys.enter, 'Ada\r');
	await host.sees('battleship-tui join');
	const [line] = /battleship-tui join [\da-f]{32}$/m.exec(host.screen) ?? [''];
	expect(host.screen.replace(line.slice(-32), 'C'.repeat(32))).toMatchSnapshot();

	const guest = await open({name: 'invite'});
	await guest.type(line, keys.enter);
	expect(guest.screen).toContain('sees your address');
	await guest.type('Grace\r');
	await guest.sees('Grace, place your');
});

test('Esc cancels the search for a host', async () => {
	const app = await open({name: 'names', plan: {invite: {internet: true, code: '0'.repeat(32)}}});
	await app.type('Grace\r');
	expect(app.screen).toMatch(/Finding the (network|host)\.\.\.[^]*sees your address/);
	await app.type(keys.escape);
	expect(app.screen).toContain('what is your name');
});
