// Expert's prior over the enemy's ships.
import type {Rules} from '../../engine/rules.js';
import type {Prior} from '../border-prior.js';
import type {Evidence} from '../evidence.js';
import {memoryFor, type Memory} from '../memory.js';

/** Favours the positions that the enemy has used before. */
export function learnedPrior({groups}: Evidence, {config}: Rules, memory: Memory): Prior {
	const {games, sizes} = memoryFor(memory, config);
	return {
		weightsOf(group, candidates) {
			const used = games.flatMap(game =>
				game.enemyShips.filter((_, ship) => sizes[ship] === groups[group].size),
			);
			return candidates.map(candidate => 0.02 + used.filter(past => past === candidate).length);
		},
	};
}
