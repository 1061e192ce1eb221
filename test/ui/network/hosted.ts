// The app as the host of a game, against a guest in this process.
import {assert, onTestFinished} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {GuestSession} from '../../../source/match/remote/guest.js';
import {HostSession} from '../../../source/match/remote/host.js';
import type {Session} from '../../../source/match/remote/session.js';
import {parseInvite} from '../../../source/network/invite.js';
import {fleetAt, rulesFor, square} from '../../engine/samples.js';
import {testTimings} from '../../match/remote/sides.js';
import {loopback, Relay} from '../../network/relay.js';
import {open} from '../harness.js';

type Options = Parameters<typeof open>[1] & {isGuestInLineMode?: boolean; rules?: typeof tiny};

const tiny = rulesFor(3, 3, [2]);

function matchOf({state}: Session) {
	assert(state.game);
	return state.game.match;
}

/** Ada is at her first ship. Grace's moves are the test's to make. */
export async function hosted({isGuestInLineMode = false, rules = tiny, ...options}: Options = {}) {
	const sessionOptions = {newSaver: () => () => {}, timings: testTimings};
	const hosting = {
		rules,
		name: 'Ada',
		seed: 1,
		labels: 'letters',
		bind: loopback,
		port: 0,
	} as const;
	const session = new HostSession(hosting, sessionOptions);
	const listening = await session.until(({kind}) => kind !== 'connecting');
	assert(listening.kind === 'listening');
	const invite = unwrap(parseInvite(listening.invites[0]));
	const relay = await Relay.to(invite.port);
	const guest = new GuestSession(
		{invite: {...invite, port: relay.port}, name: 'Grace', seed: 2},
		{...sessionOptions, isLineMode: isGuestInLineMode},
	);
	onTestFinished(async () => guest.close());
	await guest.until(({kind}) => kind === 'connected');
	const files = {savePath: () => '/saves/game.json', release() {}, discard() {}};
	const app = await open({name: 'network', session, ...files}, options);
	return {
		app,
		session,
		guest,
		relay,
		match: matchOf(session),
		guestPlaces() {
			unwrap(matchOf(guest).apply({kind: 'placed', player: 1, fleet: fleetAt(rules, '2 0 h')}));
		},
		async guestFires(at: string) {
			await matchOf(guest).until(({view}) => view.phase === 'firing' && view.turn === 1);
			unwrap(matchOf(guest).apply({kind: 'fired', player: 1, squares: [square(at)]}));
		},
		/** What the guest has been sent in the chat. */
		guestChat: () => guest.chat.state.history.filter(({isMine}) => !isMine).map(({text}) => text),
	};
}
