// Easy, medium and hard must play the same game for a seed as version 1.0.0 did.
import {createHash} from 'node:crypto';
import {expect, test} from 'vitest';
import {Random} from '../../source/common/random.js';
import {hideFleet} from '../../source/computer/strategies.js';
import {sinkFleet} from './simulation.js';
import {fleetToJson, squareToJson} from '../../source/engine/json.js';
import {bundled, shooterOf} from './games.js';

/** A hash of ten games, in each of which a level hides a fleet and then sinks it. */
function hashGames(level, rules) {
	const games = Array.from({length: 10}, (_, seed) => {
		const fleet = hideFleet(level, rules, new Random(seed));
		const {shots} = sinkFleet(fleet, shooterOf(level, seed));
		return [fleetToJson(fleet), shots.map(shot => squareToJson(shot.square))];
	});
	return createHash('sha256').update(JSON.stringify(games)).digest('hex').slice(0, 12);
}

// The hashes came from the source of 1.0.0. Never update them.
test.each([
	['classic', {}, ['ac24bd6fcd21', '529a0c8a6cad', '47ac1a365d6d']],
	['classic', {announce: 'sunk'}, ['e0f4c80e7797', '529a0c8a6cad', '5534f8dc63f3']],
	['classic', {touching: false}, ['cd26e47a2226', 'd5d6e7264597', 'af558feaa9b8']],
	['classic', {turns: 'salvo', announce: 'sunk'}, ['60de5294fdbc', '787deef2babb', 'c108395379a7']],
	['quick', {turns: 'streak'}, ['f686db93ee29', '2ea43e34bfcf', 'd5195ec646c9']],
	['strait', {announce: 'sunk', touching: false}, ['308d0bef4358', 'b39d811673d5', '99ca76ac0e26']],
	['flotilla', {announce: 'sunk'}, ['f7fc3bac3660', '2b00a21ec9de', '3adb4f597faa']],
	['ocean', {turns: 'salvo'}, ['b7a6c75f996f', 'd6d6f06874ac', '8e236ba16070']],
])('%s with %j', (config, house, expected) => {
	const rules = bundled(config, house);
	expect(['easy', 'medium', 'hard'].map(level => hashGames(level, rules))).toEqual(expected);
});
