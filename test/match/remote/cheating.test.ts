// Scripted guests that lie, move a ship, fire out of turn, never reveal or send malformed messages.
import {describe, expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {fleetFromJson, type FleetJson} from '../../../source/engine/json.js';
import {commitmentTo} from '../../../source/network/commitment.js';
import {limits} from '../../../source/network/protocol.js';
import {isClosed} from '../../../source/network/record.js';
import {hello, ScriptedPeer} from './scripted-peer.js';
import {testTimings, Side, small} from './sides.js';

const salt = '5'.repeat(32);
const top: FleetJson = {A: [0, 0, 'h'], B: [0, 2, 'h']};
const low: FleetJson = {A: [0, 0, 'h'], B: [1, 0, 'h']};
const miss = {result: 'miss'};
const answersOfTop = [
	{result: 'hit', mark: 'A'},
	{result: 'sunk', mark: 'A'},
	{result: 'sunk', mark: 'B'},
];
const answersOfLow = answersOfTop.toSpliced(2, 0, miss);

function commitTo(fleet: FleetJson) {
	return {kind: 'commit', commitment: commitmentTo(unwrap(fleetFromJson(fleet, small)), 1, salt)};
}

async function seated(timings = testTimings) {
	const host = new Side(timings);
	const eve = await ScriptedPeer.join(await host.host());
	return {host, eve};
}

/** Eve commits to a fleet, gives these answers to shots in reading order, and loses. */
async function lost(committed: FleetJson, answers: object[], timings = testTimings) {
	const {host, eve} = await seated(timings);
	host.play();
	eve.move(commitTo(committed));
	for (const [index, answer] of answers.entries()) {
		if (index > 0) eve.move({kind: 'fire', squares: [[2, index - 1]]});
		await eve.next('fire');
		eve.move({kind: 'answer', answers: [answer]});
	}
	return {host, eve, reveal: await eve.next('reveal')};
}

async function breachSentence(host: Side, eve: ScriptedPeer) {
	const {sentence} = await host.reaches('failed');
	expect(await eve.next('bye')).toEqual({kind: 'bye', reason: 'breach'});
	expect(isClosed(host.files[0].network)).toBe(true);
	return sentence;
}

describe('at the end', () => {
	test('an honest script is verified, and receives no secret too early', async () => {
		const {host, eve, reveal} = await lost(top, answersOfTop);
		expect(reveal.fleet).toEqual(top);
		expect(eve.lines.slice(0, -1).join()).not.toMatch(new RegExp(`${reveal.salt}|"fleet"`));
		eve.move({kind: 'reveal', fleet: top, salt});
		await eve.next('accept');
		expect(host.game.fleetCheck?.sentence).toBe("Eve's fleet is verified.");
		expect(eve.lines.join()).not.toContain(String(host.files[0].record.seed));
	});

	test.each<[string, FleetJson, string]>([
		[
			'a lie about a hit',
			top,
			'Eve gave a false answer: shot 3, at 0 2, was called a miss but was the end of B.',
		],
		[
			'a moved ship',
			low,
			'Eve revealed another fleet than the one committed to before the first shot.',
		],
		['an overlap', {...top, B: [0, 1, 'h']}, "Eve's fleet is not legal: B would overlap A."],
		['a missing ship', {A: top.A}, "Eve's fleet is not legal: Ship B is missing."],
	])('%s is named', async (_, fleet, sentence) => {
		const {host, eve} = await lost(top, answersOfLow);
		eve.move({kind: 'reveal', fleet, salt});
		expect(await breachSentence(host, eve)).toBe('Eve broke the rules. The result does not count.');
		expect(host.game.fleetCheck).toEqual({isVerified: false, sentence});
		expect(host.game.match.state.view.fleets[1]).toBeUndefined();
	});

	test('a peer that stays and never reveals is named', async () => {
		const {host, eve} = await lost(top, answersOfTop, {...testTimings, verification: 20});
		await breachSentence(host, eve);
		expect(host.game.fleetCheck?.sentence).toBe("Eve's fleet was never revealed.");
	});

	test('so is one that leaves', async () => {
		const {host, eve} = await lost(top, answersOfTop);
		eve.send({kind: 'bye', reason: 'left'});
		await host.reaches('left');
		expect(host.game.fleetCheck?.sentence).toBe("Eve's fleet was never revealed.");
	});

	test("sending back the host's own commitment and reveal does not pass", async () => {
		const {host, eve} = await seated();
		host.play();
		eve.move(await eve.next('commit'));
		for (const [index, answer] of answersOfTop.entries()) {
			if (index > 0) eve.move({kind: 'fire', squares: [[2, index]]});
			await eve.next('fire');
			eve.move({kind: 'answer', answers: [answer]});
		}
		eve.move(await eve.next('reveal'));
		await breachSentence(host, eve);
		expect(host.game.fleetCheck?.sentence).toMatch(/another fleet/);
	});
});

describe('in a sync', () => {
	async function synced(fields: object) {
		const host = new Side();
		const eve = await ScriptedPeer.call(await host.host());
		eve.send(
			{...hello, features: ['alternate', 'unknown']},
			{kind: 'sync', game: 1, received: 0, ...fields},
		);
		return {host, eve};
	}

	test('a claim to the first shot ends the game', async () => {
		const {host, eve} = await synced({first: 1});
		expect(await breachSentence(host, eve)).toMatch(/wrong player was named to fire first/);
	});

	test('a score of games that were never played is ignored', async () => {
		const {host} = await synced({score: [0, 1]});
		await host.reaches('connected');
		expect(host.game.match.state.score).toEqual([0, 0]);
	});
});

describe('during play', () => {
	const fire = {kind: 'fire', squares: [[0, 0]]};
	const missed = {kind: 'answer', answers: [miss]};
	const outOfTurn = 'That move is out of turn.';

	test.each<[string, object[], string]>([
		['a shot out of turn', [fire], outOfTurn],
		['a second commitment', [commitTo(low)], outOfTurn],
		['an answer to nothing', [missed, missed], outOfTurn],
		['an early reveal', [{kind: 'reveal', fleet: top, salt}], outOfTurn],
		['an early acceptance', [{kind: 'accept'}], outOfTurn],
		['an early rematch', [{kind: 'rematch'}], outOfTurn],
		[
			'two shots',
			[
				missed,
				{
					...fire,
					squares: [
						[0, 0],
						[0, 1],
					],
				},
			],
			'The turn has 1 shot.',
		],
		[
			'a shot off the board',
			[missed, {...fire, squares: [[3, 0]]}],
			'3 0 is off the board: rows are 0 to 2, columns 0 to 2.',
		],
		[
			'an answer that cannot be true',
			[{kind: 'answer', answers: [{result: 'sunk', mark: 'A'}]}],
			'The answer to the shot at 0 0 cannot be true.',
		],
	])('%s ends the game', async (_, moves, reason) => {
		const {host, eve} = await seated();
		host.play();
		eve.move(commitTo(top));
		await eve.next('fire');
		for (const move of moves) eve.move(move);
		expect(await breachSentence(host, eve)).toBe(`Eve broke the rules. ${reason}`);
		expect(host.files[0].network.commitment).toBe(commitTo(top).commitment);
	});

	test.each([
		['text', 'GET / HTTP/1.1\n', 'not JSON'],
		['an escape sequence', '{"kind":"\\u001b[2J"}\n', 'not "?[2J"'],
		['a wrong field', '{"kind":"move","number":1,"move":{"kind":"commit"}}\n', 'move.commitment'],
		['deep nesting', `${'['.repeat(30_000)}${']'.repeat(30_000)}\n`, 'A bad message'],
		['an endless line', 'x'.repeat(limits.messageLength + 1), 'longer than 65536'],
		['a flood', '{"kind":"ping"}\n'.repeat(1000), 'more than 100 messages'],
		['a skipped number', '{"kind":"move","number":2,"move":{"kind":"accept"}}\n', 'out of order'],
		['a second sync', '{"kind":"sync","game":1,"received":0}\n', 'unexpected sync'],
		['chat that was not agreed', `{"kind":"chat","id":"${salt}","text":"hi"}\n`, 'unexpected chat'],
		['a forfeit', '{"kind":"move","number":1,"move":{"kind":"forfeited"}}\n', 'move.kind'],
		['a takeback', '{"kind":"move","number":1,"move":{"kind":"takeback"}}\n', 'move.kind'],
		['a second hello', `${JSON.stringify(hello)}\n`, 'unexpected hello'],
	])('%s is caught', async (_, bytes, reason) => {
		const {host, eve} = await seated();
		eve.socket.write(bytes);
		const sentence = await breachSentence(host, eve);
		expect(sentence).toContain(reason);
		expect(sentence).toMatch(/^Eve broke the rules\. [ -~]+$/);
	});
});
