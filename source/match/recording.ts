// A finished game, laid out shot by shot for replay.
import type {Review, ReviewInput, ReviewVolley} from '../computer/review/review.js';
import {boardOf, type Board, type Shot} from '../engine/board.js';
import {opponentOf, players, type Pair, type Player} from '../engine/player.js';
import type {View} from '../engine/view.js';
import {huntResult} from './hunt/hunt.js';
import {Match, type MatchRecord} from './match.js';
import {seatName} from './seat.js';

/** One shot of the game. */
type RecordedShot = {
	readonly player: Player;
	readonly shot: Shot;
	/** Its place among that player's shots, from 1. */
	readonly number: number;
	/** How many shots each player's board has taken once this one has landed. */
	readonly taken: Pair<number>;
	/** How many the target's board had taken when this shot's volley was chosen. */
	readonly takenBeforeVolley: number;
};

/** The shots and volleys of a match, in order. It shows both fleets, so it can only be made of a game that is over. */
export class Recording {
	readonly names: Pair<string>;
	/** The names, with the computer's level. */
	readonly titles: Pair<string>;
	/** The end of the game. A fleet that was never placed, or never verified, is missing from it. */
	readonly view: View;
	readonly winner: Player;
	/** The person or bot in a game against a level. The review then lists only their mistakes. */
	readonly soloPlayer: Player | undefined;
	readonly reviewInput: ReviewInput;
	/** How it ended, if it is a hunt. */
	readonly #huntResult: string | undefined;
	readonly shots: RecordedShot[] = [];

	constructor(record: MatchRecord) {
		const match = new Match(record);
		this.names = match.state.names;
		const [first, second] = record.seats.map((seat, player) =>
			seatName({...seat, name: this.names[player]}),
		);
		this.titles = [first, second];
		this.view = record.game.view();
		if (this.view.winner === undefined) throw new Error('An unfinished game cannot be replayed');
		this.winner = this.view.winner;
		const kinds = record.seats.map(seat => seat.kind);
		this.soloPlayer = players.find(
			player =>
				kinds[player] !== 'computer' && ['computer', 'hider'].includes(kinds[opponentOf(player)]),
		);
		const volleys: ReviewVolley[] = [];
		const {rules, fleets} = this.view;
		this.reviewInput = {
			rules,
			volleys,
			fleets: [fleets[0]?.placements, fleets[1]?.placements],
			seed: record.seed,
		};
		this.#huntResult = record.hunt && huntResult(match.state);
		const taken: [number, number] = [0, 0];
		for (const event of record.game.events()) {
			if (event.kind !== 'fired') continue;
			const {player, squares} = event;
			const target = opponentOf(player);
			const before = taken[target];
			const shots = this.view.boards[target].shots.slice(before, before + squares.length);
			// A resignation can leave the last volley unanswered.
			if (shots.length === 0) continue;
			volleys.push({player, shots, coachSeed: match.seedFor(player, 'coaching', before)});
			for (const shot of shots) {
				const number = ++taken[target];
				this.shots.push({player, shot, number, taken: [...taken], takenBeforeVolley: before});
			}
		}
	}

	/** Who won, and why if it was by forfeit or resignation. */
	get result(): string {
		if (this.#huntResult !== undefined) return this.#huntResult;
		const {names, winner, view} = this;
		const won = `${names[winner]} won!`;
		if (view.isResigned) return `${won} ${names[opponentOf(winner)]} resigned.`;
		if (view.forfeit === undefined) return won;
		return `${won} ${names[opponentOf(winner)]} forfeited. ${view.forfeit}`;
	}

	/** Whether the last shot won the game. */
	get isPlayedOut(): boolean {
		return this.view.boards[opponentOf(this.winner)].isDefeated;
	}

	/** The shots that mattered most, worst first, as indexes into `shots`. */
	costliestIn(review: Review): readonly number[] {
		return (this.soloPlayer === undefined ? review : review.players[this.soloPlayer]).costliest;
	}

	/** A player's board after it had taken so many shots. */
	boardAfter(player: Player, count: number): Board {
		const {rules, boards} = this.view;
		return boardOf({rules, shots: boards[player].shots.slice(0, count)});
	}
}
