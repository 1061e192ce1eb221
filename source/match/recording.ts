// A finished game, laid out shot by shot for replay.
import {boardOf, type Board, type Shot} from '../engine/board.js';
import {opponentOf, type Pair, type Player} from '../engine/player.js';
import type {View, Volley} from '../engine/view.js';
import type {MatchRecord} from './match.js';

/** One shot of the game. */
export type RecordedShot = {
	readonly player: Player;
	readonly shot: Shot;
	/** How many shots each player's waters have taken once this one has landed. */
	readonly taken: Pair<number>;
	/** How many the target's waters had taken when this shot's volley was chosen. */
	readonly known: number;
};

/** It shows both fleets, so it can only be made of a game that is over. */
export class Recording {
	readonly names: Pair<string>;
	/** The end of the game. A remote fleet that was never verified is missing from it. */
	readonly view: View;
	readonly volleys: Volley[] = [];
	readonly shots: RecordedShot[] = [];

	constructor({seats, game}: MatchRecord) {
		this.names = [seats[0].name, seats[1].name];
		this.view = game.view();
		if (this.view.phase !== 'over') throw new Error('An unfinished game cannot be replayed');
		const taken: [number, number] = [0, 0];
		for (const event of game.events()) {
			if (event.kind !== 'fired') continue;
			const {player, squares} = event;
			const target = opponentOf(player);
			const known = taken[target];
			const shots = this.view.boards[target].shots.slice(known, known + squares.length);
			this.volleys.push({player, shots});
			for (const shot of shots) {
				taken[target]++;
				this.shots.push({player, shot, taken: [...taken], known});
			}
		}
	}

	/** A player's waters after they had taken so many shots. */
	boardAfter(player: Player, count: number): Board {
		const {rules, boards} = this.view;
		return boardOf({rules, shots: boards[player].shots.slice(0, count)});
	}
}
