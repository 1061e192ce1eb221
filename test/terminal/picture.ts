// Draws the pictures in docs/ from the built program's real screens.
import fs from 'node:fs';
import path from 'node:path';
import type {IBufferCell} from '@xterm/headless';
import {root} from '../program.js';
import {withoutEffects} from './configs.js';
import {keys, Terminal} from './pty.js';

const [width, height, margin] = [9, 18, 10];
const [paper, ink] = ['#18181c', '#d2d2d2'];

/** Fonts leave gaps in blocks, so they are drawn. A block's index has a bit for each quarter that it fills. */
const blocks = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
const env = {...withoutEffects(), COLORTERM: 'truecolor'};

function colour(rgb: number) {
	return `#${rgb.toString(16).padStart(6, '0')}`;
}

function rectangle(fill: string, x: number, y: number, across: number, down: number) {
	return `<rect x="${x * width}" y="${y * height}" width="${across * width}" height="${down * height}" fill="${fill}"/>`;
}

function foreground(cell: IBufferCell, x: number, y: number) {
	const character = cell.getChars().trim();
	const fill = cell.isFgDefault() ? ink : colour(cell.getFgColor());
	const quarters = blocks.indexOf(character);
	if (quarters > 0) {
		return [0, 1, 2, 3]
			.filter(bit => quarters & (1 << bit))
			.map(bit => rectangle(fill, x + (bit & 1) / 2, y + (bit >> 1) / 2, 0.5, 0.5))
			.join('');
	}
	const weight = cell.isBold() ? ' font-weight="bold"' : '';
	const text = character.replace('&', '&amp;').replace('<', '&lt;');
	return (
		text &&
		`<text x="${(x + 0.5) * width}" y="${y * height + 14}" fill="${fill}"${weight}>${text}</text>`
	);
}

async function save(name: string, terminal: Terminal) {
	const {cols, rows, buffer} = terminal.emulator;
	const [behind, before]: string[][] = [[], []];
	for (let y = 0; y < rows; y++) {
		let run = {fill: paper, x: 0};
		for (let x = 0; x < cols; x++) {
			const cell = buffer.active.getLine(y)?.getCell(x);
			if (!cell) continue;
			const fill = cell.isBgDefault() ? paper : colour(cell.getBgColor());
			// A run of one colour is one rectangle, which is replaced as it grows.
			if (fill !== run.fill) run = {fill, x};
			else if (fill !== paper) behind.pop();
			if (fill !== paper) behind.push(rectangle(fill, run.x, y, x + 1 - run.x, 1));
			before.push(foreground(cell, x, y));
		}
	}
	const size = `width="${cols * width + 2 * margin}" height="${rows * height + 2 * margin}"`;
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges" text-anchor="middle" font-size="15" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">
<rect ${size} rx="6" fill="${paper}"/>
<g transform="translate(${margin} ${margin})">${behind.join('')}${before.join('')}</g>
</svg>
`;
	fs.writeFileSync(path.join(root, 'docs', name), svg);
	await terminal.kill();
}

const game = new Terminal(['classic', '--vs', 'hard', '--seed', '3'], {
	env,
	columns: 140,
	rows: 40,
});
await game.sees('your name');
const shots = 'e5 g7 c5 c4 c3 c2 h3 d8 b6 b5 b4 b3 f2 j9 a9 i6'.split(' ');
game.type(['Ada', 'a', ...shots, ''].join(keys.enter));
await game.sees(`Round ${shots.length + 1}`);
game.type('i7');
await game.sees('I7_');
await save('game.svg', game);

const puzzle = new Terminal(['puzzle', 'p1aa1jadchk0djrnr3e7gjgzp'], {env});
await puzzle.sees('s ship');
puzzle.type('ahh');
await puzzle.sees('mark it');
await save('puzzle.svg', puzzle);
