// The worker thread: jobs run in turn, and a cancelled one really stops.
import {once} from 'node:events';
import process from 'node:process';
import type {Worker} from 'node:worker_threads';
import {expect, onTestFinished, test, vi} from 'vitest';
import {JobRunner} from '../../../source/ui/jobs/job-runner.js';

/** A worker that reports progress, and then gives a job's input back or, for `endless`, never returns. */
const entry = new URL(
	`data:text/javascript,${encodeURIComponent(`
		import {parentPort} from 'node:worker_threads';
		parentPort.on('message', ({input}) => {
			parentPort.postMessage({kind: 'progress', done: 1, total: 2});
			while (input === 'endless');
			parentPort.postMessage({kind: 'result', result: input});
		});
	`)}`,
);

/** A runner, and the threads that it starts. */
function start() {
	const runner = new JobRunner(entry);
	const threads: Worker[] = [];
	const note = (thread: Worker) => threads.push(thread);
	process.on('worker', note);
	onTestFinished(async () => {
		process.off('worker', note);
		await Promise.all(threads.map(async thread => thread.terminate()));
	});
	function run(input: string) {
		const listener = {onProgress: vi.fn(), onResult: vi.fn()};
		return {...listener, cancel: runner.run('rate', input as never, listener)};
	}
	return {run, threads};
}

test('jobs share one thread, and one that is cancelled while it waits is never started', async () => {
	const {run, threads} = start();
	const [first, skipped, last] = [run('first'), run('endless'), run('last')];
	skipped.cancel();
	await expect.poll(() => last.onResult.mock.calls).toEqual([['last']]);
	expect(first.onResult.mock.calls).toEqual([['first']]);
	expect(skipped.onProgress).not.toHaveBeenCalled();
	expect(threads).toHaveLength(1);
});

test('cancelling a running job ends its thread, and the next job gets a new one', async () => {
	const {run, threads} = start();
	const [endless, next] = [run('endless'), run('next')];
	await expect.poll(() => endless.onProgress.mock.calls).toEqual([[1, 2]]);
	const exited = once(threads[0], 'exit');
	endless.cancel();
	await exited;
	await expect.poll(() => next.onResult.mock.calls).toEqual([['next']]);
	expect(endless.onResult).not.toHaveBeenCalled();
	expect(threads).toHaveLength(2);
});
