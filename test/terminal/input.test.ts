// Pastes, bursts of keys and Alt keys in the built program.
import {expect, test} from 'vitest';
import {alt, ctrl, keys} from './keys.js';
import {start} from './start.js';

const {up, down, enter} = keys;
const text = 'The quick brown fox jumps over the lazy dog. '.repeat(2);

async function atName() {
	const terminal = start(['configs/classic.txt']);
	await terminal.sees('what is your name');
	return terminal;
}

async function atInvite() {
	const terminal = start([]);
	const menu = (await terminal.sees('Join a network game')).split('\n');
	const [first, join] = ['❯', 'Join a'].map(label => menu.findIndex(line => line.includes(label)));
	terminal.type(down.repeat(join - first) + enter);
	await terminal.sees(screen => !screen.includes('Solitaire'));
	return terminal;
}

async function atPath() {
	const terminal = start(['--vs', 'easy']);
	await terminal.sees('Choose a game');
	terminal.type(up + enter);
	await terminal.sees(screen => !screen.includes('Choose a game'));
	return terminal;
}

test.each([
	['name', atName],
	['invite', atInvite],
	['path', atPath],
])('the %s field takes a dozen pastes, bracketed or as bare keys', async (_, openField) => {
	const terminal = await openField();
	for (let round = 0; round < 12; round++) {
		terminal.paste(text);
		terminal.type(ctrl('u') + text + ctrl('u'));
		terminal.paste(`round ${round}.`);
		await terminal.sees(`❯ round ${round}.`);
	}
	expect(terminal.hasExited).toBe(false);
});

test('a paste fires no shot', async () => {
	const terminal = await atName();
	terminal.type(enter.repeat(15));
	await terminal.sees('aiming');
	terminal.paste('meet at 3 4\nor 1 2\nquickly');
	const screen = await terminal.sees('Paste ignored');
	expect(screen).toContain("Player 1's turn");
	expect(screen).toContain('Round 1');
	expect(screen).not.toMatch(/missed|Player . hit/);
});

test('a paste does not quit a puzzle', async () => {
	const terminal = start(['puzzle', 'p166qdrpp91gj3d4x86']);
	await terminal.sees('s ship');
	terminal.paste(text);
	await terminal.sees('Paste ignored');
	expect(terminal.hasExited).toBe(false);
});

test('Ctrl+C does not wait for the keys before it', async () => {
	const terminal = await atName();
	terminal.type(`${`a${keys.backspace}`.repeat(100_000)}Ada${enter}${ctrl('l')}${keys.interrupt}`);
	expect((await terminal.exited).exitCode).toBe(130);
	expect(terminal.output).not.toContain('Player 2');
});

test('Alt+Backspace erases a word, and keypad Enter takes the name', async () => {
	const terminal = await atName();
	terminal.type(`Ada King${alt(keys.backspace)}${alt('c')}Byron\u001BOM`);
	expect(await terminal.sees('Player 2')).toContain('✓ Ada Byron');
});
