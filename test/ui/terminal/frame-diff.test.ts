// The difference between two frames, checked in a terminal emulator.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {makeTheme} from '../../../source/ui/components/theme.js';
import {diffFrames} from '../../../source/ui/terminal/frame-diff.js';
import {xterm} from '../../terminal/pty.js';

/** Each cell of a screen, with its style, after these writes. */
async function cellsAfter(output: string) {
	const terminal = new xterm.Terminal({cols: 40, rows: 3, allowProposedApi: true});
	await new Promise<void>(resolve => terminal.write(output, resolve));
	return Array.from({length: 120}, (_, index) => {
		const cell = terminal.buffer.active.getLine(Math.floor(index / 40))?.getCell(index % 40);
		const text = cell?.getChars() || ' ';
		return [
			text,
			text === ' ' && !cell?.isInverse() ? 'no ink' : cell?.getFgColor(),
			cell?.getBgColor(),
			!cell?.isBold(),
			!cell?.isInverse(),
			!cell?.isDim(),
			!cell?.isItalic(),
			!cell?.isUnderline(),
		].join();
	});
}

test('a frame drawn over another looks as it does when drawn alone', async () => {
	const paints = (['full', 'indexed', 'basic', 'none'] as const).flatMap(palette => {
		const {paint, style} = makeTheme(palette, false);
		return [...Object.values(paint), style({paper: 'sea'}), style({ink: 'letter', paper: 'hull'})];
	});
	const run = fc
		.tuple(
			fc.constantFrom(...paints),
			fc.constantFrom(...paints),
			fc.constantFrom('a', ' · ', '○', '    ', '船'),
			fc.constantFrom('x', ' ', ''),
		)
		.map(([outer, inner, text, tail]) => outer(inner(text) + tail));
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

test('a colour that stays is not sent again, and the rest of a line is erased with one code', () => {
	const {style} = makeTheme('full', false);
	const squares = (['hull', 'bright'] as const).map(ink => style({ink, paper: 'sea'})('#'));
	const output = diffFrames(['x'.repeat(40)], [squares.join('')]);
	expect(output.match(/48;2/g)).toHaveLength(1);
	expect(output).not.toContain(' ');
});
