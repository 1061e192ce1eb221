// One sitting at a puzzle: its moves, hints and clock, each saved before it is shown.
import {Observable} from '../../common/observable.js';
import type {Attempt} from '../../solitaire/attempt.js';
import {isSolved} from '../../solitaire/progress.js';
import type {SaveFile} from '../../storage/save-file.js';
import {puzzleText, type SavedPuzzle} from '../../storage/saved-puzzle.js';
import type {Services} from '../shell/services.js';
import {checkNote, hintNote, remark, type Note} from './note.js';

export type OpenPuzzleState = {
	readonly save: SavedPuzzle;
	readonly isFinished: boolean;
	readonly note: Note | undefined;
	/** Whether the worker is looking for a hint or for mistakes. */
	readonly isThinking: boolean;
};

/** Presses of the hint key that come while the worker thinks are owed, and any other move drops them. */
export class OpenPuzzle extends Observable<OpenPuzzleState> {
	readonly #file: SaveFile;
	readonly #services: Pick<Services, 'run' | 'now'>;
	#countedUntil: number;
	#owed = 0;
	#cancel: (() => void) | undefined;

	constructor(save: SavedPuzzle, file: SaveFile, services: Pick<Services, 'run' | 'now'>) {
		super({save, isFinished: isSolved(save.attempt), note: undefined, isThinking: false});
		this.#file = file;
		this.#services = services;
		this.#countedUntil = services.now().getTime();
	}

	/** Goes on to another attempt, or says `otherwise` if it is the same one. */
	play(attempt: Attempt, otherwise?: string): void {
		if (this.state.isFinished) return;
		if (attempt === this.state.save.attempt) {
			this.say(otherwise);
			return;
		}
		this.#stopThinking();
		this.#keep({attempt}, undefined);
	}

	/** Shows some words, or none, in place of any hint. */
	say(text?: string): void {
		this.#stopThinking();
		this.#show(text === undefined ? undefined : remark(text));
	}

	/** Shows the next stage of the hint, as soon as there is one. */
	hint(): void {
		this.#owed++;
		if (!this.state.isThinking) this.#payHints();
	}

	/** Looks for mistakes. Finding some counts as a hint. */
	check(): void {
		this.#stopThinking();
		const {puzzle, marks} = this.state.save.attempt;
		this.#think(
			this.#services.run(
				'check',
				{puzzle, marks},
				{onResult: ({wrong}) => this.#hear(checkNote(wrong))},
			),
		);
	}

	/** Saves the time since the last move. A puzzle that was only looked at leaves no file. */
	keepTime(): void {
		const {save, isFinished} = this.state;
		if (!isFinished && save.attempt.moves.length + save.hints > 0) this.#keep({}, undefined);
	}

	/** Ends the sitting, and lets go of the save. */
	close(): void {
		this.#stopThinking();
		this.keepTime();
		this.#file.close();
	}

	/** Gives a stage for each press that is owed, until the worker must be asked. */
	#payHints(): void {
		while (this.#owed > 0 && !this.state.isFinished) {
			this.#owed--;
			const {save, note} = this.state;
			if (!note?.next) {
				const {puzzle, marks} = save.attempt;
				this.#think(
					this.#services.run(
						'hint',
						{puzzle, marks},
						{onResult: advice => this.#hear(hintNote(advice))},
					),
				);
				return;
			}
			if (note.next.move.length === 0) this.#show(note.next.note);
			else this.#keep({attempt: save.attempt.mark(note.next.move)}, note.next.note);
		}
	}

	/** Waits for a job. */
	#think(cancel: () => void): void {
		this.#cancel = cancel;
		this.publish({...this.state, note: undefined, isThinking: true});
	}

	/** Takes the worker's answer. One that leads nowhere would only be repeated, so no more is owed. */
	#hear(note: Note): void {
		this.#cancel = undefined;
		if (note.next) {
			this.#keep({hints: this.state.save.hints + 1}, note);
			this.#payHints();
		} else {
			this.#owed = 0;
			this.#show(note);
		}
	}

	/** Drops the job and the presses that were meant for the position as it was. */
	#stopThinking(): void {
		this.#cancel?.();
		this.#cancel = undefined;
		this.#owed = 0;
	}

	/** Changes the words alone. */
	#show(note: Note | undefined): void {
		this.publish({...this.state, note, isThinking: false});
	}

	/** Saves a change with the time up to now, and then shows it. */
	#keep(change: Partial<SavedPuzzle>, note: Note | undefined): void {
		const now = this.#services.now().getTime();
		const milliseconds =
			Math.round(this.state.save.seconds * 1000) + Math.max(0, now - this.#countedUntil);
		this.#countedUntil = now;
		const save = {...this.state.save, ...change, seconds: milliseconds / 1000};
		this.#file.write(puzzleText(save));
		this.publish({save, isFinished: isSolved(save.attempt), note, isThinking: false});
	}
}
