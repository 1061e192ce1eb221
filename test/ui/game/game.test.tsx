// Every screen of a game at one keyboard, in three sizes of window.
import {expect, test} from 'vitest';
import {keys} from '../../terminal/pty.js';
import {atPlacement, winningShots, withoutSavePath, type Setting} from './games.js';

const {down, left, right, enter, escape} = keys;

test.each([
	['80x24', {}],
	['50x18 in ASCII', {columns: 50, rows: 18, isAscii: true}],
	['40x16', {columns: 40, rows: 16}],
] as const)('every screen at %s', async (_, window: Setting) => {
	const app = await atPlacement({...window, labels: 'letters'});
	const steps = {
		placement: [enter, 'v', left],
		'fleet ready': ['h', right, enter.repeat(4)],
		handover: [enter],
		firing: [enter.repeat(7), ...winningShots.slice(0, 10), down],
		help: ['?'],
		'game over': ['x', ...winningShots.slice(10)],
		summary: ['s'],
		rematch: [escape, 'r'],
	};
	for (const [name, typed] of Object.entries(steps)) {
		await app.type(...typed);
		const lines = app.screen.split('\n');
		expect(withoutSavePath(app)).toMatchSnapshot(name);
		expect(lines).toHaveLength(window.rows ?? 24);
		expect(Math.max(...lines.map(line => line.length))).toBeLessThanOrEqual(window.columns ?? 80);
		if (window.isAscii) expect(app.screen).toMatch(/^[ -~\n]*$/);
	}
});
