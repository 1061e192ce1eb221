// The state of the puzzle being played: its moves, hints and time, each saved before it is shown.
import {Observable} from '../../common/observable.js';
import type {Attempt} from '../../solitaire/attempt.js';
import {isSolved} from '../../solitaire/progress.js';
import type {SaveFile} from '../../storage/save-file.js';
import {puzzleText, type SavedPuzzle} from '../../storage/saved-puzzle.js';
import type {Services} from '../shell/services.js';
import {checkMessage, hintMessage, plainMessage, type Message} from './message.js';

export type OpenPuzzleState = {
	readonly save: SavedPuzzle;
	readonly isFinished: boolean;
	readonly message: Message | undefined;
	/** Whether the worker is looking for a hint or for mistakes. */
	readonly isSearching: boolean;
};

/** Presses of the hint key that come while the worker thinks are owed, and any other move drops them. */
export class OpenPuzzle extends Observable<OpenPuzzleState> {
	readonly #file: SaveFile;
	readonly #services: Pick<Services, 'run' | 'now'>;
	#countedUntil: number;
	#queuedPresses = 0;
	#cancel: (() => void) | undefined;

	constructor(save: SavedPuzzle, file: SaveFile, services: Pick<Services, 'run' | 'now'>) {
		super({save, isFinished: isSolved(save.attempt), message: undefined, isSearching: false});
		this.#file = file;
		this.#services = services;
		this.#countedUntil = services.now().getTime();
	}

	/** Goes on to another attempt, or says `otherwise` if it is the same one. */
	play(attempt: Attempt, otherwise?: string): void {
		if (this.state.isFinished) return;
		if (attempt === this.state.save.attempt) {
			this.showText(otherwise);
			return;
		}
		this.#cancelJob();
		this.#save({attempt}, undefined);
	}

	/** Shows some words, or none, in place of any hint. */
	showText(text?: string): void {
		this.#cancelJob();
		this.#show(text === undefined ? undefined : plainMessage(text));
	}

	/** Shows the next stage of the hint, as soon as there is one. */
	hint(): void {
		this.#queuedPresses++;
		if (!this.state.isSearching) this.#runQueuedPresses();
	}

	/** Looks for mistakes. Finding some counts as a hint. */
	check(): void {
		this.#cancelJob();
		const {puzzle, marks} = this.state.save.attempt;
		this.#awaitJob(
			this.#services.run(
				'check',
				{puzzle, marks},
				{onResult: ({wrong}) => this.#onJobResult(checkMessage(wrong))},
			),
		);
	}

	/** Saves the time since the last move. A puzzle that was only looked at leaves no file. */
	saveTime(): void {
		const {save, isFinished} = this.state;
		if (!isFinished && save.attempt.moves.length + save.hints > 0) this.#save({}, undefined);
	}

	/** Saves the time, and closes the save file. */
	close(): void {
		this.#cancelJob();
		this.saveTime();
		this.#file.close();
	}

	/** Gives a stage for each press that is owed, until the worker must be asked. */
	#runQueuedPresses(): void {
		while (this.#queuedPresses > 0 && !this.state.isFinished) {
			this.#queuedPresses--;
			const {save, message} = this.state;
			if (!message?.next) {
				const {puzzle, marks} = save.attempt;
				this.#awaitJob(
					this.#services.run(
						'hint',
						{puzzle, marks},
						{onResult: hint => this.#onJobResult(hintMessage(hint))},
					),
				);
				return;
			}
			if (message.next.move.length === 0) this.#show(message.next.message);
			else this.#save({attempt: save.attempt.mark(message.next.move)}, message.next.message);
		}
	}

	/** Waits for a job. */
	#awaitJob(cancel: () => void): void {
		this.#cancel = cancel;
		this.publish({...this.state, message: undefined, isSearching: true});
	}

	/** Takes the worker's answer. One that leads nowhere would only be repeated, so no more is owed. */
	#onJobResult(message: Message): void {
		this.#cancel = undefined;
		if (message.next) {
			this.#save({hints: this.state.save.hints + 1}, message);
			this.#runQueuedPresses();
		} else {
			this.#queuedPresses = 0;
			this.#show(message);
		}
	}

	/** Drops the job and the presses that were meant for the position as it was. */
	#cancelJob(): void {
		this.#cancel?.();
		this.#cancel = undefined;
		this.#queuedPresses = 0;
	}

	/** Changes the words alone. */
	#show(message: Message | undefined): void {
		this.publish({...this.state, message, isSearching: false});
	}

	/** Saves a change with the time up to now, and then shows it. */
	#save(change: Partial<SavedPuzzle>, message: Message | undefined): void {
		const now = this.#services.now().getTime();
		const milliseconds =
			Math.round(this.state.save.seconds * 1000) + Math.max(0, now - this.#countedUntil);
		this.#countedUntil = now;
		const save = {...this.state.save, ...change, seconds: milliseconds / 1000};
		this.#file.write(puzzleText(save));
		this.publish({save, isFinished: isSolved(save.attempt), message, isSearching: false});
	}
}
