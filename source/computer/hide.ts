// How each level places its fleet.
import {Fleet} from '../engine/fleet.js';
import {completeAtRandom} from '../engine/random-layout.js';
import type {Random} from '../engine/random.js';
import {unwrap} from '../engine/result.js';
import type {Rules} from '../engine/rules.js';
import type {Level} from './level.js';

/** A complete fleet, for any rules that are playable. */
export function hideFleet(_level: Level, rules: Rules, random: Random): Fleet {
	return unwrap(completeAtRandom(Fleet.empty(rules), random));
}
