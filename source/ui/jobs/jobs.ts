// The jobs that run in the worker thread, by name. Inputs and results are plain data, since they cross threads.
import {Random} from '../../common/random.js';
import {ok, unwrap, type Result} from '../../common/result.js';
import type {Square} from '../../common/square.js';
import {advise, type CoachAdvice, type HeatMap} from '../../computer/coach/coach.js';
import type {Memory} from '../../computer/expert/memory.js';
import type {Level} from '../../computer/level.js';
import {
	reviewGame,
	reviewHeatMap,
	type Review,
	type ReviewInput,
} from '../../computer/review/review.js';
import {boardOf} from '../../engine/board.js';
import {Fleet} from '../../engine/fleet.js';
import {fleetToJson, type FleetJson} from '../../engine/json.js';
import {checkPlayable} from '../../engine/playable.js';
import {completeAtRandom} from '../../engine/random-layout.js';
import type {Rules} from '../../engine/rules.js';
import type {Reply} from '../../match/contestant.js';
import {huntBy, levelPlayer} from '../../match/level-player.js';
import type {FiringInput} from '../../match/match.js';
import {puzzleJobs} from './puzzle-jobs.js';

/** Reports a job's progress. */
type Report = (done: number, total: number) => void;

const jobs = {
	aim({level, input, memory}: {level: Level; input: FiringInput; memory: Memory}): Reply<Square[]> {
		const player = levelPlayer(level, () => new Random(input.seed), memory);
		return player.fire({enemyBoard: boardOf(input), shotsDue: input.count});
	},
	advise: (input: FiringInput): CoachAdvice =>
		advise(boardOf(input), input.count, new Random(input.seed)),
	review: (input: ReviewInput, report: Report): Review => reviewGame(input, huntBy, report),
	heat: (input: Omit<FiringInput, 'count'>): HeatMap => reviewHeatMap(boardOf(input), input.seed),
	...puzzleJobs,
	exampleLayout,
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export type JobListener<Name extends JobName> = {
	readonly onProgress?: Report;
	readonly onResult: (result: JobResult<Name>) => void;
};

/** Starts a job, and gives the function that cancels it. A cancelled job's listener is not called again. */
export type RunJob = <Name extends JobName>(
	name: Name,
	input: JobInput<Name>,
	listener: JobListener<Name>,
) => () => void;

/** Runs a job synchronously, in this thread. */
export function doJob<Name extends JobName>(
	name: Name,
	input: JobInput<Name>,
	report: Report,
): JobResult<Name> {
	const table: {[Each in JobName]: (input: JobInput<Each>, report: Report) => JobResult<Each>} =
		jobs;
	return table[name](input, report);
}

/** One layout of the fleet, always the same for the same rules, or a clause that says why there is none. */
function exampleLayout(rules: Rules): Result<FleetJson, string> {
	const playable = checkPlayable(rules);
	if (!playable.ok) return playable;
	return ok(fleetToJson(unwrap(completeAtRandom(Fleet.empty(rules), new Random(1)))));
}
