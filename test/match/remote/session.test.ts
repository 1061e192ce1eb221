// Two honest sessions: the states that they publish, and that no cut or crash loses a move.
import {describe, expect, test} from 'vitest';
import type {Rules} from '../../../source/engine/rules.js';
import {resumeSession} from '../../../source/match/remote/resume.js';
import {isClosed} from '../../../source/network/record.js';
import {connected, finish, meet, move, outcome, testTimings, Side, small} from './sides.js';

/** A game and its rematch with nothing in the way. */
async function undisturbed() {
	const {sides, relay} = await meet();
	for (const side of sides) side.play(2);
	return {outcomes: await finish(sides, 2), records: relay.records, saves: sides[0].saves};
}

describe('a game', () => {
	test('ends with both fleets verified, and neither is known to the other side before', async () => {
		const {host, guest, sides, relay} = await connected();
		expect(guest.game.match.state).toMatchObject({names: ['Ada', 'Grace'], view: {rules: small}});
		const early: unknown[] = [];
		guest.afterSave = () => {
			const {game} = guest.files[0].record;
			if (game.view().phase !== 'over') early.push(game.view(0).fleets[0]);
		};
		for (const side of sides) side.play();
		await Promise.all(sides.map(async side => side.settles()));

		expect(new Set(early)).toEqual(new Set([undefined]));
		expect(host.game.fleetCheck).toEqual({
			isVerified: true,
			sentence: "Grace's fleet is verified.",
		});
		expect(guest.game.fleetCheck?.sentence).toBe("Ada's fleet is verified.");
		expect(outcome(guest.files[0])).toEqual({...outcome(host.files[0]), winner: 0});
		expect(sides.map(side => isClosed(side.files[0].network))).toEqual([true, true]);
		expect(Buffer.concat(relay.seen).toString('latin1')).not.toMatch(/Grace|commit/);
	});

	test('on the largest board, at full speed, trips no limit', async () => {
		const ships = Array.from({length: 200}, (_, index) => ({
			mark: String.fromCodePoint(0x1_f4_00 + index),
			size: 50,
			name: '"'.repeat(60),
		}));
		const config = {name: 'full', rows: 100, columns: 100, ships};
		const games: Rules[] = [
			{...small, config, turns: 'salvo'},
			{...small, config: {...config, ships: ships.slice(0, 20)}},
		];
		for (const rules of games) {
			const {sides} = await meet(rules);
			for (const side of sides) side.play();
			const [[ada], [grace]] = await finish(sides, 1);
			expect(ada.isVerified && grace.isVerified).toBe(true);
			expect(ada.shots[1]).toHaveLength(50 * rules.config.ships.length);
		}
	});

	test('a rematch starts when both want it, with new secrets and a file of its own', async () => {
		const {host, guest, sides} = await connected();
		for (const side of sides) side.play();
		await guest.settles();
		const {match} = host.game;
		guest.session.offerRematch();
		await host.session.until(() => host.game.offers.theirs);
		expect(host.game).toMatchObject({match, offers: {mine: false, theirs: true}});
		expect(isClosed(guest.files[0].network)).toBe(false);

		host.session.offerRematch();
		expect(host.game.match).not.toBe(match);
		await finish(sides, 2);
		for (const [first, second] of sides.map(side => side.files)) {
			expect(isClosed(first.network)).toBe(true);
			expect(second.network.salt).not.toBe(first.network.salt);
			expect(second.record.seed).not.toBe(first.record.seed);
		}
	});

	test.each([
		[false, 'letters'],
		[true, 'numbers'],
	])("has the host's labels, unless in line mode (%s)", async (isLineMode, labels) => {
		const guest = Object.assign(new Side(), {isLineMode});
		await guest.join(await new Side().host(small, 0, {labels: 'letters'})).reaches('connected');
		expect(guest.game.match.state.labels).toBe(labels);
	});

	test('leaving before the first shot ends the game on both sides, with no result', async () => {
		const {host, guest, sides} = await connected();
		for (const side of sides) move(side.game.match);
		await host.game.match.until(({view}) => view.phase === 'firing');
		await guest.session.leave();
		expect((await host.reaches('left')).sentence).toBe('Grace has left the game.');
		expect(sides.map(side => outcome(side.files[0]).winner)).toEqual([undefined, undefined]);
		expect(sides.map(side => side.resume())).toEqual([false, false]);
	});

	test.each([0, 1])('side %i may quit for now, and the other waits', async index => {
		const {sides} = await connected();
		await sides[index].session.close();
		expect((await sides[1 - index].reaches('lost')).sentence).toMatch(/has quit for now/);
		sides[1 - index].play();
		sides[index].resume();
		sides[index].play();
		const [ada, grace] = await finish(sides, 1);
		expect(ada).toEqual(grace);
	});
});

describe('chat', () => {
	const texts = (side: Side) => side.session.chat.state.history.map(({text}) => text);

	test('passes both ways, waits for a lost link, and lasts into a rematch', async () => {
		const {host, guest, sides, relay} = await connected();
		host.session.chat.send('good luck');
		await host.session.chat.until(({history}) => history.length === 1);
		relay.sever();
		await guest.reaches('lost');
		guest.session.chat.send('you too');
		for (const side of sides) side.play(2);
		await Promise.all(sides.map(async side => side.settlesGame(2)));
		for (const side of sides)
			await expect.poll(() => texts(side)).toEqual(['good luck', 'you too']);
	});

	test('at any speed holds up no move', async () => {
		const {sides} = await connected();
		for (const side of sides) {
			for (let count = 0; count < 1000; count++) side.session.chat.send('x'.repeat(100_000));
			side.play();
		}
		await Promise.all(sides.map(async side => side.settles()));
		for (const side of sides) expect(side.session.state.kind).toBe('connected');
	});

	test('is off while the peer is in line mode, and comes back with the screens', async () => {
		const {host, guest} = await connected();
		await guest.resumeIn('line mode');
		await host.session.until(({hasChat}) => !hasChat);
		await guest.resumeIn('screens');
		await host.session.until(({hasChat}) => hasChat);
		host.session.chat.send('welcome back');
		await expect.poll(() => texts(guest)).toEqual(['welcome back']);
	});
});

describe('a bad link', () => {
	test.each(['drop', 'tear', 'strand'] as const)(
		'loses nothing to a %s at any point',
		async how => {
			const {outcomes, records} = await undisturbed();
			expect(records).toBeGreaterThan(40);
			for (let at = 0; at < records; at++) {
				const {sides} = await meet(small, testTimings, relay => (relay.cut = {at, how}));
				for (const side of sides) side.play(2);
				expect(await finish(sides, 2), `record ${at}`).toEqual(outcomes);
			}
		},
	);

	test('may deliver one byte at a time', async () => {
		const {sides} = await meet(small, testTimings, relay => (relay.trickles = true));
		for (const side of sides) side.play(2);
		expect(await finish(sides, 2)).toEqual((await undisturbed()).outcomes);
	});

	test('is noticed by both when it goes silent, and comes back by itself', async () => {
		const {sides, relay} = await connected(small, {...testTimings, heartbeat: 50, silence: 600});
		relay.isDead = true;
		const lost = await Promise.all(sides.map(async side => side.reaches('lost')));
		expect(lost[0].sentence).toBe('The connection to Grace is lost. Reconnecting...');
		for (const side of sides) side.play();
		relay.isDead = false;
		const [ada, grace] = await finish(sides, 1);
		expect(ada).toEqual(grace);
	});
});

describe('a crash', () => {
	test.each([0, 1])('of side %i after any save loses nothing', async index => {
		const {outcomes, saves} = await undisturbed();
		expect(saves).toBeGreaterThan(20);
		for (let at = 1; at <= saves; at++) {
			const {sides, relay} = await meet();
			const crashed = sides[index];
			let recovered;
			crashed.afterSave = () => {
				if (crashed.saves !== at) return;
				relay.sever();
				recovered = crashed.crash().then(() => {
					if (crashed.files[1]?.network.accepted !== true && crashed.resume()) crashed.play(2);
				});
			};
			for (const side of sides) side.play(2);
			expect(await finish(sides, 2), `save ${at}`).toEqual(outcomes);
			await recovered;
		}
	});

	test('of a host that still waits leaves its invite good', async () => {
		const host = new Side();
		const invite = await host.host();
		const before = host.session.state;
		await host.crash();
		host.resume();
		expect(await host.reaches('listening')).toEqual(before);
		await new Side().join(invite).reaches('connected');
	});

	test('followed by an old copy of the save does not end the real game', async () => {
		const {host, guest, sides} = await connected();
		const [old] = guest.files;
		move(guest.game.match);
		await host.game.match.until(({view}) => view.ready[1]);
		await guest.crash();
		const newest = guest.files.splice(0, 1, old);
		guest.resume();
		expect((await guest.reaches('failed')).sentence).toMatch(/^Ada has moves of yours/);

		guest.files.splice(0, 1, ...newest);
		guest.resume();
		for (const side of sides) side.play();
		expect((await finish(sides, 1))[0][0].isVerified).toBe(true);
	});

	test('a save that has ended, or whose two records disagree, is refused', async () => {
		const {guest} = await connected();
		const [stored] = guest.files;
		const faultWith = (change: object) =>
			resumeSession(
				{...stored, network: {...stored.network, ...change}},
				{newSaver: () => stored.save},
			);
		expect(faultWith({ended: true})).toMatchObject({fault: expect.stringMatching(/has ended/)});
		for (const change of [{role: 'host'}, {token: undefined}, {commitment: '0'.repeat(64)}]) {
			expect(faultWith(change)).toMatchObject({fault: expect.stringMatching(/damaged/)});
		}
	});
});
