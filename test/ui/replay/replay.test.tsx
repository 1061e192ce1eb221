// The replay screen: its verdict, its steps, and playing by itself.
import {expect, onTestFinished, test, vi} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {unwrap} from '../../../source/common/result.js';
import {noMemory} from '../../../source/computer/expert/memory.js';
import {uniformFleet} from '../../../source/computer/strategies.js';
import {Fleet} from '../../../source/engine/fleet.js';
import {Driver} from '../../../source/match/driver.js';
import {huntRecord} from '../../../source/match/hunt/hunt.js';
import {levelPlayer} from '../../../source/match/level-player.js';
import {Match, newRecord} from '../../../source/match/match.js';
import {computer, person} from '../../../source/match/seat.js';
import {bundled} from '../../computer/games.js';
import {playedRecord} from '../../match/played-record.js';
import {keys} from '../../terminal/keys.js';
import {open} from '../harness.js';

const quick = playedRecord(bundled('quick'), ['easy', 'hard']);

test.each([
	[80, 24],
	[40, 16],
])('the verdict, and one of its shots in the replay, at %i x %i', async (columns, rows) => {
	const record = playedRecord(bundled('classic'), ['easy', 'hard']);
	const app = await open({name: 'replay', record}, {columns, rows});
	await app.type(keys.down);
	expect(app.screen).toMatchSnapshot('verdict');
	const [, square] = /❯ Ada's shot \d+, at (\w+)/.exec(app.screen);
	await app.type(keys.enter);
	expect(app.screen).toContain(`${square}: Ada`);
	expect(app.screen).toMatchSnapshot('shot');
});

test('each of the three shots has its reason, and its better square on the board', async () => {
	const app = await open({
		name: 'replay',
		record: playedRecord(bundled('quick'), ['easy', 'easy']),
	});
	for (let rank = 0; rank < 3; rank++) {
		const [, row] = /◆ ([A-F])\d was better\. \w/.exec(app.screen);
		expect(app.screen).toMatch(new RegExp(`  ${row} [^\\n]*◆`));
		await app.type(keys.down);
	}
});

test('a fleet in one corner is shown where it gave itself away, and its finder is not called lucky', async () => {
	const rules = bundled('classic');
	const rows = [0, 1, 2, 3, 4].map(row => ({start: {row, column: 0}, orientation: 'horizontal'}));
	const stacked = unwrap(Fleet.empty(rules).place(...rows));
	const record = playedRecord(rules, ['hard', 'medium'], 1, stacked);
	const app = await open({
		name: 'replay',
		record: {...record, seats: [person('Ada'), computer('medium')]},
	});
	expect(app.screen).toContain("Ada's fleet was easy to find.");
	expect(app.screen).toMatchSnapshot();
	const [, square] = /was found at (\w+) while/.exec(app.screen);
	await app.type(keys.enter);
	expect(app.screen).toContain(`${square}: Computer hit`);
});

test("the keys step through each player's numbered shots, with ships by name", async () => {
	const app = await open({name: 'replay', record: quick});
	await app.type(keys.right);
	expect(app.screen).toContain("Ada's shot 1 of");
	await app.type(keys.right);
	expect(app.screen).toContain("Grace's shot 1 of");
	await app.type(keys.down, 'c');
	expect(app.screen).toMatchSnapshot('heat map');
	await app.type('n');
	expect(app.screen).toContain('was better');
	await app.type(keys.end);
	expect(app.screen).toMatch(/[A-F]\d: \w+ destroyed \w+'s \w\w.*! \w+ won!/);
	await app.type('s');
	expect(app.screen).toContain('played better');
});

test("against a level, only the person's shots are pointed out", async () => {
	const seats = [person('Ada'), computer('easy')];
	const record = {...playedRecord(bundled('quick'), ['medium', 'easy']), seats};
	const app = await open({name: 'replay', record});
	expect(new Set(app.screen.match(/\w+'s shot/g))).toEqual(new Set(["Ada's shot"]));
	expect(app.screen).toContain('Computer (easy)');
	for (let press = 0; press < 6; press++) {
		await app.type('n');
		expect(app.screen).toContain("Ada's shot");
	}
	const coached = {...playedRecord(bundled('quick'), ['coach', 'easy']), seats};
	expect((await open({name: 'replay', record: coached})).screen).toContain(
		"Ada's shooting was sound",
	);
});

test("a hunt is reviewed with one board, and the hider's fleet", async () => {
	const rules = bundled('quick');
	const record = huntRecord({fleet: uniformFleet(rules, new Random(1))}, 'Ada', 1, 'letters');
	const match = new Match(record);
	new Driver(match, [levelPlayer('easy', () => new Random(1), noMemory), undefined]);
	const app = await open({name: 'replay', record: match.finishedRecord()});
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.enter);
	expect(app.screen.match(/waters/g)).toHaveLength(1);
});

test('a game with number labels names its squares by numbers', async () => {
	const app = await open({name: 'replay', record: {...quick, labels: 'numbers'}});
	expect(app.screen).toMatch(/at \d \d\s[^]*◆ \d \d was better/);
});

test('it plays itself, and leaves no timer when paused, stepped or finished', async () => {
	const app = await open({name: 'replay', record: quick});
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout']});
	onTestFinished(() => void vi.useRealTimers());
	const tick = async () => app.settle(() => vi.advanceTimersByTime(500));
	await app.type(' ');
	await tick();
	await tick();
	expect(app.screen).toMatch(/Ada's shot 2 of[^]*space pause/);
	for (const stop of [' ', keys.left, 's']) {
		expect(vi.getTimerCount()).toBe(1);
		await app.type(stop);
		expect(vi.getTimerCount()).toBe(0);
		await app.type(' ');
	}
	await app.type(keys.end, keys.left, ' ');
	await tick();
	expect(app.screen).toMatch(/won![^]*space play/);
	expect(vi.getTimerCount()).toBe(0);
	await app.type(' ');
	expect(app.screen).toContain("Ada's shot 1 of");
});

test('a game that was forfeited before any fleet opens, and takes every key', async () => {
	const record = newRecord(bundled('quick'), [person('Ada'), {kind: 'bot', name: 'Mine'}], 1);
	const game = unwrap(
		record.game.apply({kind: 'forfeited', player: 1, reason: 'It exited with status 1.'}),
	);
	const app = await open({name: 'replay', record: {...record, game}});
	await app.type(keys.right, keys.down, keys.end, keys.enter, ' ', 'n', 'c', 's');
	expect(app.screen).toMatch(
		/Ada won! Mine forfeited\. It exited with status 1\.\s+No shot was fired\./,
	);
});
