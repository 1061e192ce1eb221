// The driver: whom it asks, what it does with a late reply, and how it ends a game.
import {expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {fail, ok, unwrap} from '../../source/common/result.js';
import {uniformFleet} from '../../source/computer/strategies.js';
import {hiderOf} from '../../source/match/contestant.js';
import {Driver} from '../../source/match/driver.js';
import {levelAgainstPerson} from '../../source/match/level-player.js';
import {Match, newRecord} from '../../source/match/match.js';
import {computer, person} from '../../source/match/seat.js';
import {bundled} from '../computer/games.js';

const rules = bundled('quick');
const fleet = uniformFleet(rules, new Random(1));
const seats = [person('Ada'), computer('expert')] as const;

/** Ada has fired once, at a computer whose replies come only when the test sends them. */
function awaitingReply() {
	const match = new Match(newRecord(rules, seats, 1));
	const level = levelAgainstPerson('expert', match);
	const questions = [];
	const fire = async (side, signal) =>
		new Promise(resolve => questions.push({signal, reply: () => resolve(level.fire(side))}));
	const driver = new Driver(match, [undefined, {...level, fire, fireNow: level.fire}]);
	unwrap(match.apply({kind: 'placed', player: 0, fleet}));
	unwrap(match.apply({kind: 'fired', player: 0, squares: [{row: 0, column: 0}]}));
	return {match, driver, questions};
}

test('a change that is no move leaves the question open', async () => {
	const {match, questions} = awaitingReply();
	match.noteCoaching();
	expect(questions).toHaveLength(1);
	questions[0].reply();
	await match.until(({view}) => view.turn === 0);
	expect(match.state.view.boards[0].shots).toHaveLength(1);
});

test.each([
	['a takeback', ({match}) => match.takeBack(0), 0],
	['a stop', ({driver}) => driver.stop(), 0],
	['a hurry', ({driver}) => driver.hurry(), 1],
])('%s withdraws the question, and its reply is dropped', async (_, act, shots) => {
	const game = awaitingReply();
	act(game);
	expect(game.questions[0].signal.aborted).toBe(true);
	game.questions[0].reply();
	await new Promise(resolve => setImmediate(resolve));
	expect(game.match.state.view.boards[0].shots).toHaveLength(shots);
});

test('the expert learns once, before the finished game is saved, and not when it is opened again', () => {
	const steps = [];
	const match = new Match(
		newRecord(rules, seats, 1),
		({game}) => game.isOver && steps.push('saved'),
	);
	const expert = levelAgainstPerson('expert', match, () => steps.push('learned'));
	new Driver(match, [levelAgainstPerson('easy', match), expert]);
	new Driver(new Match(match.finishedRecord()), [undefined, expert]);
	expect(steps).toEqual(['learned', 'saved']);
});

test('in a hunt one side never places, the other never fires, and every salvo is full', () => {
	const salvo = {...rules, turns: 'salvo'} as const;
	const match = new Match(newRecord(salvo, seats, 1, {isHunt: true}));
	const hunter = {...levelAgainstPerson('hard', match), place: () => expect.unreachable()};
	new Driver(match, [hunter, hiderOf(uniformFleet(salvo, new Random(1)))]);
	const {winner, boards, round} = match.state.view;
	expect([winner, boards[0].shots.length, boards[1].shots.length]).toEqual([0, 0, 3 * round]);
});

test('a forfeit ends the game, and both sides hear of it', async () => {
	const forfeit = {reason: 'It gave up.', details: ['Asked: place']};
	const results = [];
	const finish = (_side, hasWon) => results.push(hasWon);
	const driver = new Driver(new Match(newRecord(rules, seats, 1)), [
		{place: () => ok(fleet), finish},
		{place: async () => fail(forfeit), finish},
	]);
	expect(await driver.ended).toBe(forfeit);
	expect(results).toEqual([true, false]);
});
