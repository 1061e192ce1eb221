// The built program in a real terminal: playing, resizing, and restoring the terminal.
import fs from 'node:fs';
import process from 'node:process';
import {expect, test} from 'vitest';
import {cli, environment, scratchFile} from '../program.js';
import {keys, type Terminal} from './pty.js';
import {start} from './start.js';

const {up, down, left, right, enter} = keys;

/** The program under a shell, which reports its status and the terminal's modes when it has ended. */
async function underShell(nodeFlags: string[] = []) {
	const pidFile = scratchFile('pid', '');
	const script =
		'seq 100; before=$(stty -g); sh -c \'echo $$ >"$0"; exec "$@"\' "$@"; echo "status $?"; [ "$before" = "$(stty -g)" ] && echo modes restored';
	const terminal = start([], {
		command: ['bash', '-c', script, 'bash', pidFile, process.execPath, ...nodeFlags, cli],
	});
	await terminal.sees('Play the computer');
	expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
	return {terminal, pid: Number(fs.readFileSync(pidFile, 'utf8'))};
}

async function expectRestored(terminal: Terminal, status: number) {
	await terminal.exited;
	const {buffer, modes} = terminal.emulator;
	expect(terminal.screen).toMatch(new RegExp(`100\\n[^]*status ${status}\\nmodes restored`));
	expect(buffer.active.type).toBe('normal');
	expect(buffer.active.getLine(0)?.translateToString(true)).toBe('1');
	expect(modes).toMatchObject({
		bracketedPasteMode: false,
		mouseTrackingMode: 'none',
		wraparoundMode: true,
	});
	expect(terminal.output.lastIndexOf('[?25h')).toBeGreaterThan(
		terminal.output.lastIndexOf('[?25l'),
	);
}

test('two people play from names to a win with arrows and Enter, sent all at once', async () => {
	const terminal = start(['configs/classic.txt']);
	await terminal.sees('what is your name');
	terminal.type(`Ada${enter}Grace${enter}${enter.repeat(13)}`);
	expect(await terminal.sees("Ada's turn")).not.toMatch(/▪/);

	const ada = [up, ...Array(8).fill(right), down + left, ...Array(7).fill(left)];
	const grace = [down.repeat(9), ...Array(9).fill(right), up, ...Array(5).fill(left), ''];
	terminal.type(ada.map((move, turn) => move + enter + grace[turn] + enter).join(''));
	expect(await terminal.sees('Ada won!')).toContain('Ada: 17 shots, 100% hit');
	terminal.type('q');
	expect((await terminal.exited).exitCode).toBe(0);
});

test('the computer and the coach answer from the worker, and the mouse fires', async () => {
	const terminal = start(['configs/classic.txt', '--vs', 'hard', '--seed', '1'], {
		env: {...environment(), CI: 'true'},
	});
	await terminal.sees('what is your name');
	terminal.type(`${enter}a${enter}*`);
	await terminal.sees(/Coach: try .* Here: ~[789]%/);
	terminal.click("Computer's waters", 1, 6);
	expect(await terminal.sees(/Computer (missed|hit)/)).toContain('aiming at 4 0');
});

test('Ctrl+U clears a field, also after Tab has filled it', async () => {
	const terminal = start(['--vs', 'easy']);
	await terminal.sees('Choose a game');
	terminal.type(up + enter);
	await terminal.sees('Open a config file');
	terminal.type(`configs/qu${keys.tab}`);
	await terminal.sees('configs/quick.txt');
	terminal.type(`\u0015ocean${enter}`);
	expect(await terminal.sees(/Choose the rules|what is your name/)).toContain('ocean');
});

test('a resize at any moment draws the game again, and touches no scrollback', async () => {
	const terminal = start(['classic']);
	await terminal.sees('what is your name');
	terminal.type(enter.repeat(15));
	await terminal.sees('aiming');
	terminal.resize(80, 1);
	await terminal.sees('80×1');
	terminal.resize(30, 10);
	await terminal.sees(/30×10[^]*40×16/);
	terminal.resize(50, 18);
	expect((await terminal.sees(/waters[^]*aiming/)).match(/waters/g)).toHaveLength(1);
	terminal.resize(160, 48);
	await terminal.sees(/waters.*waters[^]*Patrol Boat/);
	expect(terminal.output).not.toMatch(/\[[23]J/);
});

test.each([
	['NO_COLOR', {NO_COLOR: '1'}, /[[;](3[0-8]|4[0-8]|9[0-7])[;m]/],
	['16 colours', {TERM: 'xterm'}, /38;5/],
	['a locale that is not UTF-8', {LANG: 'C'}, /[^\p{ASCII}]/u],
])('%s is respected', async (_, variables, unwanted) => {
	const terminal = start(['classic'], {env: {...environment(), ...variables}});
	await terminal.sees('what is your name');
	terminal.type(`${enter}${enter}a`);
	await terminal.sees('fleet is ready');
	expect(terminal.output.replace(/\[\d+;\d+H/g, '')).not.toMatch(unwanted);
});

test.each([
	['q', 'q', 0],
	['Ctrl+C among other keys', `${down}${down}${keys.interrupt}${up}`, 130],
])('the terminal is restored after %s', async (_, typed, status) => {
	const {terminal} = await underShell();
	terminal.type(typed);
	await expectRestored(terminal, status);
});

test.each([
	['SIGHUP', 129],
	['SIGQUIT', 131],
	['SIGTERM', 143],
])('the terminal is restored after %s', async (signal, status) => {
	const {terminal, pid} = await underShell();
	process.kill(pid, signal);
	await expectRestored(terminal, status);
});

test('the terminal is restored after a crash, which is reported in one line', async () => {
	const fault = scratchFile(
		'fault.cjs',
		"process.on('SIGUSR2', () => { throw new Error('Boom'); });",
	);
	const {terminal, pid} = await underShell(['--require', fault]);
	process.kill(pid, 'SIGUSR2');
	await expectRestored(terminal, 1);
	expect(terminal.screen).toContain('battleship-tui: Internal error: Boom\nstatus');
});

test('Ctrl+Z gives the shell its terminal, and fg takes it back', async () => {
	const terminal = start([], {
		command: ['bash', '--norc', '-i'],
		env: {...environment(), PS1: 'shell> '},
	});
	await terminal.sees('shell>');
	terminal.type(`"${process.execPath}" dist/cli.js classic${enter}`);
	await terminal.sees('what is your name');
	terminal.type(`Ad${keys.suspend}`);
	await terminal.sees(/Stopped[^]*shell>/);
	expect(terminal.emulator.buffer.active.type).toBe('normal');
	expect(terminal.output).toMatch(/\[\?2004l[^]*\[\?1049l[^]*Stopped/);
	terminal.type(`fg${enter}`);
	await terminal.sees('what is your name');
	expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
	terminal.type(`a${enter}${enter}`);
	await terminal.sees('Ada, place your B');
	terminal.type('q');
	await terminal.sees(/fg\n[^]*shell>/);
});

test('long work shows its progress, and leaving it frees the worker for the next', async () => {
	const terminal = start(['configs/ocean.txt', '--vs', 'hard', '--seed', '1']);
	await terminal.sees('what is your name');
	const shots = Array.from(
		{length: 400},
		(_, index) => `${Math.floor(index / 20)} ${index % 20}\r`,
	);
	terminal.type(`\ra\r${shots.join('')}v`);
	await terminal.sees(/Reviewing the game\.\.\. [1-9]/);
	terminal.type(keys.escape);
	await terminal.sees('rematch');
	terminal.type('ra\r*');
	expect(await terminal.sees('Coach: try')).toContain('Round 1');
});
