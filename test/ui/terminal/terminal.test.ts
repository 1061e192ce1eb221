// The adapter's pure parts: splitting input, and the difference between two frames.
import xterm from '@xterm/headless';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {prose} from '../../../source/ui/components/lines.js';
import {makeTheme} from '../../../source/ui/components/theme.js';
import {diffFrames} from '../../../source/ui/terminal/frame-diff.js';
import {KeySplitter} from '../../../source/ui/terminal/key-splitter.js';
import {keys} from '../../terminal/pty.js';

function split(...chunks: string[]) {
	const splitter = new KeySplitter();
	return [...chunks.flatMap(chunk => splitter.push(chunk)), ...splitter.flush()];
}

test('input gives the same keys wherever it is cut', () => {
	const text = `ab${keys.up}${keys.enter}\u001B[<0;10;5M\u001BOB${keys.backspace}\u001B[1;2C船${keys.interrupt}`;
	const whole = split(text);
	expect(whole).toHaveLength(10);
	for (let cut = 1; cut < text.length; cut++)
		expect(split(text.slice(0, cut), text.slice(cut))).toEqual(whole);
});

test('mouse reports become clicks, the wheel arrows, and unknown sequences nothing', () => {
	expect(split('\u001B[<2;10;5M\u001B[<65;1;1M\u001B[15~\u0002')).toEqual([
		{kind: 'mouse', event: {action: 'press', button: 'right', x: 9, y: 4}},
		{kind: 'key', sequence: keys.down},
	]);
});

test('Alt with a letter is neither Esc nor the letter', () => {
	expect(split('\u001Bq')).toEqual([]);
});

/** Each cell of a screen, with its style, after these writes. */
async function cellsAfter(output: string) {
	const terminal = new xterm.Terminal({cols: 40, rows: 3, allowProposedApi: true});
	await new Promise<void>(resolve => terminal.write(output, resolve));
	return Array.from({length: 120}, (_, index) => {
		const cell = terminal.buffer.active.getLine(Math.floor(index / 40))?.getCell(index % 40);
		return [
			cell?.getChars() || ' ',
			cell?.getFgColor(),
			cell?.getBgColor(),
			!cell?.isBold(),
			!cell?.isInverse(),
		].join();
	});
}

test('a frame drawn over another looks as it does when drawn alone', async () => {
	const paints = (['full', 'basic', 'none'] as const).flatMap(palette =>
		Object.values(makeTheme(palette, false).paint),
	);
	const run = fc
		.tuple(fc.constantFrom(...paints), fc.constantFrom('a', ' · ', '○', '     ', '船'))
		.map(([paint, text]) => paint(text));
	const frame = fc.array(
		fc.array(run, {maxLength: 7}).map(runs => runs.join('')),
		{maxLength: 3},
	);
	await fc.assert(
		fc.asyncProperty(frame, frame, async (before, after) => {
			const over = diffFrames([], before) + diffFrames(before, after);
			expect(await cellsAfter(over)).toEqual(await cellsAfter(after.join('\r\n')));
		}),
	);
});

test('a sequence that is never finished swallows no later key', () => {
	const splitter = new KeySplitter();
	expect([...splitter.push('\u001B['), ...splitter.flush(), ...splitter.push('q')]).toEqual(
		split('q'),
	);
});

test('wrapped prose keeps its colour on every line', () => {
	const lines = prose('one two three', 'bad', 5, makeTheme('full', false));
	expect(lines.map(line => line.includes('[38;5;167m'))).toEqual([true, true, true]);
});
