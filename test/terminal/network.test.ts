// A network game on the screens of two real processes.
import {expect, onTestFinished, test} from 'vitest';
import {scratchFile} from '../program.js';
import {meet} from './network.js';
import {keys, Terminal} from './pty.js';

test('from the invite to a verified win and a rematch, with the host killed on the way', async () => {
	const met = await meet([scratchFile('tiny.txt', '3 3\n1\nA 2')]);
	const {guest} = met;
	let {host} = met;
	onTestFinished(() => [host, guest].forEach(side => side.child.kill('SIGKILL')));
	expect(met.mouseMode).toBe('none');

	host.type(keys.enter.repeat(2));
	await host.sees('Waiting for Grace to place');
	await guest.sees('Ada is ready');
	guest.type(keys.enter.repeat(2));
	await host.sees("Ada's turn");
	host.type('0 0\r');
	await guest.sees("Ada hit Grace's A!");

	await host.kill();
	await guest.sees('is lost');
	guest.type('2 2\r');
	host = new Terminal(['resume'], {env: met.envs[0]});
	await host.sees(/Grace missed\.[^]*Ada's turn/);
	host.type('0 1\r');
	expect(await host.sees("Grace's fleet is verified")).toContain('Ada won!');
	await guest.sees("Ada's fleet is verified");

	guest.type('r');
	await host.sees('Grace offers a rematch');
	host.type('r');
	await guest.sees('Grace, place your A');
	guest.type('/');
	guest.paste('sorry,\nmust go');
	guest.type(keys.enter);
	await host.sees('Grace: sorry, must go');
	guest.type(keys.escape);
	await guest.sees('leave for good');
	guest.type('x');
	await host.sees('Grace has left the game');
	host.type('q');
	expect((await host.exited).exitCode).toBe(1);
	expect(host.screen).toContain('battleship-tui: Grace has left the game.');
});
