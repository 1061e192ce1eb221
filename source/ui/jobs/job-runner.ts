// The one worker thread that all screens share. It starts with the first job.
import {Worker} from 'node:worker_threads';
import type {JobInput, JobName, JobResult, JobListener} from './jobs.js';
import type {JobRequest, JobReply} from './worker.js';

type QueuedJob = {readonly request: JobRequest; onReply: ((reply: JobReply) => void) | undefined};

/** A cancelled job that ends within this time is cheaper to wait for than a new thread. */
const graceMilliseconds = 150;

/** Runs jobs one after another. An error in the thread is a bug, and ends the program as any other. */
export class JobRunner {
	readonly #entry: URL;
	#worker: Worker | undefined;
	#running: QueuedJob | undefined;
	readonly #waiting: QueuedJob[] = [];

	/** `entry` is the built `worker.ts`. */
	constructor(entry: URL) {
		this.#entry = entry;
	}

	/** Starts a job, and gives the function that cancels it. */
	run<Name extends JobName>(
		name: Name,
		input: JobInput<Name>,
		listener: JobListener<Name>,
	): () => void {
		const job: QueuedJob = {
			request: {name, input},
			onReply(reply) {
				if (reply.kind === 'progress') listener.onProgress?.(reply.done, reply.total);
				else listener.onResult(reply.result as JobResult<Name>);
			},
		};
		this.#waiting.push(job);
		this.#startNext();
		return () => this.#cancel(job);
	}

	/** Cancels a job. Jobs are synchronous, so the only way to stop a running one is to end its thread. */
	#cancel(job: QueuedJob): void {
		job.onReply = undefined;
		if (job !== this.#running) return;
		setTimeout(() => {
			if (job !== this.#running) return;
			void this.#worker?.removeAllListeners('message').terminate();
			this.#worker = undefined;
			this.#running = undefined;
			this.#startNext();
		}, graceMilliseconds).unref();
	}

	/** Sends the first job that is still wanted, if the thread is free. */
	#startNext(): void {
		while (!this.#running && this.#waiting.length > 0) {
			const job = this.#waiting.shift();
			if (!job?.onReply) continue;
			this.#running = job;
			this.#worker ??= this.#spawn();
			this.#worker.postMessage(job.request);
		}
	}

	/** A thread that does not keep the program alive. */
	#spawn(): Worker {
		const worker = new Worker(this.#entry);
		worker.on('message', (reply: JobReply) => {
			const job = this.#running;
			if (reply.kind === 'result') this.#running = undefined;
			job?.onReply?.(reply);
			this.#startNext();
		});
		worker.unref();
		return worker;
	}
}
