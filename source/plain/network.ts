// Line mode's dialogue for a network game, from the invite to the last rematch.
import {fail, ok, type Result} from '../common/result.js';
import {opponentOf} from '../engine/player.js';
import type {Match} from '../match/match.js';
import type {Session} from '../match/remote/session.js';
import {hasStopped, type SessionState} from '../match/remote/state.js';
import {describeWait, unrevealed} from '../network/sentences.js';
import {InputEnded, type Dialogue} from './dialogue.js';
import {playMatch, showBoards} from './play.js';

/** How long to wait for a lost peer. The full-screen app has no limit, but a script must end. */
const reconnectSeconds = 60;

/** Prints a line to standard error whenever a wait for the peer begins. */
function remarkOnWaits(dialogue: Dialogue, match: Match, peerName: string): void {
	let remarked: string | undefined;

	/** Prints the current wait, if it has changed. */
	function remarkOnWait(): void {
		const {view, viewer} = match.state;
		const wait = viewer === undefined ? undefined : describeWait(view, viewer, peerName);
		if (wait !== undefined && wait !== remarked) dialogue.remark(wait);
		remarked = wait;
	}

	match.subscribe(remarkOnWait);
	remarkOnWait();
}

/** The dialogue of one session. Every wait in it also ends when the session does. */
class SessionDialogue {
	readonly #dialogue: Dialogue;
	readonly #session: Session;
	readonly #waitSeconds: number;
	/** Resolves when the session stops, or the peer has been lost for too long. */
	readonly #ended: Promise<undefined>;
	#ending: string | undefined;
	#lastSentence: string | undefined;
	#limit: NodeJS.Timeout | undefined;

	constructor(dialogue: Dialogue, session: Session, waitSeconds: number) {
		this.#dialogue = dialogue;
		this.#session = session;
		this.#waitSeconds = waitSeconds;
		this.#ended = new Promise(resolve => {
			/** Records why the session ended, and ends every wait. */
			const end = (sentence: string): void => {
				this.#ending ??= sentence;
				resolve(undefined);
			};
			session.subscribe(() => this.#follow(session.state, end));
			this.#follow(session.state, end);
		});
	}

	/** Plays game after game. The fault says why the last one has no verified result. */
	async run(): Promise<Result<undefined, string>> {
		let played: Match | undefined;
		for (;;) {
			await this.#until(({game}) => game !== undefined && game.match !== played);
			const {game} = this.#session.state;
			if (!game || game.match === played) break;
			played = game.match;
			if (!(await this.#play(played, game.peerName))) return fail(this.#ending ?? '');
			// The peer's resignation is an early end, which scripts know by the exit status.
			const {view, viewer} = played.state;
			if (view.isResigned && view.winner === viewer) return fail(`${game.peerName} resigned.`);
			if (!(await this.#wantsRematch())) break;
			this.#session.offerRematch();
			if (this.#session.state.game?.match === played && this.#ending === undefined) {
				this.#dialogue.remark(`Waiting for ${game.peerName} to agree...`);
			}
		}
		if (!played || this.#session.state.kind === 'failed') return fail(this.#ending ?? '');
		if (this.#session.state.kind === 'left') this.#dialogue.remark(this.#session.state.sentence);
		return ok(undefined);
	}

	/** Prints each change of the connection's status. Only the invite goes to standard output. */
	#follow(state: SessionState, end: (sentence: string) => void): void {
		if (state.sentence === this.#lastSentence) return;
		this.#lastSentence = state.sentence;
		clearTimeout(this.#limit);
		if (hasStopped(state)) {
			end(state.sentence);
		} else if (state.kind === 'listening') {
			this.#dialogue.say(state.sentence, ...state.advice, ...state.invites);
		} else if (state.kind === 'lost') {
			const seconds = `${this.#waitSeconds} seconds`;
			const sentence = `The other player did not come back within ${seconds}. To carry on, both run "battleship-tui resume".`;
			this.#dialogue.remark(`${state.sentence} (for up to ${seconds})`);
			this.#limit = setTimeout(end, this.#waitSeconds * 1000, sentence).unref();
		} else {
			this.#dialogue.remark(state.sentence);
		}
	}

	/** Plays one game, prints the check of the peer's fleet, and returns whether it passed. */
	async #play(match: Match, peerName: string): Promise<boolean> {
		const playing = playMatch(this.#dialogue, match);
		remarkOnWaits(this.#dialogue, match, peerName);
		await Promise.race([playing, this.#ended]);
		if (match.state.view.phase !== 'over') return false;
		await playing;
		await this.#until(({game}) => game?.match !== match || game.isSettled);
		const {game} = this.#session.state;
		const check = game?.fleetCheck ?? unrevealed(peerName);
		const {view, viewer = 0} = match.state;
		if (view.isResigned && check.isVerified) showBoards(this.#dialogue, match, opponentOf(viewer));
		this.#dialogue.say(check.sentence);
		return check.isVerified;
	}

	/** Asks about a rematch. Anything but yes is no, including the end of the input. */
	async #wantsRematch(): Promise<boolean> {
		try {
			const answer = await Promise.race([this.#dialogue.ask('Play again? (y/n): '), this.#ended]);
			if (answer !== undefined) return /^y(es?)?$/i.test(answer.trim());
		} catch (error) {
			if (!(error instanceof InputEnded)) throw error;
		}
		this.#dialogue.say('');
		return false;
	}

	/** Waits for a state of the session, or for its end. */
	async #until(test: (state: SessionState) => boolean): Promise<void> {
		await Promise.race([this.#session.until(test), this.#ended]);
	}
}

/** Plays a session's games, then closes it. The fault says why the last has no verified result. */
export async function playSession(
	dialogue: Dialogue,
	session: Session,
	waitSeconds = reconnectSeconds,
): Promise<Result<undefined, string>> {
	try {
		return await new SessionDialogue(dialogue, session, waitSeconds).run();
	} finally {
		await session.close();
	}
}
