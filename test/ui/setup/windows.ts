// The three windows at which the menu, setup and settings screens are recorded.
import {expect} from 'vitest';

export const windows = [
	['80x24', {columns: 80, rows: 24, isAscii: false}],
	['50x18 in ASCII', {columns: 50, rows: 18, isAscii: true}],
	['40x16', {columns: 40, rows: 16, isAscii: false}],
] as const;

/** Records a screen, which must fill its window and no more. */
export function expectScreen(screen: string, name: string, window: (typeof windows)[number][1]) {
	const lines = screen.split('\n');
	expect(screen).toMatchSnapshot(name);
	expect(lines).toHaveLength(window.rows);
	expect(Math.max(...lines.map(line => line.length))).toBeLessThanOrEqual(window.columns);
	if (window.isAscii) expect(screen).toMatch(/^[ -~\n]*$/);
}

/** A screen's words, whatever lines they were wrapped into. */
export function wordsOf(screen: string) {
	return screen.replace(/\s+/g, ' ');
}
