// Derives one side's network moves from a game's events.
import type {Game, GameEvent} from '../../engine/game.js';
import {fleetToJson, squareToJson} from '../../engine/json.js';
import {opponentOf, type Player} from '../../engine/player.js';
import {commitmentTo} from '../../network/commitment.js';
import type {NetworkMoveJson} from '../../network/protocol.js';
import type {NetworkRecord} from '../../network/record.js';

/** Our moves in one game, and a count of the peer's. Both follow from the save, so a crash loses neither. */
export class MoveLog {
	readonly #me: Player;
	readonly #moves: NetworkMoveJson[] = [];
	#peerEvents = 0;
	#lastShooter: Player = 0;
	#game: Game | undefined;

	constructor(me: Player) {
		this.#me = me;
	}

	/** Every move of this side, in order. */
	get moves(): readonly NetworkMoveJson[] {
		return this.#moves;
	}

	/** How many of the game's events came from the peer. */
	get peerEvents(): number {
		return this.#peerEvents;
	}

	/** Adds the moves for the game's new events, then any `reveal`, `accept` or `rematch` that is due. */
	update(game: Game, {salt, verdict, offers, alternate}: NetworkRecord): void {
		for (const event of game.events(this.#game)) this.#addEvent(event, salt);
		this.#game = game;

		const moves = this.#moves;
		const {phase, fleets} = game.view(this.#me);
		const fleet = fleets[this.#me];
		if (phase !== 'over' || !fleet) return;
		if (['commit', 'fire', 'answer', 'resign'].includes(moves[moves.length - 1].kind)) {
			moves.push({kind: 'reveal', fleet: fleetToJson(fleet), salt});
		}
		if (verdict?.isVerified && moves.at(-1)?.kind === 'reveal') moves.push({kind: 'accept'});
		if (offers.mine && moves.at(-1)?.kind === 'accept') moves.push({kind: 'rematch', alternate});
	}

	/** Counts an event of the peer's, or adds the move for one of ours. */
	#addEvent(event: GameEvent, salt: string): void {
		if (event.kind === 'fired') this.#lastShooter = event.player;
		const author = event.kind === 'answered' ? opponentOf(this.#lastShooter) : event.player;
		if (author !== this.#me) {
			this.#peerEvents++;
		} else if (event.kind === 'placed' && event.fleet) {
			this.#moves.push({kind: 'commit', commitment: commitmentTo(event.fleet, author, salt)});
		} else if (event.kind === 'fired') {
			this.#moves.push({kind: 'fire', squares: event.squares.map(squareToJson)});
		} else if (event.kind === 'answered') {
			this.#moves.push({kind: 'answer', answers: [...event.answers]});
		} else if (event.kind === 'resigned') {
			this.#moves.push({kind: 'resign'});
		}
	}
}
