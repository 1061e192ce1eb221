// The state of a network session, as the full-screen app and line mode see it.
import {isSettled, type FleetCheck, type NetworkRecord} from '../../network/record.js';
import {privacyNote, stepSentences} from '../../network/sentences.js';
import type {Step} from '../../network/transport.js';
import type {Match} from '../match.js';
import type {RemoteGame} from './game.js';

/** The current game. A rematch has a new `match`. */
export type SessionGame = {
	/** 1, and one more for each rematch. */
	readonly number: number;
	readonly match: Match;
	readonly peerName: string;
	/** The check of the peer's fleet, available shortly after the last shot. */
	readonly fleetCheck: FleetCheck | undefined;
	/** Whether each side has verified the other's fleet, so that neither needs the other to stay. */
	readonly isSettled: boolean;
	/** Whether this side gave the game up. */
	readonly hasResigned: boolean;
	/** Who has offered a rematch. It starts when both have. */
	readonly offers: NetworkRecord['offers'];
};

/** The state of the connection. */
export type Status =
	/** `note` stays in sight while the sentence changes. */
	| {readonly kind: 'connecting'; readonly sentence: string; readonly note?: string}
	/** `invites` has one whole command for each address. */
	| {
			readonly kind: 'listening';
			readonly sentence: string;
			readonly invites: readonly string[];
			readonly advice: readonly [string, string];
	  }
	| {readonly kind: 'connected'; readonly sentence: string}
	/** The link comes back by itself, and moves can be made meanwhile. */
	| {readonly kind: 'lost'; readonly sentence: string}
	/** These two are final. */
	| {readonly kind: 'left' | 'failed'; readonly sentence: string};

export type SessionState = Status & {
	/** Set once the guest has joined. */
	readonly game?: SessionGame | undefined;
	/** Whether both sides have chat. Until the first connection, whether this side has. */
	readonly hasChat: boolean;
};

/** The part of a game that the user interface may see. There is none until the guest has joined. */
export function sessionGameOf({
	match,
	peerName,
	network,
	hasResigned,
}: RemoteGame): SessionGame | undefined {
	const {token, game, verdict, offers} = network;
	if (token === undefined) return undefined;
	return {
		number: game,
		match,
		peerName,
		fleetCheck: verdict,
		offers,
		hasResigned,
		isSettled: isSettled(network),
	};
}

/** The status while a connection through the public network is at this step. */
export function statusAt(step: Step): Status {
	return {kind: 'connecting', sentence: stepSentences[step], note: privacyNote};
}

/** Whether the session has stopped for good. */
export function hasStopped({kind}: Status): boolean {
	return kind === 'left' || kind === 'failed';
}
