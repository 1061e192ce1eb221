// Referees one game between two contestants.
import {unwrap} from '../common/result.js';
import {Game, type GameEvent} from '../engine/game.js';
import {opponentOf, players, type Pair, type Player} from '../engine/player.js';
import type {Contestant, Forfeit, GameStart} from '../match/contestant.js';

/** How long a contestant took to choose its shots. */
type Clock = {moves: number; milliseconds: number};

export type RefereedGame = {
	readonly game: Game;
	readonly winner: Player;
	/** The loser's forfeit, if the game ended in one. */
	readonly forfeit: Forfeit | undefined;
	readonly clocks: Pair<Clock>;
};

type Ending = Pick<RefereedGame, 'winner' | 'forfeit'>;

/** The state of one game while it is played. */
class Referee {
	readonly #contestants: Pair<Contestant>;
	readonly #starts: Pair<GameStart>;
	readonly #clocks: Pair<Clock> = [
		{moves: 0, milliseconds: 0},
		{moves: 0, milliseconds: 0},
	];
	#game: Game;

	constructor(contestants: Pair<Contestant>, starts: Pair<GameStart>) {
		this.#contestants = contestants;
		this.#starts = starts;
		this.#game = Game.start(starts[0].rules);
	}

	/** Plays the game, and reports its end to each contestant that placed a fleet. */
	async play(): Promise<RefereedGame> {
		let ending = await this.#placeFleets();
		while (!ending) ending = await this.#playTurn();
		const {ready, fleets} = this.#game.view();
		for (const player of players.filter(each => ready[each])) {
			this.#contestants[player].finish(player === ending.winner, fleets[opponentOf(player)]);
		}
		return {...ending, game: this.#game, clocks: this.#clocks};
	}

	/** Asks each contestant for its fleet. Gives the ending if one forfeits. */
	async #placeFleets(): Promise<Ending | undefined> {
		for (const player of players) {
			const {disqualification} = this.#contestants[player];
			if (disqualification) return this.#forfeit(player, disqualification);
		}
		for (const player of players) {
			const contestant = this.#contestants[player];
			const begun = await contestant.begin(this.#starts[player]);
			const fleet = begun.ok ? await contestant.place() : begun;
			if (!fleet.ok) return this.#forfeit(player, fleet.fault);
			this.#apply({kind: 'placed', player, fleet: fleet.value});
		}
		return undefined;
	}

	/** Plays one turn. Gives the ending if it was the last. */
	async #playTurn(): Promise<Ending | undefined> {
		const {turn: player, boards, shotsDue} = this.#game.view();
		const enemy = opponentOf(player);
		const askedAt = performance.now();
		const reply = await this.#contestants[player].fire(boards[enemy], shotsDue);
		if (!reply.ok) return this.#forfeit(player, reply.fault);
		this.#clocks[player].moves++;
		this.#clocks[player].milliseconds += performance.now() - askedAt;

		const squares = reply.value;
		this.#apply({kind: 'fired', player, squares});
		const answers = this.#game.trueAnswers() ?? [];
		this.#apply({kind: 'answered', answers});
		const shots = squares.map((square, index) => ({square, answer: answers[index]}));
		this.#contestants[player].noteResults(shots);
		this.#contestants[enemy].noteIncoming(squares);
		const {winner} = this.#game.view();
		return winner === undefined ? undefined : {winner, forfeit: undefined};
	}

	/** Ends the game against a player. */
	#forfeit(player: Player, forfeit: Forfeit): Ending {
		this.#apply({kind: 'forfeited', player, reason: forfeit.reason});
		return {winner: opponentOf(player), forfeit};
	}

	/** Applies an event that is known to be legal. */
	#apply(event: GameEvent): void {
		this.#game = unwrap(this.#game.apply(event));
	}
}

/** Plays a whole game. The contestants are given in firing order. */
export async function refereeGame(
	contestants: Pair<Contestant>,
	starts: Pair<GameStart>,
): Promise<RefereedGame> {
	return new Referee(contestants, starts).play();
}
