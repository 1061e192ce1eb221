// A user's bot: speaks the protocol to its process, and restarts it after a forfeit.
import {fail, ok, type Result} from '../common/result.js';
import {indexOf, type Square} from '../common/square.js';
import {printable} from '../common/text.js';
import type {Fleet} from '../engine/fleet.js';
import type {Rules} from '../engine/rules.js';
import {squareText} from '../engine/sentences.js';
import type {Contestant, Forfeit, Reply, Side} from '../match/contestant.js';
import type {Match} from '../match/match.js';
import type {Seat} from '../match/seat.js';
import {BotProcess, type NoAnswer} from './bot-process.js';
import {entrantSeed, type Entrant} from './entrant.js';
import {afterOver, forfeitOf, refused, unanswered, type Exchange} from './forfeit.js';
import {shellFailures} from './process-group.js';
import * as protocol from './protocol.js';

/** How much of one game the bot has been sent. */
type BotGame = {
	/** Unless it is given, the games that the bot begins are counted. */
	readonly number?: number;
	readonly seed: number;
	hasBegun: boolean;
	resultsSent: number;
	incomingSent: number;
	/** The squares, by index, that it fired at before the game was resumed and has not named since. */
	readonly earlierShots: Set<number>;
};

const startMilliseconds = 10_000;
const mostForfeitsInARow = 10;

/** Whether the command failed to run at all: it ended with an error before its first line. */
function isFailureToStart(fault: NoAnswer, errorLines: readonly string[]): boolean {
	if (fault.kind !== 'exited' || fault.status === 0) return false;
	return errorLines.length > 0 || fault.status === null || shellFailures.includes(fault.status);
}

/** The forfeit of every further game, for a bot that has forfeited too many in a row. */
export function disqualificationAfter(forfeitsInARow: number): Forfeit | undefined {
	if (forfeitsInARow < mostForfeitsInARow) return undefined;
	return {reason: `It had forfeited ${mostForfeitsInARow} games in a row.`, details: []};
}

/** Plays through a command that the user typed. One process serves a series of games. */
export class Bot implements Entrant {
	readonly #command: string;
	readonly #moveMilliseconds: number;
	readonly #folder: string | undefined;
	#name: string | undefined;
	#process: BotProcess | undefined;
	/** The rules that the running process was sent. */
	#rules: Rules | undefined;
	/** A forfeit during `launch`, which counts for the first game. */
	#launchForfeit: Forfeit | undefined;
	#gamesBegun = 0;
	/** The latest move that it was asked for. */
	#reply: Promise<unknown> | undefined;
	#forfeitsInARow = 0;
	#hasFailedToStart = false;
	/** Whether the running process has had no question since `over`. */
	#isAfterOver = false;

	/** Without a folder, it runs in the current one. */
	constructor(command: string, moveMilliseconds: number, folder?: string) {
		this.#folder = folder;
		this.#command = command;
		this.#moveMilliseconds = moveMilliseconds;
	}

	/** Its seat has the first name that it gave, or its command until it gives one. */
	get seat(): Seat {
		return {kind: 'bot', name: this.#name ?? protocol.parseBotName(this.#command)};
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

	/** Its contestant for one game. It is sent nothing until its first move is due. */
	join(start: Pick<BotGame, 'number' | 'seed'>): Contestant {
		const nothingSent = {hasBegun: false, resultsSent: 0, incomingSent: 0};
		const game: BotGame = {...start, ...nothingSent, earlierShots: new Set()};
		return {
			place: async side => (this.#reply = this.#place(game, side)),
			fire: async side => (this.#reply = this.#fire(game, side)),
			finish: (side, hasWon) => this.#finish(game, side, hasWon),
		};
	}

	/** Its contestant as player 2 against a person. */
	againstPerson(match: Match): Contestant {
		return this.join({seed: entrantSeed(match.seedFor(1, 'placing', 0))});
	}

	/** Lets it answer any open question, then sends `quit` and makes sure that the program ends. */
	async endSeries(): Promise<void> {
		await this.#reply;
		await this.#detach()?.quit();
	}

	/** Sends `game`. It first starts the program if that is not running, or was sent other rules. */
	async #begin(game: BotGame, {rules, enemyBoard}: Side): Promise<Reply<undefined>> {
		game.hasBegun = true;
		for (const {square} of enemyBoard.shots) game.earlierShots.add(indexOf(square, rules.config));
		const number = game.number ?? ++this.#gamesBegun;
		const earlier = this.#launchForfeit ?? disqualificationAfter(this.#forfeitsInARow);
		this.#launchForfeit = undefined;
		if (earlier) return fail(earlier);
		const lines = protocol.rulesLines(rules);
		if (this.#rules && protocol.rulesLines(this.#rules).join() !== lines.join()) {
			await this.#detach()?.quit();
		}
		const started = this.#process ? ok(undefined) : await this.#start();
		if (!started.ok) return started;
		if (!this.#rules) for (const line of lines) this.#process?.queueLine(line);
		this.#rules = rules;
		this.#process?.queueLine(`game ${number} ${game.seed}`);
		return ok(undefined);
	}

	/** Begins the game, and asks `place`. */
	async #place(game: BotGame, side: Side): Promise<Reply<Fleet>> {
		const begun = await this.#begin(game, side);
		return begun.ok ? this.#ask('place', words => protocol.parseFleet(words, side.rules)) : begun;
	}

	/**
	 * Asks `fire` until it has named enough open squares. A resumed game begins as any other, but keeps
	 * the saved fleet. Many bots track their shots only by what they chose, so each earlier shot may
	 * then be named once more, and gets its answer again.
	 */
	async #fire(game: BotGame, side: Side): Promise<Reply<Square[]>> {
		const {rules, enemyBoard, ownFleet, shotsDue} = side;
		if (!game.hasBegun) {
			const begun = await (ownFleet ? this.#place(game, side) : this.#begin(game, side));
			if (!begun.ok) return begun;
		}
		this.#sendShots(game, side);
		const chosen: Square[] = [];
		while (chosen.length < shotsDue) {
			const count = shotsDue - chosen.length;
			const reply = await this.#ask(`fire ${count}`, words => {
				const squares = protocol.parseSquares(words, count);
				if (!squares.ok) return squares;
				for (const square of squares.value) {
					const shot = enemyBoard.faultOf(square)?.kind === 'repeated' && enemyBoard.shotAt(square);
					if (shot && game.earlierShots.delete(indexOf(square, rules.config))) {
						this.#process?.queueLine(protocol.resultLine(shot));
					} else {
						chosen.push(square);
					}
				}
				const fault = protocol.faultOfShots(enemyBoard, chosen);
				return fault === undefined ? squares : fail(fault);
			});
			if (!reply.ok) return reply;
		}
		return ok(chosen);
	}

	/** Sends the results of its shots, and then the `incoming` ones, that it has not had yet. */
	#sendShots(game: BotGame, {ownBoard, enemyBoard}: Side): void {
		for (const shot of enemyBoard.shots.slice(game.resultsSent)) {
			this.#process?.queueLine(protocol.resultLine(shot));
		}
		for (const {square} of ownBoard.shots.slice(game.incomingSent)) {
			this.#process?.queueLine(`incoming ${squareText(square)}`);
		}
		game.resultsSent = enemyBoard.shots.length;
		game.incomingSent = ownBoard.shots.length;
	}

	/** Sends `over`, unless it never began this game, or forfeited it and so was killed. */
	#finish(game: BotGame, side: Side, hasWon: boolean): void {
		if (!game.hasBegun || !this.#process) return;
		this.#forfeitsInARow = 0;
		this.#isAfterOver = true;
		this.#sendShots(game, side);
		this.#process.queueLine(protocol.overLine(hasWon, side.enemyFleet));
		this.#process.flush();
	}

	/** Starts the program, and reads its name. */
	async #start(): Promise<Reply<undefined>> {
		const process = new BotProcess(this.#command, this.#folder);
		this.#process = process;
		const milliseconds = this.#moveMilliseconds + startMilliseconds;
		const answer = await process.ask(protocol.greeting, milliseconds);
		if (answer.ok) {
			this.#name ??= protocol.parseBotName(answer.value);
			return ok(undefined);
		}
		this.#hasFailedToStart = isFailureToStart(answer.fault, process.errorLines);
		return this.#forfeit(process, unanswered(protocol.greeting, answer.fault, milliseconds));
	}

	/** Asks a question, and forfeits unless `parse` accepts the answer. */
	async #ask<Value>(
		question: string,
		parse: (words: readonly string[]) => Result<Value, string>,
	): Promise<Reply<Value>> {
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
	async #forfeit(process: BotProcess, exchange: Exchange): Promise<Reply<never>> {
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
