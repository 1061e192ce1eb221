// A game is its rules and a list of events. Applying an event gives a new game, or the reason why not.
import {fail, ok, unwrap, type Result} from '../common/result.js';
import type {Square} from '../common/square.js';
import {answerShots, isSameAnswer} from './answer.js';
import {Board, type Answer, type AnswerFault, type Shot, type ShotFault} from './board.js';
import type {Fleet} from './fleet.js';
import {opponentOf, withItem, type Pair, type Player} from './player.js';
import type {Rules} from './rules.js';
import type {View} from './view.js';

/** A remote player's fleet is `placed` without being known here, and `revealed` at the end. Only a bot forfeits. */
export type GameEvent =
	| {readonly kind: 'placed'; readonly player: Player; readonly fleet?: Fleet | undefined}
	| {readonly kind: 'fired'; readonly player: Player; readonly squares: readonly Square[]}
	| {readonly kind: 'answered'; readonly answers: readonly Answer[]}
	| {readonly kind: 'revealed'; readonly player: Player; readonly fleet: Fleet}
	| {readonly kind: 'resigned'; readonly player: Player}
	| {readonly kind: 'forfeited'; readonly player: Player; readonly reason: string};

export type GameFault =
	| ShotFault
	| AnswerFault
	| {readonly kind: 'out-of-turn' | 'unfinished-fleet'}
	| {readonly kind: 'wrong-count'; readonly due: number}
	| {readonly kind: 'false-answer'; readonly shot: Shot};

/** The events, newest first, linked so that a late move costs no more than an early one. */
type History = {readonly event: GameEvent; readonly earlier: History | undefined};

/** A view of everything: `fleets` holds each fleet that this machine knows. */
type State = View;

const volleysInView = 12;

/** The state with some fields replaced. They are listed because spreading a state is many times slower in V8. */
function changed(state: State, change: Partial<State>): State {
	return {
		rules: state.rules,
		isHunt: state.isHunt,
		first: state.first,
		phase: change.phase ?? state.phase,
		ready: change.ready ?? state.ready,
		turn: change.turn ?? state.turn,
		round: change.round ?? state.round,
		shotsDue: change.shotsDue ?? state.shotsDue,
		pending: change.pending ?? state.pending,
		winner: change.winner ?? state.winner,
		forfeit: change.forfeit ?? state.forfeit,
		isResigned: change.isResigned ?? state.isResigned,
		boards: change.boards ?? state.boards,
		fleets: change.fleets ?? state.fleets,
		recent: change.recent ?? state.recent,
	};
}

/** How many shots a turn has. A salvo is one shot for each own ship afloat, but never more than the squares left. */
function shotsDueFor(player: Player, boards: Pair<Board>): number {
	if (boards[player].rules.turns !== 'salvo') return 1;
	return Math.min(boards[player].afloat.length, boards[opponentOf(player)].openCount);
}

/** A game's whole state, with every fleet that this machine knows. The screens and line mode get only a `view`. */
export class Game {
	readonly #state: State;
	readonly #history: History | undefined;

	private constructor(state: State, history?: History) {
		this.#state = state;
		this.#history = history;
	}

	/** A game in which nothing is placed yet. In a hunt, `first` places nothing and keeps the turn. */
	static start(rules: Rules, first: Player = 0, isHunt = false): Game {
		const boards = [Board.empty(rules), Board.empty(rules)] as const;
		return new Game({
			rules,
			phase: 'placing',
			isHunt,
			ready: withItem([false, false], first, isHunt),
			first,
			turn: first,
			round: 1,
			shotsDue: shotsDueFor(first, boards),
			pending: [],
			winner: undefined,
			forfeit: undefined,
			isResigned: false,
			boards,
			fleets: [undefined, undefined],
			recent: [],
		});
	}

	/** The config and the house rules. */
	get rules(): Rules {
		return this.#state.rules;
	}

	/** Whether someone has won. */
	get isOver(): boolean {
		return this.#state.phase === 'over';
	}

	/** The events since `earlier`, a game that this one continues, or else all. They include the fleets. */
	events(earlier?: Game): GameEvent[] {
		const events: GameEvent[] = [];
		const known = earlier && earlier.#history;
		for (let link = this.#history; link && link !== known; link = link.earlier) {
			events.push(link.event);
		}
		return events.reverse();
	}

	/** Whether this game is `earlier`, or was reached from it by applying events. */
	continues(earlier: Game): boolean {
		let link = this.#history;
		while (link && link !== earlier.#history) link = link.earlier;
		return link === earlier.#history;
	}

	/** The game as it was before a player's last volley. It replays every earlier event. */
	beforeLastVolley(player: Player): Game {
		const events = this.events();
		const last = events.findLastIndex(event => event.kind === 'fired' && event.player === player);
		if (last < 0) return this;
		return events
			.slice(0, last)
			.reduce(
				(game, event) => unwrap(game.apply(event)),
				Game.start(this.rules, this.#state.first, this.#state.isHunt),
			);
	}

	/** What `viewer` may know, or with no viewer what both know. Every secret passes through here. */
	view(viewer?: Player): View {
		const {fleets, phase} = this.#state;
		const visible: Pair<Fleet | undefined> =
			phase === 'over'
				? fleets
				: [viewer === 0 ? fleets[0] : undefined, viewer === 1 ? fleets[1] : undefined];
		return changed(this.#state, {fleets: visible});
	}

	/** The true answers to the pending shots, if the fleet they were fired at is known here. */
	trueAnswers(): Answer[] | undefined {
		const {phase, fleets, boards, turn, pending} = this.#state;
		const target = opponentOf(turn);
		const fleet = fleets[target];
		return phase === 'answering' && fleet ? answerShots(fleet, boards[target], pending) : undefined;
	}

	/** The game after one more event. */
	apply(event: GameEvent): Result<Game, GameFault> {
		const change = this.#changeFor(event);
		if (!change.ok) return change;
		return ok(new Game(changed(this.#state, change.value), {event, earlier: this.#history}));
	}

	/** What an event alters. */
	#changeFor(event: GameEvent): Result<Partial<State>, GameFault> {
		switch (event.kind) {
			case 'placed':
				return this.#place(event.player, event.fleet);
			case 'fired':
				return this.#fire(event.player, event.squares);
			case 'answered':
				return this.#answer(event.answers);
			case 'revealed':
				return this.#reveal(event.player, event.fleet);
			case 'resigned':
				return this.#resign(event.player);
			case 'forfeited':
				return this.#forfeit(event.player, event.reason);
		}
	}

	/** Records a fleet. The players may place in either order. */
	#place(player: Player, fleet: Fleet | undefined): Result<Partial<State>, GameFault> {
		const {phase, ready, fleets} = this.#state;
		if (phase !== 'placing' || ready[player]) return fail({kind: 'out-of-turn'});
		if (fleet && !fleet.isComplete) return fail({kind: 'unfinished-fleet'});
		return ok({
			ready: withItem(ready, player, true),
			fleets: withItem(fleets, player, fleet),
			phase: ready[opponentOf(player)] ? 'firing' : 'placing',
		});
	}

	/** Records a turn's shots, which are all chosen before any is answered. */
	#fire(player: Player, squares: readonly Square[]): Result<Partial<State>, GameFault> {
		const {phase, turn, boards} = this.#state;
		if (phase !== 'firing' || player !== turn) return fail({kind: 'out-of-turn'});
		const due = this.#state.shotsDue;
		if (squares.length !== due) return fail({kind: 'wrong-count', due});
		for (const [index, square] of squares.entries()) {
			const fault = boards[opponentOf(player)].faultOf(square, squares.slice(0, index));
			if (fault) return fail(fault);
		}
		return ok({phase: 'answering', pending: squares});
	}

	/** Records the answers. The next turn and the winner follow from them alone. */
	#answer(answers: readonly Answer[]): Result<Partial<State>, GameFault> {
		const {rules, isHunt, phase, first, turn, round, pending, boards, recent} = this.#state;
		if (phase !== 'answering') return fail({kind: 'out-of-turn'});
		if (answers.length !== pending.length) return fail({kind: 'wrong-count', due: pending.length});
		const shots = pending.map((square, index) => ({square, answer: answers[index]}));
		const truth = this.trueAnswers();
		const lie = truth && shots.find((shot, index) => !isSameAnswer(shot.answer, truth[index]));
		if (lie) return fail({kind: 'false-answer', shot: lie});

		const target = opponentOf(turn);
		const board = boards[target].record(shots);
		if (!board.ok) return board;
		const after = withItem(boards, target, board.value);
		const {isDefeated} = board.value;
		const isStreak = rules.turns === 'streak' && answers[0].result !== 'miss';
		const goesOn = isDefeated || isStreak;
		const next = goesOn || isHunt ? turn : target;
		return ok({
			phase: isDefeated ? 'over' : 'firing',
			winner: isDefeated ? turn : undefined,
			turn: next,
			round: round + Number(!goesOn && next === first),
			shotsDue: shotsDueFor(next, after),
			pending: [],
			boards: after,
			recent: [...recent.slice(1 - volleysInView), {player: turn, shots}],
		});
	}

	/** Adds a remote fleet at the end. The caller checks it against its owner's answers. */
	#reveal(player: Player, fleet: Fleet): Result<Partial<State>, GameFault> {
		const {phase, fleets} = this.#state;
		if (phase !== 'over' || fleets[player]) return fail({kind: 'out-of-turn'});
		if (!fleet.isComplete) return fail({kind: 'unfinished-fleet'});
		return ok({fleets: withItem(fleets, player, fleet)});
	}

	/** Ends the game as a win for the other player, on either's turn. Shots that await an answer get none. */
	#resign(player: Player): Result<Partial<State>, GameFault> {
		const {phase} = this.#state;
		if (phase === 'placing' || phase === 'over') return fail({kind: 'out-of-turn'});
		const winner = opponentOf(player);
		return ok({phase: 'over', pending: [], turn: winner, winner, isResigned: true});
	}

	/** Ends the game at once, as a win for the other player. */
	#forfeit(player: Player, reason: string): Result<Partial<State>, GameFault> {
		if (this.#state.phase === 'over') return fail({kind: 'out-of-turn'});
		const winner = opponentOf(player);
		return ok({phase: 'over', pending: [], turn: winner, winner, forfeit: reason});
	}
}
