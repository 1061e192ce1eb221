// The worker thread's entry: does each job that it is sent, in turn.
import {parentPort} from 'node:worker_threads';
import {doJob, type JobInput, type JobName} from './jobs.js';

export type JobRequest = {readonly name: JobName; readonly input: JobInput<JobName>};

export type JobReply =
	| {readonly kind: 'progress'; readonly done: number; readonly total: number}
	| {readonly kind: 'result'; readonly result: unknown};

/** Each report costs a frame, so they are spaced out. */
const reportMilliseconds = 100;

/** Sends one message to the screens. */
function reply(message: JobReply): void {
	parentPort?.postMessage(message);
}

/** Waits for jobs. */
function main(): void {
	parentPort?.on('message', ({name, input}: JobRequest) => {
		let reportedAt = performance.now();
		const result = doJob(name, input, (done, total) => {
			if (performance.now() - reportedAt < reportMilliseconds) return;
			reportedAt = performance.now();
			reply({kind: 'progress', done, total});
		});
		reply({kind: 'result', result});
	});
}

main();
