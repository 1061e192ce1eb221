// Sessions on loopback that keep their games in memory, and players who play them by themselves.
import {assert, expect, onTestFinished} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {squareAt} from '../../../source/common/square.js';
import {Fleet} from '../../../source/engine/fleet.js';
import type {Labels} from '../../../source/engine/labels.js';
import {opponentOf} from '../../../source/engine/player.js';
import {standardRules, type Rules} from '../../../source/engine/rules.js';
import type {Match} from '../../../source/match/match.js';
import type {StoredGame, SaveNetworkGame} from '../../../source/match/remote/game.js';
import {GuestSession} from '../../../source/match/remote/guest.js';
import {HostSession} from '../../../source/match/remote/host.js';
import {resumeSession} from '../../../source/match/remote/resume.js';
import type {Session} from '../../../source/match/remote/session.js';
import {hasStopped} from '../../../source/match/remote/state.js';
import {parseInvite, type Invite} from '../../../source/network/invite.js';
import {standardTimings, type Timings} from '../../../source/network/protocol.js';
import {isClosed} from '../../../source/network/record.js';
import type {Transport} from '../../../source/network/transport.js';
import {loopback, Relay} from '../../network/relay.js';

export const small: Rules = {
	...standardRules,
	config: {
		name: 'small',
		rows: 3,
		columns: 3,
		ships: [
			{mark: 'A', size: 2},
			{mark: 'B', size: 1},
		],
	},
};

/** Retries at once, and never times out unless a test asks for it. */
export const testTimings: Timings = {
	...standardTimings,
	retry: 1,
	silence: 60_000,
	verification: 60_000,
};

/** One machine: its saves, and the session that runs on it now. */
export class Side {
	session!: Session;
	readonly files: StoredGame[] = [];
	saves = 0;
	/** Applies to the next session that starts. */
	isLineMode = false;
	afterSave = () => undefined as unknown;
	/** Incremented at a crash, after which the dead session's savers write nothing. */
	#generation = 0;
	/** How many games to play by itself. */
	#games = 0;

	constructor(
		readonly timings = testTimings,
		readonly transport?: Transport,
	) {
		onTestFinished(async () => this.session.close());
	}

	get game() {
		const {game} = this.session.state;
		assert(game);
		return game;
	}

	/** Who fired first in each game. */
	get firstPlayers() {
		return this.files.map(({record}) => record.game.view().first);
	}

	/** Starts to host, and gives the invite. */
	async host(rules = small, port = 0, options: {labels?: Labels; internet?: boolean} = {}) {
		const hosting = {rules, name: 'Ada', seed: 111_222_333, bind: loopback, port, ...options};
		this.session = new HostSession(hosting, this.#options());
		const state = await this.session.until(({kind}) => kind !== 'connecting');
		if (state.kind !== 'listening') throw new Error(state.sentence);
		return unwrap(parseInvite(state.invites[0]));
	}

	join(invite: Invite, name = 'Grace') {
		this.session = new GuestSession({invite, name, seed: 444_555_666}, this.#options());
		return this;
	}

	/** Stops saving at once, and stops the session as soon as it can. */
	async crash() {
		this.#generation++;
		await Promise.resolve();
		await this.session.close();
	}

	/** Resumes the newest game that is open, and tells whether there was one. */
	resume() {
		const index = this.files.findLastIndex(({network}) => !isClosed(network));
		if (index < 0) return false;
		const stored = {...this.files[index], save: this.#saver(index)};
		this.session = unwrap(resumeSession(stored, this.#options()));
		return true;
	}

	/** Quits, resumes in this mode, and waits for the link. */
	async resumeIn(mode: 'line mode' | 'screens') {
		await this.crash();
		this.isLineMode = mode === 'line mode';
		this.resume();
		await this.reaches('connected');
	}

	async reaches(kind: Session['state']['kind']) {
		return this.session.until(state => state.kind === kind);
	}

	async settles() {
		return this.session.until(({game}) => game?.isSettled === true);
	}

	/** Waits until both fleets of this game are verified, and fails if the session does first. */
	async settlesGame(number: number) {
		const {kind, sentence} = await this.session.until(
			({kind, game}) => kind === 'failed' || (game?.number === number && game.isSettled),
		);
		expect(kind, sentence).toBe('connected');
	}

	stopPlaying() {
		this.#games = 0;
	}

	/** Plays whatever is due, in this many games. */
	play(games = 1) {
		const {session} = this;
		this.#games = games;
		const watched = new WeakSet<Match>();
		const act = () => {
			const {game} = session.state;
			if (!game || hasStopped(session.state) || this.#games === 0) return;
			if (!watched.has(game.match)) game.match.subscribe(later);
			watched.add(game.match);
			if (game.match.state.view.phase !== 'over') move(game.match);
			else if (this.files.length < this.#games && !game.offers.mine) session.offerRematch();
		};
		const later = () => queueMicrotask(act);
		session.subscribe(later);
		later();
		return this;
	}

	#options() {
		return {
			newSaver: () => this.#saver(this.files.length),
			timings: this.timings,
			transport: this.transport,
			isLineMode: this.isLineMode,
		};
	}

	#saver(index: number): SaveNetworkGame {
		const generation = this.#generation;
		const save: SaveNetworkGame = (record, network) => {
			if (generation !== this.#generation) return;
			this.files[index] = {record, network, save};
			this.saves++;
			this.afterSave();
		};
		return save;
	}
}

/** Every ship in the first place that it fits. */
function firstFleet(rules: Rules) {
	let fleet = Fleet.empty(rules);
	for (let next = fleet.firstFit(); next; next = fleet.firstFit()) {
		fleet = unwrap(fleet.place(next));
	}
	return fleet;
}

/** Places the fleet, or fires at the first open squares, if either is due. */
export function move(match: Match) {
	const {view, viewer, placer} = match.state;
	if (placer !== undefined) {
		unwrap(match.apply({kind: 'placed', player: placer, fleet: firstFleet(view.rules)}));
	} else if (view.phase === 'firing' && view.turn === viewer) {
		const board = view.boards[opponentOf(viewer)];
		const squares = [];
		for (let index = board.shots.length; squares.length < view.shotsDue; index++) {
			const square = squareAt(index, view.rules.config);
			if (board.stateAt(square) === 'open') squares.push(square);
		}
		unwrap(match.apply({kind: 'fired', player: viewer, squares}));
	}
}

/** All that both sides should agree on about a saved game. */
export function outcome({record, network}: StoredGame) {
	const {boards, fleets, first, winner} = record.game.view();
	return {
		game: network.game,
		first,
		score: record.score,
		winner,
		shots: boards.map(board => board.shots),
		fleets: fleets.map(fleet => fleet?.placements),
		isVerified: network.verdict?.isVerified,
	};
}

/** A host and a guest, with a relay between them. */
export async function meet(rules = small, timings = testTimings, prepare?: (relay: Relay) => void) {
	const host = new Side(timings);
	const invite = await host.host(rules);
	const relay = await Relay.to(invite.port);
	prepare?.(relay);
	const guest = new Side(timings).join({...invite, port: relay.port});
	return {host, guest, relay, sides: [host, guest]};
}

/** The same, once both are connected. */
export async function connected(...args: Parameters<typeof meet>) {
	const met = await meet(...args);
	await Promise.all(met.sides.map(async side => side.reaches('connected')));
	return met;
}

/** Waits for the fleet checks of so many games, and returns each side's outcomes. */
export async function finish(sides: Side[], games: number) {
	const isJudged = (side: Side) => side.files[games - 1]?.network.verdict !== undefined;
	await expect.poll(() => sides.every(isJudged), {interval: 1}).toBe(true);
	await Promise.all(sides.map(async side => side.session.close()));
	return sides.map(side => side.files.map(outcome));
}
