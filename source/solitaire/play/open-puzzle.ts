// The state of the puzzle being played: its moves, hints and time, each saved before it is shown.
import {Observable} from '../../common/observable.js';
import {unwrap} from '../../common/result.js';
import type {Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import {squaresName} from '../deductions/words.js';
import {Attempt, type Marks} from './attempt.js';
import type {Grade} from '../step.js';
import type {Hint} from './hint.js';
import {undoToBeforeMistakes, type Mistakes} from './mistakes.js';
import {isSolved} from './progress.js';
import {hintMessage} from './hint-message.js';
import {keepTrial, rejectTrial, startTrial, type Outcome} from './trials.js';
import {checkMessage, plainMessage, type Message} from './message.js';

/** Where a puzzle came from. A generated puzzle has a grade, and a daily one a day, as `2026-01-31`. */
export type Origin = {readonly grade?: Grade | undefined; readonly day?: string | undefined};

/** All that is kept of a puzzle in play: the attempt, the time spent and the number of hints used. */
export type SavedPuzzle = Origin & {
	readonly kind: 'puzzle';
	readonly attempt: Attempt;
	readonly seconds: number;
	readonly hints: number;
};

/** Starts a search, which may end at once, and gives the function that cancels it. */
type Search<Found> = (attempt: Attempt, onFound: (found: Found) => void) => () => void;

/** What a puzzle in play needs from outside. The app searches in its worker. */
export type PuzzleServices = {
	/** Stores the puzzle. It is called at every change, before anything is shown. */
	readonly save: (puzzle: SavedPuzzle) => void;
	/** The time, in milliseconds. */
	readonly now: () => number;
	readonly findHint: Search<Hint>;
	readonly findMistakes: Search<Mistakes | undefined>;
};

export type OpenPuzzleState = {
	readonly save: SavedPuzzle;
	readonly isFinished: boolean;
	readonly message: Message | undefined;
	/** Whether a search for a hint or for mistakes is running. */
	readonly isSearching: boolean;
};

/** Presses of the hint key are queued during a search, and any other move drops them. */
export class OpenPuzzle extends Observable<OpenPuzzleState> {
	readonly #services: PuzzleServices;
	/** The moment, in milliseconds, up to which the save's `seconds` count. */
	#countedUntil: number;
	#queuedPresses = 0;
	/** The hint that comes next for these marks, since the one before it only ruled out a place. */
	#kept: {readonly marks: Marks; readonly message: Message} | undefined;
	#cancel: (() => void) | undefined;

	constructor(save: SavedPuzzle, services: PuzzleServices) {
		super({save, isFinished: isSolved(save.attempt), message: undefined, isSearching: false});
		this.#services = services;
		this.#countedUntil = services.now();
	}

	/** Whether the puzzle has been played at all. One that was only looked at leaves no file. */
	get isStarted(): boolean {
		const {attempt, hints} = this.state.save;
		return attempt.moves.length + hints > 0;
	}

	/** The time spent on the puzzle up to now. */
	seconds(): number {
		return this.#secondsAt(this.#services.now());
	}

	/** Makes this the current attempt, or shows `otherwise` if it is already. */
	play(attempt: Attempt, otherwise?: string): void {
		if (this.state.isFinished) return;
		if (attempt === this.state.save.attempt) {
			this.showText(otherwise);
			return;
		}
		this.#cancelSearch();
		this.#save({attempt}, undefined);
	}

	/** Shows some text, or none, in place of any hint. */
	showText(text?: string): void {
		this.#cancelSearch();
		this.#show(text === undefined ? undefined : plainMessage(text));
	}

	/** Shows the next stage of the hint, as soon as there is one. */
	hint(): void {
		this.#queuedPresses++;
		if (!this.state.isSearching) this.#runQueuedPresses();
	}

	/** Looks for mistakes. Finding some counts as a hint. */
	check(): void {
		this.#cancelSearch();
		this.#search(this.#services.findMistakes, checkMessage);
	}

	/** Undoes the moves back to just before the first of the mistakes that are shown. */
	undoMistakes(): void {
		const {save, message} = this.state;
		if (!message?.undoTo) return;
		const attempt = undoToBeforeMistakes(save.attempt, message.undoTo);
		const moves = plural(attempt.undone - save.attempt.undone, 'move');
		this.#save({attempt}, plainMessage(`Went back ${moves}. Every mark that is left is right.`));
	}

	/** Starts a trial, inside any that are open. */
	startTrial(): void {
		this.#take(startTrial(this.state.save.attempt));
	}

	/** Closes the innermost trial, and keeps its marks. */
	keepTrial(): void {
		this.#take(keepTrial(this.state.save.attempt));
	}

	/** Closes the innermost trial, takes its marks off, and offers the opposite of its supposed mark. */
	rejectTrial(): void {
		this.#take(rejectTrial(this.state.save.attempt));
	}

	/** Makes the opposite mark, while it is offered. */
	markOpposite(): void {
		const {save, message} = this.state;
		if (message?.opposite) this.play(save.attempt.mark([message.opposite]));
	}

	/** Carries on without a given, with the same moves. That counts as a hint. */
	dropGiven(square: Square): void {
		const {attempt, hints} = this.state.save;
		const dropped = unwrap(Attempt.restore(attempt.puzzle.without(square), attempt));
		const text = `Dropped the given at ${squaresName([square])}. The puzzle now has a solution.`;
		this.#cancelSearch();
		this.#save({attempt: dropped, hints: hints + 1}, {paragraphs: [{text, basis: [square]}]});
	}

	/** Saves the time since the last move. */
	saveTime(): void {
		if (!this.state.isFinished && this.isStarted) this.#save({}, undefined);
	}

	/** Stops any search, and saves the time. */
	close(): void {
		this.#cancelSearch();
		this.saveTime();
	}

	/** Saves a command's attempt, if it is new, and shows its message. */
	#take({attempt, message}: Outcome): void {
		if (this.state.isFinished) return;
		this.#cancelSearch();
		if (attempt === this.state.save.attempt) this.#show(message);
		else this.#save({attempt}, message);
	}

	/** Advances the hint by one stage for each queued press, until a stage needs a search. */
	#runQueuedPresses(): void {
		while (this.#queuedPresses > 0 && !this.state.isFinished) {
			this.#queuedPresses--;
			const {save, message} = this.state;
			const kept = this.#kept?.marks === save.attempt.marks ? this.#kept.message : undefined;
			const next = message?.next ?? (kept && {move: [], message: kept});
			if (!next) {
				this.#search(this.#services.findHint, hintMessage);
				return;
			}
			const {move, message: following} = next;
			if (following.next?.isKept) {
				this.#kept = {marks: save.attempt.marks, message: following.next.message};
			}
			if (move.length === 0) this.#show(following);
			else this.#save({attempt: save.attempt.mark(move)}, following);
		}
	}

	/** Starts a search, whose result is then worded as a message. */
	#search<Found>(search: Search<Found>, word: (found: Found) => Message): void {
		this.publish({...this.state, message: undefined, isSearching: true});
		this.#cancel = search(this.state.save.attempt, found => this.#onFound(word(found)));
	}

	/** Shows a search's message. If it has no next stage, queued presses would repeat it, so they are dropped. */
	#onFound(message: Message): void {
		this.#cancel = undefined;
		if (message.next) {
			this.#save({hints: this.state.save.hints + 1}, message);
			this.#runQueuedPresses();
		} else {
			this.#queuedPresses = 0;
			this.#show(message);
		}
	}

	/** Cancels the running search and the queued presses, which belong to the previous position. */
	#cancelSearch(): void {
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
		const now = this.#services.now();
		const save = {...this.state.save, ...change, seconds: this.#secondsAt(now)};
		this.#countedUntil = now;
		this.#services.save(save);
		this.publish({save, isFinished: isSolved(save.attempt), message, isSearching: false});
	}
}
