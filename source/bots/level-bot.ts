// The bot's side of the protocol, for one of our levels.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {check} from '../common/schema.js';
import {isInside, isSameSquare, type Square} from '../common/square.js';
import type {Level} from '../computer/level.js';
import {Board, type Shot} from '../engine/board.js';
import {answerSchema, rulesSchema} from '../engine/json.js';
import {checkPlayable} from '../engine/playable.js';
import type {Rules} from '../engine/rules.js';
import {describeGameFault, squareText} from '../engine/sentences.js';
import {LevelPlayer} from '../match/level-player.js';
import {fleetText, parseFleet, parseSquare, wordsOf} from './protocol.js';

/** The line to answer with, if one is due. The fault is a clause on what is wrong with the referee's line. */
type Response = Result<string | undefined, string>;

/** The rules as the referee has given them so far, not yet checked. */
type RulesDraft = {
	config: {name: string; rows?: number; columns?: number; ships: unknown[]};
	turns?: string;
	announce?: string;
	touching?: boolean;
};

const noAnswer = ok(undefined);

/** Answers the referee's lines as a level would. It ignores lines that it does not know. */
export class LevelBot {
	readonly #player: LevelPlayer;
	#draft: RulesDraft = {config: {name: '', ships: []}};
	#rules: Rules | undefined;
	/** The enemy's board, during a game. */
	#board: Board | undefined;
	/** Results that wait for the next `fire`, because a salvo must be recorded whole. */
	#results: Shot[] = [];

	constructor(level: Level) {
		this.#player = new LevelPlayer(level);
	}

	/** Handles one line. */
	async respond(line: string): Promise<Response> {
		const [keyword, ...words] = wordsOf(line);
		switch (keyword) {
			case 'battleship':
				return ok(this.#player.name);
			case 'board':
			case 'ship':
			case 'rules':
				this.#addToRules(keyword, words);
				return noAnswer;
			case 'game':
				return this.#begin(words);
			case 'place':
			case 'fire':
			case 'miss':
			case 'hit':
			case 'sunk':
			case 'incoming':
			case 'over':
				return this.#board ? this.#play(keyword, words, this.#board) : fail('no game has begun');
			default:
				return noAnswer;
		}
	}

	/** Adds a `board`, `ship` or `rules` line to the draft of the rules. */
	#addToRules(keyword: string, [first, second, third]: readonly string[]): void {
		const {config} = this.#draft;
		this.#rules = undefined;
		if (keyword === 'board') {
			this.#draft.config = {name: '', rows: Number(first), columns: Number(second), ships: []};
		} else if (keyword === 'ship') {
			config.ships.push({mark: first, size: Number(second)});
		} else {
			this.#draft = {config, turns: first, announce: second, touching: third !== 'apart'};
		}
	}

	/** Starts a game. The rules are checked when they are first used. */
	async #begin([number, seed = '']: readonly string[]): Promise<Response> {
		if (!/^\d{1,15}$/.test(seed)) return fail('it needs a number and a seed');
		if (!this.#rules) {
			const read = check(rulesSchema, this.#draft);
			const rules = read.ok ? checkPlayable(read.value) : read;
			if (!rules.ok) return fail(`its board, ships and rules cannot be played: ${rules.fault}`);
			this.#rules = rules.value;
		}
		this.#board = Board.empty(this.#rules);
		this.#results = [];
		await this.#player.begin({rules: this.#rules, number: Number(number), seed: Number(seed)});
		return noAnswer;
	}

	/** Handles a line that belongs to a game. */
	async #play(keyword: string, words: readonly string[], board: Board): Promise<Response> {
		if (keyword === 'place') return ok(fleetText(unwrap(await this.#player.place())));
		if (keyword === 'fire') return this.#fire(Number(words.at(0)), board);
		if (keyword === 'over') {
			const fleet = parseFleet(words.slice(1), board.rules);
			this.#player.finish(words.at(0) === 'won', fleet.ok ? fleet.value : undefined);
			this.#board = undefined;
			return noAnswer;
		}
		const square = parseSquare(words.at(0), words.at(1));
		if (!square || !isInside(square, board.rules.config)) {
			return fail('it names no square of the board');
		}
		if (keyword !== 'incoming') return this.#addResult(square, keyword, words.at(2), board);
		this.#player.noteIncoming([square]);
		return noAnswer;
	}

	/** Records the answer to a shot. One that it already has is ignored. */
	#addResult(square: Square, result: string, mark: string | undefined, board: Board): Response {
		const answer = check(answerSchema, {result, mark});
		if (!answer.ok) return answer;
		const isPending = this.#results.some(shot => isSameSquare(shot.square, square));
		if (isPending || board.faultOf(square)) return noAnswer;
		const shot = {square, answer: answer.value};
		this.#results.push(shot);
		this.#player.noteResults([shot]);
		return noAnswer;
	}

	/** Records the results so far, and chooses `count` squares. */
	async #fire(count: number, before: Board): Promise<Response> {
		const board = before.record(this.#results.splice(0));
		if (!board.ok) {
			const cause = describeGameFault(board.fault, before.rules.config);
			return fail(`the earlier answers do not fit the fleet (${cause})`);
		}
		this.#board = board.value;
		const most = board.value.isDefeated ? 0 : board.value.openCount;
		if (!Number.isInteger(count) || count < 1 || count > most) {
			return fail(most === 0 ? 'the fleet is already sunk' : `it needs a count from 1 to ${most}`);
		}
		return ok(
			unwrap(await this.#player.fire(board.value, count))
				.map(squareText)
				.join(' '),
		);
	}
}
