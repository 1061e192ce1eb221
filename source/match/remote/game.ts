// One game against a remote player: turns the match's events into moves, and their moves into events.
import {Random} from '../../common/random.js';
import {fail, ok, type Result} from '../../common/result.js';
import type {GameEvent} from '../../engine/game.js';
import {opponentOf, type Pair, type Player} from '../../engine/player.js';
import {describeGameFault} from '../../engine/sentences.js';
import {verifyReveal} from '../../network/commitment.js';
import {placeOf, type Invite} from '../../network/invite.js';
import type {NetworkMove, NetworkMoveJson} from '../../network/protocol.js';
import type {NetworkRecord} from '../../network/record.js';
import {newSecret} from '../../network/secret.js';
import {describeRevealFault, unrevealed} from '../../network/sentences.js';
import {Match, rematchRecord, type MatchRecord} from '../match.js';
import {MoveLog} from './move-log.js';

/** Saves one game. It is called at every change, before anything is drawn or sent. */
export type SaveNetworkGame = (record: MatchRecord, network: NetworkRecord) => void;

/** A saved game, with the function that saves its changes. */
export type StoredGame = {
	readonly record: MatchRecord;
	readonly network: NetworkRecord;
	readonly save: SaveNetworkGame;
};

/** What stays the same from one game of a session to the next. */
type Pairing = Invite & Pick<NetworkRecord, 'role' | 'token'>;

/** The player that this side is. The host is player 1. */
export function playerOf({role}: Pairing): Player {
	return role === 'host' ? 0 : 1;
}

/** Whether a shot has been fired and nobody has won, so that to leave is to resign. */
export function isInBattle({state: {view}}: Match): boolean {
	return view.phase !== 'over' && view.pending.length + view.recent.length > 0;
}

/** The network record of a new game. */
export function newNetworkRecord(pairing: Pairing, game: number): NetworkRecord {
	const {role, code, token} = pairing;
	const untouched = {accepted: false, offers: {mine: false, theirs: false}, ended: false};
	return {role, ...placeOf(pairing), code, token, game, salt: newSecret(), ...untouched};
}

/** A match against the peer, with its network record and the moves to send. */
export class RemoteGame {
	readonly match: Match;
	readonly #peer: Player;
	readonly #save: SaveNetworkGame;
	readonly #changed: () => void;
	#record: MatchRecord;
	#network: NetworkRecord;
	readonly #log: MoveLog;

	/** `changed` is called after each change is saved, and before the match's other subscribers. */
	constructor({record, network, save}: StoredGame, changed: () => void) {
		const me = playerOf(network);
		this.#peer = opponentOf(me);
		this.#save = save;
		this.#changed = changed;
		this.#record = record;
		this.#network = network;
		this.#log = new MoveLog(me);
		this.#log.update(record.game, network);
		this.match = new Match(record, next => this.#store(next));
		this.match.subscribe(changed);
	}

	/** The game as it was last saved. */
	get stored(): StoredGame {
		return {record: this.#record, network: this.#network, save: this.#save};
	}

	/** The saved connection and protocol state. */
	get network(): NetworkRecord {
		return this.#network;
	}

	/** The other player's name. */
	get peerName(): string {
		return this.match.state.seats[this.#peer].name;
	}

	/** Every move of this side, in order. */
	get moves(): readonly NetworkMoveJson[] {
		return this.#log.moves;
	}

	/** How many of the peer's moves have been taken. */
	get received(): number {
		const {crossed = 0, accepted, offers} = this.#network;
		return this.#log.peerEvents + crossed + Number(accepted) + Number(offers.theirs);
	}

	/** Whether someone has won. */
	get isOver(): boolean {
		return this.match.state.view.phase === 'over';
	}

	/** Whether this side has resigned. */
	get hasResigned(): boolean {
		const {isResigned, winner} = this.match.state.view;
		return isResigned && winner === this.#peer;
	}

	/** Applies the peer's next move. The fault is a sentence on which rule it broke. */
	receive(move: NetworkMove): Result<undefined, string> {
		const {crossed = 0, verdict, accepted, offers} = this.#network;
		if (this.#crossesResignation(move)) {
			this.#updateNetwork({crossed: crossed + 1});
			return ok(undefined);
		}
		const outOfTurn = fail(
			describeGameFault({kind: 'out-of-turn'}, this.#record.game.rules.config),
		);
		switch (move.kind) {
			case 'commit':
				return this.#apply({kind: 'placed', player: this.#peer}, {commitment: move.commitment});
			case 'fire':
				return this.#apply({kind: 'fired', player: this.#peer, squares: move.squares});
			case 'answer':
				return this.#apply({kind: 'answered', answers: move.answers});
			case 'resign':
				return this.#apply({kind: 'resigned', player: this.#peer});
			case 'reveal':
				return this.isOver && !verdict ? this.#checkReveal(move) : outOfTurn;
			case 'accept':
				if (!verdict || accepted) return outOfTurn;
				this.#updateNetwork({accepted: true});
				return ok(undefined);
			case 'rematch':
				if (!accepted || offers.theirs) return outOfTurn;
				this.#addOffer('theirs', move.alternate);
				return ok(undefined);
		}
	}

	/** Records that one side has resigned. */
	resign(side: 'mine' | 'theirs'): void {
		const player = side === 'mine' ? opponentOf(this.#peer) : this.#peer;
		this.match.apply({kind: 'resigned', player});
	}

	/** Records our rematch offer, to be sent once the peer's fleet is verified. An offer is never changed. */
	offerRematch(alternate: boolean): void {
		if (this.isOver && !this.#network.offers.mine) this.#addOffer('mine', alternate);
	}

	/** Takes the peer's score if it only adds earlier games that ours lacks, as after a version-1 save. */
	mergeScore(theirs: Pair<number>): void {
		const {score} = this.#record;
		const added = theirs.map((wins, player) => wins - score[player]);
		const isPossible = Math.min(...added) >= 0 && theirs[0] + theirs[1] < this.#network.game;
		if (isPossible && Math.max(...added) > 0) this.match.setScore(theirs);
	}

	/** Marks the game as not resumable. If it was played out, an unchecked fleet voids the result. */
	end(): void {
		const isPlayedOut = this.isOver && !this.match.state.view.isResigned;
		this.#updateNetwork({
			ended: true,
			verdict: this.#network.verdict ?? (isPlayedOut ? unrevealed(this.peerName) : undefined),
		});
	}

	/** The rematch. The host fires first unless both sides ask to alternate. */
	next(save: SaveNetworkGame, peerAlternates: boolean): StoredGame {
		const {game, seed} = this.#record;
		const first = this.#network.alternate && peerAlternates ? opponentOf(game.view().first) : 0;
		return {
			// The seed changes, since the peer has seen the fleet that this one gave.
			record: rematchRecord(this.#record, new Random(seed).seed(), first),
			network: newNetworkRecord(this.#network, this.#network.game + 1),
			save,
		};
	}

	/** Whether a move was made before its sender knew of our resignation, or is theirs and came too late. */
	#crossesResignation({kind}: NetworkMove): boolean {
		if (!this.isOver || this.#network.verdict) return false;
		return kind === 'resign' || (this.hasResigned && (kind === 'fire' || kind === 'answer'));
	}

	/** Saves one side's offer of a rematch. */
	#addOffer(side: keyof NetworkRecord['offers'], asksToAlternate: boolean): void {
		const {offers, alternate} = this.#network;
		const isAgreedSoFar = alternate ?? !(offers.mine || offers.theirs);
		this.#updateNetwork({
			offers: {...offers, [side]: true},
			alternate: isAgreedSoFar && asksToAlternate,
		});
	}

	/** Checks the peer's revealed fleet, and adds it to the game only if it passes. */
	#checkReveal(reveal: Extract<NetworkMove, {kind: 'reveal'}>): Result<undefined, string> {
		const name = this.peerName;
		const fleet = verifyReveal(this.#record.game, this.#peer, this.#network.commitment, reveal);
		if (fleet.ok) {
			return this.#apply(
				{kind: 'revealed', player: this.#peer, fleet: fleet.value},
				{verdict: {isVerified: true, sentence: `${name}'s fleet is verified.`}},
			);
		}
		const verdict = {
			isVerified: false,
			sentence: describeRevealFault(fleet.fault, name, this.#record.labels),
		};
		this.#updateNetwork({verdict, ended: true});
		return fail('The result does not count.');
	}

	/** Applies an event, and saves a change to the network record in the same write. */
	#apply(event: GameEvent, change?: Partial<NetworkRecord>): Result<undefined, string> {
		const before = this.#network;
		if (change) this.#network = {...before, ...change};
		const applied = this.match.apply(event);
		if (applied.ok) return applied;
		this.#network = before;
		return fail(
			describeGameFault(applied.fault, this.#record.game.rules.config, this.#record.labels),
		);
	}

	/** Saves a change to the network record alone. */
	#updateNetwork(change: Partial<NetworkRecord>): void {
		this.#network = {...this.#network, ...change};
		this.#store(this.#record);
		this.#changed();
	}

	/** Saves the game, and only then derives the moves to send. */
	#store(record: MatchRecord): void {
		this.#record = record;
		this.#save(record, this.#network);
		this.#log.update(record.game, this.#network);
	}
}
