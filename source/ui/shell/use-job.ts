// Runs a job in the worker thread for a component, so that keys never wait for it.
import {useEffect, useState} from 'react';
import type {JobInput, JobName, JobResult} from '../jobs/jobs.js';
import {useServices} from './services.js';

type JobState<Name extends JobName> = {
	/** Missing while the job runs, or when there is none. */
	readonly result?: JobResult<Name>;
	/** From 0 to 1. */
	readonly progress: number;
};

/** Runs a job in the worker whenever its input is a new object, and cancels the one before. */
export function useJob<Name extends JobName>(
	name: Name,
	input: JobInput<Name> | undefined,
): JobState<Name> {
	const {run} = useServices();
	const [latest, setLatest] = useState<{input: JobInput<Name>; state: JobState<Name>}>();
	useEffect(() => {
		if (input === undefined) return undefined;
		return run(name, input, {
			onProgress: (done, total) => setLatest({input, state: {progress: done / total}}),
			onResult: result => setLatest({input, state: {result, progress: 1}}),
		});
	}, [run, name, input]);
	return latest && latest.input === input ? latest.state : {progress: 0};
}
