// The state of a network session, as the full-screen app and line mode see it.
import type {NetworkRecord, FleetCheck} from '../../network/record.js';
import type {Match} from '../match.js';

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
	/** Who has offered a rematch. It starts when both have. */
	readonly offers: NetworkRecord['offers'];
};

/** The state of the connection. */
export type Status =
	| {readonly kind: 'connecting'; readonly sentence: string}
	/** `invites` has one whole command for each address. */
	| {readonly kind: 'listening'; readonly sentence: string; readonly invites: readonly string[]}
	| {readonly kind: 'connected'; readonly sentence: string}
	/** The link comes back by itself, and moves can be made meanwhile. */
	| {readonly kind: 'lost'; readonly sentence: string}
	/** These two are final. */
	| {readonly kind: 'left' | 'failed'; readonly sentence: string};

/** `game` is set once the guest has joined. */
export type SessionState = Status & {readonly game?: SessionGame | undefined};

/** Whether the session has stopped for good. */
export function hasStopped({kind}: Status): boolean {
	return kind === 'left' || kind === 'failed';
}
