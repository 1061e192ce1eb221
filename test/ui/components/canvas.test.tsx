// Canvases and lines, drawn over Ink's frame.
import {stripVTControlCharacters} from 'node:util';
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {expect, test} from 'vitest';
import {Canvas} from '../../../source/ui/components/canvas.js';
import {prose} from '../../../source/ui/components/lines.js';
import {makeTheme} from '../../../source/ui/components/theme.js';
import {show} from '../harness.js';

function canvas(width: number, ...lines: string[]): ReactElement {
	return <Canvas width={width} height={lines.length} lineAt={row => lines[row]} />;
}

test('canvases and text share rows, and wide characters keep their columns', async () => {
	const app = await show(
		<Box paddingLeft={1} gap={1}>
			{canvas(4, '船a', 'b')}
			<Text color="red">{'船\ntext'}</Text>
			{canvas(2, 'cd', '', 'e')}
		</Box>,
	);
	expect(app.screen).toBe(' 船a  船   cd\n b    text\n           e');
	expect(app.styled).toContain('\u001B[31mtext\u001B[39m');
});

test('a style that a line leaves open ends with the line', async () => {
	const app = await show(
		<Box>
			{canvas(1, '\u001B[41ma')}
			<Text>b</Text>
		</Box>,
	);
	expect(app.styled).toBe('\u001B[41ma\u001B[0mb');
});

test('rows outside the frame are left out', async () => {
	const app = await show(
		<Box height={2} alignItems="center">
			{canvas(1, 'a', 'b', 'c', 'd')}
		</Box>,
	);
	expect(app.screen).toBe('b\nc');
});

test('wrapped prose keeps its colour on every line', () => {
	const lines = prose('one two three', 'bad', 5, makeTheme('indexed', false));
	expect(lines.map(stripVTControlCharacters)).toEqual(['one', 'two', 'three']);
	expect(lines.map(line => line.includes('[38;5;167m'))).toEqual([true, true, true]);
});
