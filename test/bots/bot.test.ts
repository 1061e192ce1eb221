// A bot's seat in a match against a person, with a real process.
import {expect, onTestFinished, test} from 'vitest';
import {Bot} from '../../source/bots/bot.js';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {chooseShots, uniformFleet} from '../../source/computer/strategies.js';
import {Driver} from '../../source/match/driver.js';
import {Match, newRecord, rematchRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';
import {scriptedBot} from './bots.js';
import {bundled} from '../computer/games.js';

async function start(script = {}) {
	const scripted = scriptedBot(script);
	const bot = new Bot(scripted.command, 20_000);
	await bot.launch();
	onTestFinished(async () => bot.endSeries());
	return {bot, scripted};
}

/** A match in which Ada has placed. */
function matchOn(rules = bundled('quick'), save?) {
	return placed(
		new Match(newRecord(rules, [person('Ada'), {kind: 'bot', name: 'Scripted'}], 1), save),
	);
}

function placed(match: Match) {
	match.arrange(uniformFleet(match.state.view.rules, new Random(3)));
	match.confirm();
	return match;
}

function fire(match: Match) {
	const {boards, shotsDue} = match.state.view;
	const squares = chooseShots('easy', boards[1], shotsDue, new Random(boards[1].shots.length));
	unwrap(match.apply({kind: 'fired', player: 0, squares}));
}

/** Waits until it is Ada's turn, or the game is over. */
async function botHasMoved(match: Match) {
	await match.until(
		({view}) => view.phase === 'over' || (view.phase === 'firing' && view.turn === 0),
	);
}

async function playTurns(match: Match, turns = Infinity) {
	await botHasMoved(match);
	for (let turn = 0; turn < turns && match.state.view.phase !== 'over'; turn++) {
		fire(match);
		await botHasMoved(match);
	}
}

async function playOn(match: Match, bot: Bot, turns = Infinity) {
	const driver = new Driver(match, [undefined, bot.againstPerson(match)]);
	await playTurns(match, turns);
	return driver;
}

test('one process plays a game and its rematch, and sees a fleet only at the end', async () => {
	const {bot, scripted} = await start();
	const match = matchOn();
	await playOn(match, bot);
	const rematch = placed(new Match(rematchRecord(match.finishedRecord(), 2)));
	await playOn(rematch, bot);
	await bot.endSeries();
	const lines = scripted.lines();
	expect(bot.seat.name).toBe('Scripted');
	expect(scripted.pids()).toHaveLength(1);
	expect(lines.flatMap(line => /^(game \d|over|quit)/.exec(line)?.[0] ?? [])).toEqual([
		'game 1',
		'over',
		'game 2',
		'over',
		'quit',
	]);
	const [own, incoming] = [0, 1].map(side =>
		[match, rematch].flatMap(each => each.state.view.boards[side].shots),
	);
	expect(lines.filter(line => /^(miss|hit|sunk)/.test(line))).toHaveLength(own.length);
	expect(lines.filter(line => line.startsWith('incoming'))).toHaveLength(incoming.length);
	await scripted.expectEnded();
});

test('other rules restart the bot', async () => {
	const {bot, scripted} = await start();
	await playOn(matchOn(), bot, 0);
	await playOn(matchOn(bundled('classic')), bot, 0);
	expect(scripted.lines().filter(line => /^(board|quit)/.test(line))).toEqual([
		'board 6 6',
		'quit',
		'board 10 10',
	]);
});

test.each(['single', 'salvo'])(
	'a resumed %s game goes on, though the bot starts from its first square',
	async turns => {
		let saved;
		const match = matchOn(bundled('quick', {turns}), record => (saved = record));
		const first = await start();
		await playOn(match, first.bot, 2);
		const resumed = new Match(saved);
		const second = await start({place: 'F 5 0 h P 3 0 h T 1 0 h'});
		await playTurns(match);
		await playOn(resumed, second.bot);
		expect(resumed.state.view.forfeit).toBeUndefined();
		expect(resumed.finishedRecord().game.events()).toEqual(match.finishedRecord().game.events());
	},
);

test('a forfeit ends the game, and the rematch has a new process', async () => {
	const {bot, scripted} = await start({'1:fire': '0 0'});
	const match = matchOn();
	const {forfeit} = await playOn(match, bot);
	expect(match.state.view).toMatchObject({winner: 0, forfeit: 'It fired at 0 0 a second time.'});
	expect(forfeit.details).toContain('Answered: 0 0');
	expect((await playOn(matchOn(), bot)).forfeit).toBeUndefined();
	expect(scripted.pids()).toHaveLength(2);
});

test('a move that comes after a stop is not played, and quit waits for it', async () => {
	const {bot, scripted} = await start();
	const match = matchOn();
	const driver = await playOn(match, bot, 0);
	fire(match);
	driver.stop();
	await bot.endSeries();
	expect(match.state.view.turn).toBe(1);
	expect(scripted.lines().slice(-2)).toEqual(['fire 1', 'quit']);
});
