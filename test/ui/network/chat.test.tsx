// Chat on the screens of a network game.
import {expect, test} from 'vitest';
import {rulesFor} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {hosted} from './hosted.js';

test('keys in the field are text, and its Enter places no ship', async () => {
	const {app, match, guestChat} = await hosted();
	await app.type('/', 'qa? x/B2', keys.enter);
	await expect.poll(guestChat).toEqual(['qa? x/B2']);
	expect(match.state.draft.placements).toEqual([]);
	await app.type(keys.enter);
	expect(match.state.draft.placements).toHaveLength(1);
});

test('a draft survives Esc, the end of the game and a rematch', async () => {
	const {app, guest, guestPlaces, guestFires, guestChat} = await hosted();
	guestPlaces();
	await app.type('\r\r');
	await app.sees("Ada's turn");
	await app.type('b2\r', '/', 'one ', keys.escape);
	expect(app.screen).not.toContain('leave for good');
	await guestFires('0 0');
	await app.sees("Grace hit Ada's");
	await app.type('b3\r', '/', 'two ');
	await guestFires('0 1');
	await app.sees("Grace's fleet is verified");
	await app.type('three ', keys.escape, 'r', '/');
	guest.offerRematch();
	await app.sees('Ada, place your');
	await app.type('four', keys.enter);
	await expect.poll(guestChat).toEqual(['one two three four']);
});

test('a paste is one message, cut at the limit', async () => {
	const {app, match, guestChat} = await hosted();
	await app.type('/');
	await app.paste(`a\n\u001B[31m${'b\n'.repeat(50_000)}`);
	expect(app.screen).toContain('200/200');
	await app.type(keys.enter);
	await expect.poll(guestChat).toEqual([`a ?[31m${'b '.repeat(96)}b`]);
	expect(match.state.draft.placements).toEqual([]);
});

test('a message over the rate stays in the field, with the reason', async () => {
	const {app, session} = await hosted();
	await app.type('/six');
	for (const text of '12345') session.chat.send(text);
	await app.type(keys.enter);
	expect(app.screen).toMatch(/Too fast: 5 messages in 5 seconds[^]*❯ six/);
});

test('a message typed while the link is down is sent when it is back', async () => {
	const {app, relay, guestChat} = await hosted();
	relay.isRefusing = true;
	relay.sever();
	await app.sees('is lost');
	await app.type('/still there?\r');
	expect(app.screen).toContain('You (waiting): still there?');
	relay.isRefusing = false;
	await app.sees('You: still there?');
	await expect.poll(guestChat).toEqual(['still there?']);
});

test('a peer with no chat is named, and what is typed for it plays no move', async () => {
	const {app, match} = await hosted({isGuestInLineMode: true});
	expect(app.screen).toContain('Grace has no chat.');
	await app.type('/', 'a');
	expect(app.screen).toContain('line mode, or runs an older version');
	await app.type(keys.enter);
	expect(match.state.draft.placements).toEqual([]);
});

test('the last messages stay in sight when the peer leaves', async () => {
	const {app, guest} = await hosted();
	guest.chat.send('Dinner! 晩ご飯 \u001B[2J');
	await app.type('/', 'wait');
	await guest.leave();
	await app.sees('Grace has left');
	expect(app.screen).toMatchSnapshot();
});

test('the history shows long messages whole in the smallest window, and scrolls', async () => {
	const {app, guest} = await hosted({columns: 40, rows: 16});
	guest.chat.send(`first ${'word '.repeat(36)}end`);
	guest.chat.send(`${'長'.repeat(198)}終`);
	await app.sees('長');
	await app.type('/', keys.up);
	expect(app.screen).toMatchSnapshot();
	await app.type(keys.up.repeat(20));
	expect(app.screen).toContain('Grace: first word');
	await app.type(keys.escape);
	expect(app.screen).toContain('Ada, place your');
});

test.each([
	{columns: 80, rows: 24},
	{columns: 140, rows: 40},
	{columns: 50, rows: 18},
])('a message moves no board at %o', async window => {
	const rules = rulesFor(10, 10, [2]);
	const rowsOf = (screen: string) => screen.split('\n').map(line => line.indexOf('·'));
	for (const isFiring of [false, true]) {
		const {app, guestPlaces} = await hosted({...window, rules});
		if (isFiring) {
			guestPlaces();
			await app.type('\r\r');
			await app.sees("Ada's turn");
		}
		const before = rowsOf(app.screen);
		await app.type('/', 'good luck '.repeat(12), keys.enter);
		await app.sees('You: good luck');
		expect(rowsOf(app.screen)).toEqual(before);
	}
});
