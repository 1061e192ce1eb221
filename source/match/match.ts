// Runs one game between two seats. The game stays private, and callers get views of it.
import {Observable} from '../common/observable.js';
import {Random} from '../common/random.js';
import {ok, unwrap, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {noMemory, type Memory} from '../computer/expert/memory.js';
import type {Shot} from '../engine/board.js';
import {Fleet} from '../engine/fleet.js';
import {Game, type GameEvent, type GameFault} from '../engine/game.js';
import type {Labels} from '../engine/labels.js';
import {opponentOf, players, withItem, type Pair, type Player} from '../engine/player.js';
import type {Rules} from '../engine/rules.js';
import type {View} from '../engine/view.js';
import {distinctNames, type Seat} from './seat.js';

/** What a person's hunt is measured against. */
export type Hunt = {
	/** The date, if it is a daily fleet. */
	readonly day?: string | undefined;
	/** The shots that `hard` typically needs against the fleet. A huge board has none. */
	readonly par?: number | undefined;
	/** Who sent the challenge with their own score. */
	readonly rival?: {readonly name: string; readonly shots: number} | undefined;
	/** Set if the hunter has played this day before. It has no shots if they gave up. */
	readonly firstTry?: {readonly shots?: number | undefined} | undefined;
};

/** The part of a match that is no secret, beyond its game. */
type MatchDetails = {
	readonly seats: Pair<Seat>;
	/** How squares are named, unless a setting or a flag says otherwise. */
	readonly labels: Labels;
	/** The games that each player won before this one, in a run of rematches. */
	readonly score: Pair<number>;
	/** The ships that the person who is placing has put down and not yet confirmed. */
	readonly draft: Fleet;
	/** The squares of a salvo that the person on turn has picked and not yet fired. */
	readonly picks: readonly Square[];
	/** Whether the coach was ever shown. */
	readonly coached: boolean;
	/** How many volleys each player has taken back. */
	readonly takebacks: Pair<number>;
	readonly hunt?: Hunt | undefined;
};

/** All that is needed to carry on with a match, secrets included. */
export type MatchRecord = MatchDetails & {
	readonly seed: number;
	readonly game: Game;
	/** What the computer knew of its enemy when the game began, so that a resumed game makes the same shots. */
	readonly memory: Memory;
};

/** What may be on the screen. */
export type MatchState = MatchDetails & {
	/** The names for the screens, which differ even if the seats' do not. */
	readonly names: Pair<string>;
	/** The one person at this keyboard, or nobody when two share it. */
	readonly viewer: Player | undefined;
	/** The viewer's view, or what both know when two share the screen. */
	readonly view: View;
	/** The person at this keyboard who places next, if any. */
	readonly placer: Player | undefined;
};

/** What a player knows of the enemy's board, as plain data that can cross to another thread. */
export type FiringInput = {
	readonly rules: Rules;
	readonly shots: readonly Shot[];
	/** How many squares to choose. */
	readonly count: number;
	readonly seed: number;
};

/** By default squares are numbered, player 1 fires first, the score is 0-0, and both sides fire. */
type MatchOptions = Partial<
	Pick<MatchRecord, 'labels' | 'score'> & {first: Player; isHunt: boolean}
>;

/** Stores a record. It is called at every change, before anything is drawn or sent. */
type SaveMatch = (record: MatchRecord) => void;

/** What a player needs random choices for. */
const purposes = ['placing', 'firing', 'coaching'] as const;

/** The record of a match that has not begun. */
export function newRecord(
	rules: Rules,
	seats: Pair<Seat>,
	seed: number,
	{labels = 'numbers', first = 0, score = [0, 0], isHunt}: MatchOptions = {},
): MatchRecord {
	return {
		seats,
		seed,
		labels,
		score,
		memory: noMemory,
		game: Game.start(rules, first, isHunt),
		draft: Fleet.empty(rules),
		picks: [],
		coached: false,
		takebacks: [0, 0],
	};
}

/** The score with this game counted, if it has a winner. */
export function scoreAfter(score: Pair<number>, {winner}: View): Pair<number> {
	return winner === undefined ? score : withItem(score, winner, score[winner] + 1);
}

/** The next game between the same players. The other player fires first, unless `first` says who. */
export function rematchRecord(
	{seats, game, labels, score}: MatchRecord,
	seed: number,
	first = opponentOf(game.view().first),
): MatchRecord {
	return newRecord(game.rules, seats, seed, {labels, first, score: scoreAfter(score, game.view())});
}

/** The part of a record that may be shown. */
function stateOf(record: MatchRecord): MatchState {
	const {seats, labels, score, game, draft, picks, coached, takebacks, hunt} = record;
	const people = players.filter(player => seats[player].kind === 'person');
	const viewer = people.length === 1 ? people[0] : undefined;
	const view = game.view(viewer);
	const placer = view.phase === 'placing' ? people.find(player => !view.ready[player]) : undefined;
	const names = distinctNames(seats);
	return {
		seats,
		labels,
		score,
		draft,
		picks,
		coached,
		takebacks,
		hunt,
		names,
		viewer,
		view,
		placer,
	};
}

/** A game in play. Every move goes through `apply`, whoever makes it. */
export class Match extends Observable<MatchState> {
	#record: MatchRecord;
	readonly #save: SaveMatch | undefined;
	#onEnd: ((view: View) => void) | undefined;

	constructor(record: MatchRecord, save?: SaveMatch) {
		super(stateOf(record));
		this.#record = record;
		this.#save = save;
	}

	/** What the computer remembers of earlier games. */
	get memory(): Memory {
		return this.#record.memory;
	}

	/** What one player may know. */
	viewOf(player: Player): View {
		return this.#record.game.view(player);
	}

	/** What a player who is about to fire knows. */
	firingInput(player: Player, purpose: 'firing' | 'coaching'): FiringInput {
		const {rules, boards, shotsDue} = this.state.view;
		const {shots} = boards[opponentOf(player)];
		return {rules, shots, count: shotsDue, seed: this.seedFor(player, purpose, shots.length)};
	}

	/** The whole record. The game must be over, so that it holds no more secrets. */
	finishedRecord(): MatchRecord {
		if (this.state.view.phase !== 'over') throw new Error('The game is not over');
		return this.#record;
	}

	/**
	 * Sets what is done when the game ends. It comes before the last move is saved, so that a kill
	 * cannot leave a finished save whose game was never learned.
	 */
	onEnd(listener: (view: View) => void): void {
		this.#onEnd = listener;
	}

	/** A seed that depends on nothing but the match's seed and the arguments, so that a game replays. */
	seedFor(player: Player, purpose: (typeof purposes)[number], step: number): number {
		return new Random(this.#record.seed, player, purposes.indexOf(purpose), step).seed();
	}

	/** Plays an event. Shots at a fleet that is held here are answered in the same step. */
	apply(event: GameEvent): Result<undefined, GameFault> {
		const applied = this.#record.game.apply(event);
		if (!applied.ok) return applied;
		const answers = applied.value.trueAnswers();
		const game = answers ? unwrap(applied.value.apply({kind: 'answered', answers})) : applied.value;
		if (game.isOver && !this.#record.game.isOver) this.#onEnd?.(game.view());
		const isConfirmed = event.kind === 'placed' && event.player === this.state.placer;
		this.#change(isConfirmed ? {game, draft: Fleet.empty(game.rules)} : {game, picks: []});
		return ok(undefined);
	}

	/** Replaces the placer's unconfirmed ships. */
	arrange(draft: Fleet): void {
		this.#change({draft});
	}

	/** Replaces the picked squares of a salvo. */
	pick(picks: readonly Square[]): void {
		this.#change({picks});
	}

	/** Makes the placer's complete draft their fleet. */
	confirm(): void {
		const {placer, draft} = this.state;
		if (placer !== undefined) unwrap(this.apply({kind: 'placed', player: placer, fleet: draft}));
	}

	/** Replaces the score, when a remote player knows of games that this side's save does not. */
	setScore(score: Pair<number>): void {
		this.#change({score});
	}

	/** Undoes a player's last volley and every later one. */
	takeBack(player: Player): void {
		const {game, takebacks} = this.#record;
		this.#change({
			game: game.beforeLastVolley(player),
			picks: [],
			takebacks: withItem(takebacks, player, takebacks[player] + 1),
		});
	}

	/** Remembers that the coach was used. */
	noteCoaching(): void {
		if (!this.#record.coached) this.#change({coached: true});
	}

	/** Saves the change before publishing it, so that whatever is shown or sent is already saved. */
	#change(change: Partial<MatchRecord>): void {
		this.#record = {...this.#record, ...change};
		this.#save?.(this.#record);
		this.publish(stateOf(this.#record));
	}
}
