// The state of the puzzle being played: its moves, hints and time, each saved before it is shown.
import {Observable} from '../../../common/observable.js';
import {plural} from '../../../common/text.js';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {undoToBeforeMistakes} from '../../../solitaire/play/mistakes.js';
import {isSolved} from '../../../solitaire/play/progress.js';
import type {SaveFile} from '../../../storage/saves/save-file.js';
import {puzzleText, type SavedPuzzle} from '../../../storage/saves/saved-puzzle.js';
import type {Services} from '../../shell/services.js';
import {hintMessage} from '../hint-message.js';
import {checkMessage, plainMessage, type Message} from '../message.js';

export type OpenPuzzleState = {
	readonly save: SavedPuzzle;
	readonly isFinished: boolean;
	readonly message: Message | undefined;
	/** Whether the worker is looking for a hint or for mistakes. */
	readonly isSearching: boolean;
};

/** Presses of the hint key are queued while the worker searches, and any other move drops them. */
export class OpenPuzzle extends Observable<OpenPuzzleState> {
	readonly #file: SaveFile;
	readonly #services: Pick<Services, 'run' | 'now'>;
	/** The moment, in milliseconds, up to which the save's `seconds` count. */
	#countedUntil: number;
	#queuedPresses = 0;
	#cancel: (() => void) | undefined;

	constructor(save: SavedPuzzle, file: SaveFile, services: Pick<Services, 'run' | 'now'>) {
		super({save, isFinished: isSolved(save.attempt), message: undefined, isSearching: false});
		this.#file = file;
		this.#services = services;
		this.#countedUntil = services.now().getTime();
	}

	/** Whether the puzzle has been played at all. One that was only looked at leaves no file. */
	get isStarted(): boolean {
		const {attempt, hints} = this.state.save;
		return attempt.moves.length + hints > 0;
	}

	/** The path of the save file. */
	get path(): string {
		return this.#file.path;
	}

	/** The time spent on the puzzle up to now. */
	seconds(): number {
		return this.#secondsAt(this.#services.now().getTime());
	}

	/** Makes this the current attempt, or shows `otherwise` if it is already. */
	play(attempt: Attempt, otherwise?: string): void {
		if (this.state.isFinished) return;
		if (attempt === this.state.save.attempt) {
			this.showText(otherwise);
			return;
		}
		this.#cancelJob();
		this.#save({attempt}, undefined);
	}

	/** Shows some text, or none, in place of any hint. */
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
				{onResult: ({mistakes}) => this.#onJobResult(checkMessage(mistakes))},
			),
		);
	}

	/** Undoes the moves back to just before the first of the mistakes that are shown. */
	undoMistakes(): void {
		const {save, message} = this.state;
		if (!message?.undoTo) return;
		const attempt = undoToBeforeMistakes(save.attempt, message.undoTo);
		const moves = plural(attempt.undone - save.attempt.undone, 'move');
		this.#save({attempt}, plainMessage(`Went back ${moves}. Every mark that is left is right.`));
	}

	/** Saves the time since the last move. */
	saveTime(): void {
		if (!this.state.isFinished && this.isStarted) this.#save({}, undefined);
	}

	/** Saves the time, and closes the save file. */
	close(): void {
		this.#cancelJob();
		this.saveTime();
		this.#file.close();
	}

	/** Advances the hint by one stage for each queued press, until a stage needs the worker. */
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
			const {move, message: following} = message.next;
			if (move.length === 0) this.#show(following);
			else this.#save({attempt: save.attempt.mark(move)}, following);
		}
	}

	/** Shows that a job is running, and keeps the function that cancels it. */
	#awaitJob(cancel: () => void): void {
		this.#cancel = cancel;
		this.publish({...this.state, message: undefined, isSearching: true});
	}

	/** Shows a job's message. If it has no next stage, queued presses would repeat it, so they are dropped. */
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

	/** Cancels the running job and the queued presses, which belong to the previous position. */
	#cancelJob(): void {
		this.#cancel?.();
		this.#cancel = undefined;
		this.#queuedPresses = 0;
	}

	/** Changes the message alone. */
	#show(message: Message | undefined): void {
		this.publish({...this.state, message, isSearching: false});
	}

	/** The time spent on the puzzle up to a moment. It is added in milliseconds, to stay exact. */
	#secondsAt(now: number): number {
		const saved = Math.round(this.state.save.seconds * 1000);
		return (saved + Math.max(0, now - this.#countedUntil)) / 1000;
	}

	/** Saves a change with the time up to now, and then shows it. */
	#save(change: Partial<SavedPuzzle>, message: Message | undefined): void {
		const now = this.#services.now().getTime();
		const save = {...this.state.save, ...change, seconds: this.#secondsAt(now)};
		this.#countedUntil = now;
		this.#file.write(puzzleText(save));
		this.publish({save, isFinished: isSolved(save.attempt), message, isSearching: false});
	}
}
