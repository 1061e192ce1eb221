// Places a level's fleet.
import type {Random} from '../common/random.js';
import {unwrap} from '../common/result.js';
import {Fleet} from '../engine/fleet.js';
import {completeAtRandom} from '../engine/random-layout.js';
import type {Rules} from '../engine/rules.js';
import type {Level} from './level.js';
import {noMemory, type Memory} from './expert/memory.js';
import {strategies} from './strategies.js';

/** A complete fleet, with every legal layout equally likely. */
export function uniformFleet(rules: Rules, random: Random): Fleet {
	return unwrap(completeAtRandom(Fleet.empty(rules), random));
}

/** A complete fleet, for any rules that are playable. Only a level that learns uses the memory. */
export function hideFleet(
	level: Level,
	rules: Rules,
	random: Random,
	memory: Memory = noMemory,
): Fleet {
	return strategies[level].hide(uniformFleet(rules, random), random, memory);
}
