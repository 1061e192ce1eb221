// All that a face shows of a network session.
import type {NetworkRecord, FleetCheck} from '../../network/record.js';
import type {Match} from '../match.js';

/** The game on the table. A rematch brings a new `match`. */
export type SessionGame = {
	/** 1, and one more for each rematch. */
	readonly number: number;
	readonly match: Match;
	readonly peerName: string;
	/** It comes a moment after the last shot. */
	readonly fleetCheck: FleetCheck | undefined;
	/** Whether each side has verified the other's fleet, so that neither needs the other to stay. */
	readonly isSettled: boolean;
	/** Who has offered a rematch. It starts when both have. */
	readonly offers: NetworkRecord['offers'];
};

/** How things stand between the two programs. */
export type Status =
	| {readonly kind: 'connecting'; readonly sentence: string}
	/** `invites` has one whole command for each address. */
	| {readonly kind: 'listening'; readonly sentence: string; readonly invites: readonly string[]}
	| {readonly kind: 'connected'; readonly sentence: string}
	/** The link comes back by itself, and moves can be made meanwhile. */
	| {readonly kind: 'lost'; readonly sentence: string}
	/** Nothing follows these two. */
	| {readonly kind: 'left' | 'failed'; readonly sentence: string};

/** There is a table from the moment that the two players have met. */
export type SessionState = Status & {readonly game?: SessionGame | undefined};

/** Whether the session has stopped for good. */
export function hasStopped({kind}: Status): boolean {
	return kind === 'left' || kind === 'failed';
}
