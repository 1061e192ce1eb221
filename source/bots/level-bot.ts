// The bot's side of the protocol, for one of our levels.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import {check} from '../common/schema.js';
import {isInside, isSameSquare, type Square} from '../common/square.js';
import type {Level} from '../computer/level.js';
import {Board, type Shot} from '../engine/board.js';
import type {Fleet} from '../engine/fleet.js';
import {answerSchema, rulesSchema} from '../engine/json.js';
import {checkPlayable} from '../engine/playable.js';
import type {Rules} from '../engine/rules.js';
import {describeGameFault, squareText} from '../engine/sentences.js';
import type {LevelPlayer} from '../match/level-player.js';
import {LevelEntrant} from './entrant.js';
import {fleetText, parseFleet, squareOfWords, wordsOf} from './protocol.js';

/** The line to answer with, if one is due. The fault is a clause on what is wrong with the referee's line. */
type Response = Result<string | undefined, string>;

/** The rules as the referee has given them so far, not yet checked. */
type RulesDraft = {
	config: {name: string; rows?: number; columns?: number; ships: unknown[]};
	turns?: string;
	announce?: string;
	touching?: boolean;
};

/** One game, as the referee's lines have told it. */
type ToldGame = {
	readonly player: LevelPlayer;
	/** The enemy's board. */
	board: Board;
	/** Results that wait for the next `fire`, because a salvo must be recorded whole. */
	readonly results: Shot[];
	readonly enemyShots: Square[];
	ownFleet?: Fleet;
};

const noAnswer = ok(undefined);

/** Answers the referee's lines as a level would. It ignores lines that it does not know. */
export class LevelBot {
	readonly #level: LevelEntrant;
	#draft: RulesDraft = {config: {name: '', ships: []}};
	#rules: Rules | undefined;
	#game: ToldGame | undefined;

	constructor(level: Level) {
		this.#level = new LevelEntrant(level);
	}

	/** Handles one line. */
	respond(line: string): Response {
		const [keyword, ...words] = wordsOf(line);
		switch (keyword) {
			case 'battleship':
				return ok(this.#level.seat.name);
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
				return this.#game ? this.#play(keyword, words, this.#game) : fail('no game has begun');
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
	#begin([number, seed = '']: readonly string[]): Response {
		if (!/^\d{1,15}$/.test(seed)) return fail('it needs a number and a seed');
		if (!this.#rules) {
			const read = check(rulesSchema, this.#draft);
			const rules = read.ok ? checkPlayable(read.value) : read;
			if (!rules.ok) return fail(`its board, ships and rules cannot be played: ${rules.fault}`);
			this.#rules = rules.value;
		}
		const player = this.#level.join({number: Number(number), seed: Number(seed)});
		this.#game = {player, board: Board.empty(this.#rules), results: [], enemyShots: []};
		return noAnswer;
	}

	/** Handles a line that belongs to a game. */
	#play(keyword: string, words: readonly string[], game: ToldGame): Response {
		const {board, results, ownFleet, enemyShots} = game;
		const {rules} = board;
		if (keyword === 'fire') return this.#fire(Number(words.at(0)), game);
		if (keyword === 'place') {
			game.ownFleet = unwrap(game.player.place({rules}));
			return ok(fleetText(game.ownFleet));
		}
		if (keyword === 'over') {
			const fleet = parseFleet(words.slice(1), rules);
			const enemyFleet = fleet.ok ? fleet.value : undefined;
			const ownShots = [...board.shots, ...results].map(shot => shot.square);
			this.#level.remember({rules, ownFleet, enemyFleet, ownShots, enemyShots});
			this.#game = undefined;
			return noAnswer;
		}
		const square = squareOfWords(words.at(0), words.at(1));
		if (!square || !isInside(square, rules.config)) {
			return fail('it names no square of the board');
		}
		if (keyword !== 'incoming') return this.#addResult(square, keyword, words.at(2), game);
		enemyShots.push(square);
		return noAnswer;
	}

	/** Records the answer to a shot. One that it already has is ignored. */
	#addResult(square: Square, result: string, mark: string | undefined, game: ToldGame): Response {
		const answer = check(answerSchema, {result, mark});
		if (!answer.ok) return answer;
		const isPending = game.results.some(shot => isSameSquare(shot.square, square));
		if (!isPending && !game.board.faultOf(square))
			game.results.push({square, answer: answer.value});
		return noAnswer;
	}

	/** Records the results so far, and chooses `count` squares. */
	#fire(count: number, game: ToldGame): Response {
		const board = game.board.record(game.results.splice(0));
		if (!board.ok) {
			const cause = describeGameFault(board.fault, game.board.rules.config);
			return fail(`the earlier answers do not fit the fleet (${cause})`);
		}
		game.board = board.value;
		const most = board.value.isDefeated ? 0 : board.value.openCount;
		if (!Number.isInteger(count) || count < 1 || count > most) {
			return fail(most === 0 ? 'the fleet is already sunk' : `it needs a count from 1 to ${most}`);
		}
		const squares = unwrap(game.player.fire({enemyBoard: game.board, shotsDue: count}));
		return ok(squares.map(squareText).join(' '));
	}
}
