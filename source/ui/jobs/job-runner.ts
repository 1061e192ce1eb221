// The one worker thread that all screens share. It starts with the first job.
import {Worker} from 'node:worker_threads';
import type {JobInput, JobName, JobResult, Watcher} from './jobs.js';
import type {Order, Reply} from './worker.js';

type Ticket = {readonly order: Order; hear: ((reply: Reply) => void) | undefined};

/** A cancelled job that ends within this time is cheaper to wait for than a new thread. */
const graceMilliseconds = 150;

/** Runs jobs one after another. An error in the thread is a bug, and ends the program as any other. */
export class Workshop {
	#worker: Worker | undefined;
	#running: Ticket | undefined;
	readonly #waiting: Ticket[] = [];

	/** Starts a job, and gives the function that cancels it. */
	run<Name extends JobName>(name: Name, input: JobInput<Name>, watcher: Watcher<Name>): () => void {
		const ticket: Ticket = {
			order: {name, input},
			hear(reply) {
				if (reply.kind === 'progress') watcher.onProgress?.(reply.done, reply.total);
				else watcher.onResult(reply.result as JobResult<Name>);
			},
		};
		this.#waiting.push(ticket);
		this.#startNext();
		return () => this.#cancel(ticket);
	}

	/** A search never looks up from its work, so the only way to stop it is to end its thread. */
	#cancel(ticket: Ticket): void {
		ticket.hear = undefined;
		if (ticket !== this.#running) return;
		setTimeout(() => {
			if (ticket !== this.#running) return;
			void this.#worker?.removeAllListeners('message').terminate();
			this.#worker = undefined;
			this.#running = undefined;
			this.#startNext();
		}, graceMilliseconds).unref();
	}

	/** Sends the first job that is still wanted, if the thread is free. */
	#startNext(): void {
		while (!this.#running && this.#waiting.length > 0) {
			const ticket = this.#waiting.shift();
			if (!ticket?.hear) continue;
			this.#running = ticket;
			this.#worker ??= this.#spawn();
			this.#worker.postMessage(ticket.order);
		}
	}

	/** A thread that does not keep the program alive. The build puts its entry beside this code. */
	#spawn(): Worker {
		const worker = new Worker(new URL('worker.js', import.meta.url));
		worker.on('message', (reply: Reply) => {
			const ticket = this.#running;
			if (reply.kind === 'result') this.#running = undefined;
			ticket?.hear?.(reply);
			this.#startNext();
		});
		worker.unref();
		return worker;
	}
}
