// The review of a finished game.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {indexOf} from '../../../source/common/square.js';
import {uniformFleet} from '../../../source/computer/strategies.js';
import {shotsLost} from '../../../source/computer/review/review-cost.js';
import {costliestHeading, verdictOf} from '../../../source/computer/review/review-sentences.js';
import {reviewGame, reviewHeatMap} from '../../../source/computer/review/review.js';
import {huntBy} from '../../../source/match/level-player.js';
import {Recording} from '../../../source/match/recording.js';
import {rulesFor} from '../../engine/samples.js';
import {playedRecord} from '../../match/played-record.js';
import {anyRules, boardOf, bundled, positionsOf, shooterOf} from '../games.js';

/** The review of a game's shots alone, which is quicker. */
function reviewOf(record, onProgress = () => {}) {
	return reviewGame({...new Recording(record).reviewInput, fleets: noFleets}, huntBy, onProgress);
}

const noFleets = [undefined, undefined];
const at = (row, column) => ({row, column});

test("the coach's squares lose exactly nothing, under any rules and in any order", () => {
	fc.assert(
		fc.property(anyRules(6, 4), fc.nat(), (rules, seed) => {
			const {shots, players} = reviewOf(playedRecord(rules, ['coach', 'easy'], seed));
			expect(players[0]).toMatchObject({lost: 0, costliest: []});
			for (const {player, square, judgement} of shots) {
				if (player === 0) expect(judgement.best).toEqual(square);
				expect(judgement.lost).toBeGreaterThanOrEqual(0);
				expect(judgement.lost).toBeLessThanOrEqual(1);
			}
		}),
		{numRuns: 40},
	);
});

test.each([{}, {turns: 'salvo', announce: 'sunk'}])(
	'hard loses nothing, however it breaks ties: %j',
	house => {
		expect(reviewOf(playedRecord(bundled('quick', house), ['hard', 'hard'])).costliest).toEqual([]);
	},
);

test('a sure hit can wait, a poor square loses part of a shot, and known water loses a whole one', () => {
	const board = boardOf(rulesFor(8, 8, [3, 2]), [
		[0, 0, 'hit A'],
		[0, 1, 'hit A'],
		[7, 6, 'miss'],
		[6, 7, 'miss'],
	]);
	const lost = square => shotsLost(board, [square])[0];
	const searching = [2, 3, 4, 5].flatMap(row => [3, 4].map(column => lost(at(row, column))));
	expect(lost(at(0, 2))).toBe(0);
	expect(Math.min(...searching)).toBeLessThan(0.1);
	expect(lost(at(7, 0))).toBeGreaterThan(0.2);
	expect(lost(at(7, 0))).toBeLessThan(0.65);
	expect(lost(at(7, 7))).toBe(1);
});

test('on average easy loses about as many shots as it needs more than hard', () => {
	const rules = bundled('quick');
	let [gap, estimate] = [0, 0];
	for (let game = 0; game < 400; game++) {
		const fleet = uniformFleet(rules, new Random(game));
		const [easy, hard] = ['easy', 'hard'].map(level => positionsOf(fleet, shooterOf(level, game)));
		gap += easy.length - hard.length;
		for (const [index, {square}] of easy.at(-1).shots.entries())
			estimate += shotsLost(easy[index], [square])[0];
	}
	expect(Math.abs(estimate / gap - 1)).toBeLessThan(0.25);
});

test('shots are numbered for each player, and the totals follow from them', () => {
	const record = playedRecord(bundled('quick', {turns: 'streak'}), ['easy', 'medium']);
	const recording = new Recording(record);
	const progress = [];
	const review = reviewOf(record, (...step) => progress.push(step));
	for (const [player, totals] of review.players.entries()) {
		const own = review.shots.filter(shot => shot.player === player);
		const sum = pick => own.reduce((total, shot) => total + pick(shot.judgement), 0);
		expect(own.map(shot => shot.number)).toEqual(own.map((_, index) => index + 1));
		expect(totals.lost).toBeCloseTo(
			sum(({lost}) => lost),
			6,
		);
		expect(totals.luck).toBeCloseTo(totals.hits - sum(({chance}) => chance), 2);
		const {chances} = reviewHeatMap(recording.boardAfter(1 - player, 4), record.seed);
		expect(own[4].judgement.chance).toBe(
			chances[indexOf(own[4].square, recording.view.rules.config)],
		);
	}
	const losses = review.shots.map(shot => shot.judgement.lost);
	expect(review.costliest.map(index => losses[index])).toEqual(
		losses
			.filter(lost => lost >= 0.4)
			.sort((a, b) => b - a)
			.slice(0, 3),
	);
	expect(progress).toEqual(losses.map((_, done) => [done + 1, losses.length]));
	expect(structuredClone(review)).toEqual(review);
});

test('a huge game lists every shot, and judges an even share of both players', () => {
	const rules = rulesFor(40, 40, [1]);
	const volleys = Array.from({length: 2000}, (_, turn) => ({
		player: turn % 2,
		shots: [
			{square: at(Math.floor(turn / 80), Math.floor(turn / 2) % 40), answer: {result: 'miss'}},
		],
		coachSeed: turn,
	}));
	const {shots, stride} = reviewGame({rules, volleys, fleets: noFleets, seed: 1}, huntBy, () => {});
	expect(shots).toHaveLength(2000);
	expect(stride).toBeGreaterThan(1);
	for (const player of [0, 1]) {
		const judged = shots.filter(shot => shot.player === player && shot.judgement);
		expect(judged).toHaveLength(Math.ceil(1000 / stride));
	}
});

test('the verdict names who played better and who was luckier, unless it was close', () => {
	const claims = (...totals) =>
		verdictOf({players: totals.map(([lost, luck]) => ({shots: 9, lost, luck})), hiding: noFleets}, [
			'Ada',
			'Grace',
		]);
	expect(claims([9.84, 2.3], [4.1, -0.6])).toEqual([
		{
			claim: 'Grace played better.',
			figures: 'Compared with the coach, Grace lost 4.1 shots and Ada lost 9.8.',
		},
		{
			claim: 'Ada was luckier.',
			figures: 'Ada got 2.3 more hits than expected, and Grace 0.6 fewer.',
		},
	]);
	expect(claims([4, 1], [4.4, 1.4]).map(({claim}) => claim)).toEqual([
		'Both played about equally well.',
		'Neither was much luckier.',
	]);
});

test('a player who fired more is not blamed for that', () => {
	const players = [
		{shots: 60, lost: 6, luck: 0},
		{shots: 20, lost: 4, luck: 0},
	];
	expect(verdictOf({players, hiding: noFleets}, ['Ada', 'Grace'])[0]).toEqual({
		claim: 'Ada played better.',
		figures: 'Compared with the coach, Ada lost 6.0 shots in 60 and Grace lost 4.0 in 20.',
	});
});

test('hits on a fleet that was easy to find are not put down to luck, in a game or a hunt', () => {
	const weak = {
		lasts: {own: {medium: 36, hard: 53}, average: {medium: 52, hard: 44}},
		giveaways: [],
	};
	const claims = (shots, hiding) =>
		verdictOf(
			{
				players: [
					{shots: 9, lost: 1, luck: 4},
					{shots, lost: 1, luck: 0},
				],
				hiding: [undefined, hiding],
			},
			['Ada', 'Grace'],
		).map(({claim}) => claim);
	expect(claims(9, weak)[1]).toBe("Grace's fleet was easy to find.");
	expect(claims(0, weak)).toEqual([
		'Ada lost 1.0 shots to the coach.',
		'The fleet was easy to find.',
	]);
	expect(claims(0, undefined)).toEqual(['Ada lost 1.0 shots to the coach.', 'Ada was lucky.']);
});

test('every shot that mattered has a reason, and no other', () => {
	const {shots} = reviewOf(playedRecord(bundled('quick'), ['easy', 'easy']));
	const explained = shots.filter(({judgement}) => judgement.reason);
	expect(explained.length).toBeGreaterThan(2);
	expect(explained).toEqual(shots.filter(({judgement}) => judgement.lost >= 0.4));
});

test('a game with no shots has no verdict', () => {
	const review = reviewGame(
		{rules: bundled('quick'), volleys: [], fleets: noFleets, seed: 1},
		huntBy,
		() => {},
	);
	expect(verdictOf(review, ['Ada', 'Grace'])).toEqual([]);
	expect(costliestHeading(review, ['Ada', 'Grace'])).toBe('No shot was fired.');
});
