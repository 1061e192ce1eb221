// Codes, tokens and salts: 128 bits from the system's random source, written in hex.
import {randomBytes, timingSafeEqual} from 'node:crypto';
import * as v from 'valibot';

export const secretSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/, 'should be 32 hex digits'));

/** A SHA-256 hash. */
export const digestSchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/, 'should be 64 hex digits'));

/** A random secret, independent of the game's seed. */
export function newSecret(): string {
	return randomBytes(16).toString('hex');
}

/** Compares two secrets in constant time. */
export function isSameSecret(one: string, other: string): boolean {
	return timingSafeEqual(Buffer.from(one, 'hex'), Buffer.from(other, 'hex'));
}
