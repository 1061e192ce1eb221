// The lines of a grid that scrolls.
import {expect, test} from 'vitest';
import {fitGrid} from '../../../source/ui/components/grid/fit.js';
import {GridLines} from '../../../source/ui/components/grid/lines.js';
import {makeTheme} from '../../../source/ui/components/theme.js';

test.each(['sea', 'dimSea', 'unknown'] as const)(
	'a chequer of %s stays still in a scroll',
	paper => {
		const fit = fitGrid({rows: 30, columns: 30}, {width: 30, height: 12});
		const tileAt = ({row, column}) => ({
			paper: (row + column) % 2 ? (`${paper}Tint` as const) : paper,
		});
		const [before, after] = [0, 1].map(column =>
			new GridLines({fit, tileAt}, {row: 0, column}, makeTheme('full', false)).lineAt(fit.top),
		);
		expect(after).toBe(before);
	},
);
