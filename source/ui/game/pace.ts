// Slows the computer and bots down for the screens, and keeps a level's search off the main thread.
import {setTimeout} from 'node:timers/promises';
import type {Level} from '../../computer/level.js';
import type {Contestant} from '../../match/contestant.js';
import type {LevelPlayer} from '../../match/level-player.js';
import type {Match} from '../../match/match.js';
import type {RunJob} from '../jobs/jobs.js';

/** Long enough to see one's own shot land before the reply. */
const pauseMilliseconds = 450;

/** The contestant, with each of its turns lasting at least the pause. */
export function paused(contestant: Contestant): Contestant {
	return {
		...contestant,
		async fire(side, signal) {
			const pause = setTimeout(pauseMilliseconds, undefined, {signal}).catch(() => undefined);
			const [reply] = await Promise.all([contestant.fire(side, signal), pause]);
			return reply;
		},
	};
}

/** Player 2's level, choosing its shots in the worker unless it is hurried. */
export function inWorker(player: LevelPlayer, level: Level, match: Match, run: RunJob): Contestant {
	return {
		...player,
		fireNow: player.fire,
		fire: async (_side, signal) =>
			new Promise(resolve => {
				const job = {level, input: match.firingInput(1, 'firing'), memory: match.memory};
				const cancel = run('aim', job, {
					onResult(reply) {
						signal.removeEventListener('abort', cancel);
						resolve(reply);
					},
				});
				signal.addEventListener('abort', cancel);
			}),
	};
}
