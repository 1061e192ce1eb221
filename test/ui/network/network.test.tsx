// The screens of a network game, against a guest or a host in this process.
import {expect, onTestFinished, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {GuestSession} from '../../../source/match/remote/guest.js';
import {parseInvite} from '../../../source/network/invite.js';
import {fleetAt, rulesFor, square} from '../../engine/samples.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';
import {hosted} from './hosted.js';

test('a bad invite is explained in place', async () => {
	const app = await open({name: 'invite'});
	await app.type('127.0.0.1:7411/short', keys.enter);
	expect(app.screen).toMatchSnapshot();
});

test('the host sees the invite, what the guest is doing, and the check of its fleet', async () => {
	const rules = rulesFor(3, 3, [1]);
	const app = await open({
		name: 'names',
		plan: {rules, opponent: {kind: 'guest', bind: '127.0.0.1', port: 0}},
	});
	await app.type('Ada\r');
	await app.sees('battleship-tui join');
	const invite = unwrap(parseInvite(/battleship-tui join \S+/.exec(app.screen)?.[0] ?? ''));
	const steady = app.screen
		.replace(invite.code, 'C'.repeat(32))
		.replaceAll(String(invite.port), 'PPPPP');
	expect(steady).toMatchSnapshot('invite');
	expect(app.mouse.isWanted).toBe(false);

	const guest = new GuestSession({invite, name: 'Grace', seed: 1}, {newSaver: () => () => {}});
	onTestFinished(async () => guest.close());
	await app.sees('Grace is placing');
	await app.type('\r\r', '1 1\r');
	expect(app.screen).toContain('Wait for Grace.');
	await app.type(keys.up);
	expect(app.screen).toMatchSnapshot('waiting');

	const {game} = await guest.until(state => state.game !== undefined);
	game?.match.apply({kind: 'placed', player: 1, fleet: fleetAt(rules, '2 2 h')});
	await app.sees("Ada's turn");
	await app.type('1 1\r');
	await app.sees('Ada missed.');
	game?.match.apply({kind: 'fired', player: 1, squares: [square('0 0')]});
	await app.sees("Grace's fleet is verified");
});

test('game over shows the offer of a rematch, in which the guest fires first', async () => {
	const {app, guest, guestPlaces, guestFires} = await hosted({rules: rulesFor(3, 3, [1])});
	guestPlaces();
	await app.type('\r\r');
	await app.sees("Ada's turn");
	await app.type('b2\r');
	await guestFires('0 0');
	await app.sees("Grace's fleet is verified");
	guest.chat.send('Good game. Again?');
	guest.offerRematch();
	await app.sees('Again?');
	await app.sees('offers a rematch');
	expect(app.screen).toMatchSnapshot('game over');

	await app.type('r');
	await guest.until(({game}) => game?.number === 2);
	guestPlaces();
	await app.type('\r\r');
	await app.sees('Waiting for Grace to fire');
	expect(app.screen).toMatchSnapshot('rematch');
});

test('an invite that nobody took up leaves no save', async () => {
	const opponent = {kind: 'guest', bind: '127.0.0.1', port: 0} as const;
	const app = await open({name: 'names', plan: {rules: rulesFor(3, 3, [1]), opponent}});
	await app.type(keys.enter);
	await app.sees('battleship-tui join');
	expect([...app.saves.entries('all')]).toHaveLength(1);
	await app.type(keys.escape);
	await expect.poll(() => [...app.saves.entries('all')]).toEqual([]);
});

test('Esc asks how to leave, and a second Esc pauses', async () => {
	const {app, guest} = await hosted();
	await app.type('x', keys.escape);
	expect(app.screen).toMatch(/Leave the game\? +esc pause +x leave for good +n stay/);
	await app.type('n');
	expect(app.screen).not.toContain('Leave the game?');
	await app.type(keys.escape, keys.escape);
	expect((await guest.until(({kind}) => kind !== 'connected')).sentence).toMatch(/quit for now/);
});

test('Esc and x leave for good', async () => {
	const {app, guest} = await hosted();
	await app.type(keys.escape, 'x');
	expect((await guest.until(({kind}) => kind !== 'connected')).kind).toBe('left');
	expect(app.exitMessage).toBeUndefined();
});

test('after the first shot, Esc and x resign, and both fleets are shown', async () => {
	const {app, guest, guestPlaces} = await hosted();
	guestPlaces();
	await app.type('\r\r');
	await app.sees("Ada's turn");
	await app.type('b2\r', keys.escape);
	expect(app.screen).toContain('x resign');
	await app.type('x');
	await app.sees("Grace's fleet is verified");
	expect(app.screen).toMatch(/Grace won! +Ada resigned\./);
	expect(guest.state.game?.match.state.view.winner).toBe(1);
});

test('pausing and quitting warn of chat that is still waiting', async () => {
	const {app, guest} = await hosted();
	await guest.close();
	await app.sees('quit for now');
	await app.type('/', 'back soon?', keys.enter, keys.escape);
	expect(app.screen).toContain('Leaving drops 1 unsent message.');
	await app.type('n', 'q');
	expect(app.screen).toContain('Leaving drops 1 unsent message. Quit anyway?');
	expect(app.exitMessage).toBe('Leaving dropped 1 unsent message.');
});

test('a resignation that the peer has not heard is kept to resume, until x', async () => {
	const {app, guest, guestPlaces} = await hosted();
	guestPlaces();
	await app.type('\r\r');
	await app.sees("Ada's turn");
	await guest.close();
	await app.sees('quit for now');
	await app.type('!', 'y');
	expect(app.screen).toMatch(/Grace learns that you resigned[^]*x leave for good/);
	expect(app.exitMessage).toContain('battleship-tui resume');
	await app.type('x');
	await app.sees('Play the computer');
	expect(app.screen).not.toContain('Continue');
});

test('once the peer has left, quitting says nothing of resuming', async () => {
	const {app, guest} = await hosted();
	await app.type(keys.enter);
	expect(app.exitMessage).toContain('resume');
	await guest.leave();
	await app.sees('Grace has left');
	expect(app.exitMessage).toBeUndefined();
});

test.each([
	[true, 2],
	[false, 0],
])('with the bell set to %s, two turns ring it %i times', async (bell, rings) => {
	const rules = {...rulesFor(3, 3, [2]), turns: 'streak'} as const;
	const {app, guestPlaces, guestFires} = await hosted({rules, settings: {bell}});
	await app.type('\r\r');
	guestPlaces();
	await app.sees("Ada's turn");
	await app.type('2 0\r');
	await app.sees("Ada hit Grace's");
	await app.type('0 2\r');
	await guestFires('1 1');
	await app.sees('Grace missed');
	expect(app.bells).toBe(rings);
});
