// The worker's jobs for setting up a game.
import {Random} from '../../common/random.js';
import {ok, unwrap, type Result} from '../../common/result.js';
import {Fleet} from '../../engine/fleet.js';
import {fleetToJson, type FleetJson} from '../../engine/json.js';
import {checkPlayable} from '../../engine/playable.js';
import {completeAtRandom} from '../../engine/random-layout.js';
import type {Rules} from '../../engine/rules.js';

/** One layout of the fleet, always the same for the same rules, or a clause that says why there is none. */
function exampleLayout(rules: Rules): Result<FleetJson, string> {
	const playable = checkPlayable(rules);
	if (!playable.ok) return playable;
	return ok(fleetToJson(unwrap(completeAtRandom(Fleet.empty(rules), new Random(1)))));
}

export const setupJobs = {exampleLayout};
