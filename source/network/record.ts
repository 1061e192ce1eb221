// What a save needs, beyond the game itself, to rejoin a network game.
import * as v from 'valibot';
import {countSchema, shownText, wholeNumber} from '../common/schema.js';
import type {Place} from './invite.js';
import {digestSchema, secretSchema} from './secret.js';

/** The result of checking the peer's revealed fleet. */
export type FleetCheck = {readonly isVerified: boolean; readonly sentence: string};

/** The place is the host's. For the host itself, the address `::` or `0.0.0.0` is every interface. */
export type NetworkRecord = Place & {
	readonly role: 'host' | 'guest';
	readonly code: string;
	/** Identifies the guest when it reconnects. A host has none until a guest has joined. */
	readonly token?: string | undefined;
	/** 1, and one more for each rematch. */
	readonly game: number;
	/** The salt of this side's commitment. */
	readonly salt: string;
	/** The other side's commitment to its fleet. */
	readonly commitment?: string | undefined;
	/** How many of the other side's moves crossed a resignation on the way, and were not played. */
	readonly crossed?: number | undefined;
	readonly verdict?: FleetCheck | undefined;
	/** Whether the other side has said that it verified this side's fleet. */
	readonly accepted: boolean;
	/** Who has offered a rematch. */
	readonly offers: {readonly mine: boolean; readonly theirs: boolean};
	/** Whether every offer so far asks for the other player to fire first in the rematch. */
	readonly alternate?: boolean | undefined;
	/** Whether someone left or broke the rules, or a rematch took this game's place. */
	readonly ended: boolean;
};

const commonEntries = {
	role: v.picklist(['host', 'guest']),
	code: secretSchema,
	token: v.optional(secretSchema),
	game: wholeNumber(1, Number.MAX_SAFE_INTEGER),
	salt: secretSchema,
	commitment: v.optional(digestSchema),
	crossed: v.optional(countSchema),
	verdict: v.optional(v.object({isVerified: v.boolean(), sentence: shownText(1000)})),
	accepted: v.boolean(),
	offers: v.object({mine: v.boolean(), theirs: v.boolean()}),
	alternate: v.optional(v.boolean()),
	ended: v.boolean(),
};

export const networkRecordSchema: v.GenericSchema<NetworkRecord> = v.lazy(input =>
	v.is(v.object({internet: v.literal(true)}), input)
		? v.object({...commonEntries, internet: v.literal(true)})
		: v.object({
				...commonEntries,
				address: v.pipe(shownText(253), v.nonEmpty()),
				port: wholeNumber(1, 65_535),
			}),
);

/** Whether each side has verified the other's fleet, and this side knows it. */
export function isSettled({verdict, accepted}: NetworkRecord): boolean {
	return verdict !== undefined && accepted;
}

/** Whether the game cannot be resumed. One with our rematch offer can: the peer may have accepted. */
export function isClosed(record: NetworkRecord): boolean {
	return record.ended || (isSettled(record) && !record.offers.mine);
}
