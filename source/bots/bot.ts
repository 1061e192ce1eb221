// A bot as a contestant: speaks the protocol to its process, and restarts it after a forfeit.
import {fail, ok, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {printable} from '../common/text.js';
import type {Board, Shot} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import type {Rules} from '../engine/rules.js';
import {squareText} from '../engine/sentences.js';
import {BotProcess, type NoAnswer} from './bot-process.js';
import type {Contestant, Forfeit, GameStart, Reply} from '../match/contestant.js';
import {afterOver, forfeitOf, refused, unanswered, type Exchange} from './forfeit.js';
import * as protocol from './protocol.js';

/** For a turn that takes more than one question. */
type FiringOptions = {
	/** The squares that it has already chosen in this turn. */
	readonly chosen?: readonly Square[];
	readonly isExcused?: (square: Square) => boolean;
};

const startMilliseconds = 10_000;
const mostForfeitsInARow = 10;

/** A shell's exit statuses for a program that it cannot run, and for one that it cannot find. */
const shellFailures = [126, 127];

/** Whether the command failed to run at all: it ended with an error before its first line. */
function isFailureToStart(fault: NoAnswer, errorLines: readonly string[]): boolean {
	if (fault.kind !== 'exited' || fault.status === 0) return false;
	return errorLines.length > 0 || fault.status === null || shellFailures.includes(fault.status);
}

/** Plays through a command that the user typed. */
export class BotPlayer implements Contestant {
	readonly #command: string;
	readonly #moveMilliseconds: number;
	#name: string | undefined;
	#process: BotProcess | undefined;
	/** The rules that the running process was sent. */
	#rules: Rules | undefined;
	/** A forfeit during `launch`, which counts for the first game. */
	#launchForfeit: Forfeit | undefined;
	#forfeitsInARow = 0;
	#hasFailedToStart = false;
	/** Whether the running process has had no question since `over`. */
	#isAfterOver = false;

	constructor(command: string, moveMilliseconds: number) {
		this.#command = command;
		this.#moveMilliseconds = moveMilliseconds;
	}

	/** The first name that it gave, or its command until it gives one. */
	get name(): string {
		return this.#name ?? protocol.parseName(this.#command);
	}

	/** Set after too many forfeits in a row. */
	get disqualification(): Forfeit | undefined {
		if (this.#forfeitsInARow < mostForfeitsInARow) return undefined;
		return {reason: `It had forfeited ${mostForfeitsInARow} games in a row.`, details: []};
	}

	/**
	 * Starts the program before the first game. The fault is a report on a command that cannot be
	 * run. The value is the forfeit of a program that runs but gives no name.
	 */
	async launch(): Promise<Result<Forfeit | undefined, string[]>> {
		const started = await this.#start();
		if (started.ok) return ok(undefined);
		this.#launchForfeit = started.fault;
		return this.#hasFailedToStart ? fail(this.reportOnStart(started.fault)) : ok(started.fault);
	}

	/** The lines that explain why the bot could not be started. */
	reportOnStart({reason, details}: Forfeit): string[] {
		return [`The bot "${printable(this.#command)}" could not be started. ${reason}`, ...details];
	}

	/** Starts the program if it is not running, or was sent other rules. */
	async begin({rules, number, seed}: GameStart): Reply<undefined> {
		const earlier = this.#launchForfeit ?? this.disqualification;
		this.#launchForfeit = undefined;
		if (earlier) return fail(earlier);
		const lines = protocol.rulesLines(rules);
		if (this.#rules && protocol.rulesLines(this.#rules).join() !== lines.join()) {
			await this.endMatch();
		}
		const started = this.#process ? ok(undefined) : await this.#start();
		if (!started.ok) return started;
		if (!this.#rules) for (const line of lines) this.#process?.queueLine(line);
		this.#rules = rules;
		this.#process?.queueLine(`game ${number} ${seed}`);
		return ok(undefined);
	}

	/** Asks `place`. */
	async place(): Reply<Fleet> {
		const rules = this.#rules;
		if (!rules) throw new Error('No game has begun');
		return this.#ask('place', words => protocol.parseFleet(words, rules));
	}

	/** Asks `fire`. A square for which `isExcused` is true is left out of the reply, and is no forfeit. */
	async fire(
		board: Board,
		count: number,
		{chosen = [], isExcused}: FiringOptions = {},
	): Reply<Square[]> {
		return this.#ask(`fire ${count}`, words => {
			const squares = protocol.parseSquares(words, count);
			if (!squares.ok) return squares;
			const kept = squares.value.filter(square => !isExcused?.(square));
			const fault = protocol.faultOfShots(board, [...chosen, ...kept]);
			return fault === undefined ? ok(kept) : fail(fault);
		});
	}

	/** Sends `miss`, `hit` or `sunk` for each shot. */
	noteResults(shots: readonly Shot[]): void {
		for (const shot of shots) this.#process?.queueLine(protocol.resultLine(shot));
	}

	/** Sends `incoming` for each square. */
	noteIncoming(squares: readonly Square[]): void {
		for (const square of squares) this.#process?.queueLine(`incoming ${squareText(square)}`);
	}

	/** Sends `over`, unless it forfeited this game and so was killed. */
	finish(hasWon: boolean, enemyFleet: Fleet | undefined): void {
		if (!this.#process) return;
		this.#forfeitsInARow = 0;
		this.#isAfterOver = true;
		this.#process.queueLine(protocol.overLine(hasWon, enemyFleet));
		this.#process.flush();
	}

	/** Sends `quit`, and makes sure that the program ends. */
	async endMatch(): Promise<void> {
		await this.#detach()?.quit();
	}

	/** Starts the program, and reads its name. */
	async #start(): Reply<undefined> {
		const process = new BotProcess(this.#command);
		this.#process = process;
		const milliseconds = this.#moveMilliseconds + startMilliseconds;
		const answer = await process.ask(protocol.greeting, milliseconds);
		if (answer.ok) {
			this.#name ??= protocol.parseName(answer.value);
			return ok(undefined);
		}
		this.#hasFailedToStart = isFailureToStart(answer.fault, process.errorLines);
		return this.#forfeit(process, unanswered(protocol.greeting, answer.fault, milliseconds));
	}

	/** Asks a question, and forfeits unless `parse` accepts the answer. */
	async #ask<Value>(
		question: string,
		parse: (words: readonly string[]) => Result<Value, string>,
	): Reply<Value> {
		const process = this.#process;
		if (!process) throw new Error('No game has begun');
		const answer = await process.ask(question, this.#moveMilliseconds);
		const isAfterOver = this.#isAfterOver;
		this.#isAfterOver = false;
		if (!answer.ok) {
			const exchange = unanswered(question, answer.fault, this.#moveMilliseconds);
			return this.#forfeit(process, isAfterOver ? afterOver(exchange) : exchange);
		}
		const parsed = parse(protocol.wordsOf(answer.value));
		if (parsed.ok) return parsed;
		return this.#forfeit(process, refused(question, answer.value, parsed.fault));
	}

	/** Kills the program, so that the next game starts it afresh. */
	async #forfeit(process: BotProcess, exchange: Exchange): Reply<never> {
		this.#forfeitsInARow++;
		this.#detach();
		await process.kill();
		return fail(forfeitOf(exchange, process.errorLines));
	}

	/** Forgets the running process, and gives it. */
	#detach(): BotProcess | undefined {
		const process = this.#process;
		this.#process = undefined;
		this.#rules = undefined;
		this.#isAfterOver = false;
		return process;
	}
}
