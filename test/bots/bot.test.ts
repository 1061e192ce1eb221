// A bot's seat in a match against a person, with a real process.
import {expect, onTestFinished, test} from 'vitest';
import {BotPlayer} from '../../source/bots/bot.js';
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {uniformFleet} from '../../source/computer/hide.js';
import {chooseShots} from '../../source/computer/shoot.js';
import {BotOpponent} from '../../source/match/bot-opponent.js';
import {Match, newRecord, rematchRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';
import {scriptedBot} from './bots.js';
import {bundled} from '../computer/games.js';

async function start(script = {}) {
	const scripted = scriptedBot(script);
	const player = new BotPlayer(scripted.command, 20_000);
	await player.launch();
	const bot = new BotOpponent(player);
	onTestFinished(async () => bot.close());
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

async function playOn(match: Match, bot: BotOpponent, turns = Infinity) {
	await bot.play(match);
	for (let turn = 0; turn < turns && match.state.view.phase !== 'over'; turn++) {
		fire(match);
		await bot.play(match);
	}
}

test('one process plays a game and its rematch, and sees a fleet only at the end', async () => {
	const {bot, scripted} = await start();
	const match = matchOn();
	await playOn(match, bot);
	const rematch = placed(new Match(rematchRecord(match.finishedRecord(), 2)));
	await playOn(rematch, bot);
	await bot.close();
	const lines = scripted.lines();
	expect(bot.name).toBe('Scripted');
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
	await bot.play(matchOn());
	await bot.play(matchOn(bundled('classic')));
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
		await playOn(match, first.bot);
		await playOn(resumed, second.bot);
		expect(resumed.state.view.forfeit).toBeUndefined();
		expect(resumed.finishedRecord().game.events()).toEqual(match.finishedRecord().game.events());
	},
);

test('a forfeit ends the game, and the rematch has a new process', async () => {
	const {bot, scripted} = await start({'1:fire': '0 0'});
	const match = matchOn();
	await playOn(match, bot);
	expect(match.state.view).toMatchObject({winner: 0, forfeit: 'It fired at 0 0 a second time.'});
	expect(bot.lastForfeit.details).toContain('Answered: 0 0');
	await playOn(matchOn(), bot);
	expect(bot.lastForfeit).toBeUndefined();
	expect(scripted.pids()).toHaveLength(2);
});

test('a move that is chosen after a stop waits, and is not asked for twice', async () => {
	const {bot, scripted} = await start();
	const match = matchOn();
	const stop = bot.follow(match, 600_000);
	await match.until(({view}) => view.phase === 'firing');
	fire(match);
	await expect.poll(scripted.lines).toContain('fire 1');
	stop();
	expect(match.state.view.turn).toBe(1);
	onTestFinished(bot.follow(match, 0));
	await match.until(({view}) => view.turn === 0);
	expect(scripted.lines().filter(line => line === 'fire 1')).toHaveLength(1);
});
