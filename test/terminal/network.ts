// Two full-screen programs that meet over loopback. A test and a benchmark share it.
import {environment} from '../program.js';
import {keys, Terminal} from './pty.js';

/** Ada hosts and Grace joins. Both are left at their first ship. */
export async function meet(args: string[] = []) {
	const envs = [environment(), environment()];
	const host = new Terminal(['host', ...args, '--bind', '127.0.0.1', '--port', '0'], {
		env: envs[0],
	});
	await host.sees('Player 1, what is your name');
	host.type(`Ada${keys.enter}`);
	const invitation = /battleship-tui join (\S+\/\w{32})/;
	const [, invite] = invitation.exec(await host.sees(invitation)) ?? [];
	const mouseMode = host.emulator.modes.mouseTrackingMode;
	const guest = new Terminal(['join', invite], {env: envs[1]});
	await guest.sees('Player 2, what is your name');
	guest.type(`Grace${keys.enter}`);
	await Promise.all([host, guest].map(async side => side.sees('place your')));
	return {host, guest, envs, mouseMode};
}
