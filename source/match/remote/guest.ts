// The guest's side of a session: it connects to the host, and reconnects whenever the link is lost.
import {setTimeout} from 'node:timers/promises';
import {fail, ok, type Result} from '../../common/result.js';
import type {Labels} from '../../engine/labels.js';
import {checkPlayable} from '../../engine/playable.js';
import type {Invite} from '../../network/invite.js';
import type {Link} from '../../network/link.js';
import {protocolVersion, type MessageOf} from '../../network/protocol.js';
import {newSecret} from '../../network/secret.js';
import {describeJoinFault, placeText, type JoinFault} from '../../network/sentences.js';
import {dial} from '../../network/tls.js';
import type {Step, Transport} from '../../network/transport.js';
import {newRecord} from '../match.js';
import {person} from '../seat.js';
import {newNetworkRecord, type StoredGame, type RemoteGame} from './game.js';
import {Session, type SessionOptions} from './session.js';
import {statusAt} from './state.js';

type Joining = {
	readonly invite: Invite;
	readonly name: string;
	readonly seed: number;
	/** How this side names squares if the host does not say. Numbers, unless given. */
	readonly labels?: Labels | undefined;
};

/** How often a first connection is retried after being cut. */
const maxFirstRetries = 3;

/** How many times longer than the first the wait between attempts can grow. */
const maxBackoff = 60;

/** Whether the connection was made and then broke, so that a retry may succeed. */
function wasCut(fault: JoinFault): boolean {
	return fault.kind === 'socket'
		? ['ECONNRESET', 'EPIPE'].includes(fault.code)
		: fault.kind === 'closed';
}

/** Joins a new game, or rejoins a saved one. */
export class GuestSession extends Session {
	readonly #joining: Joining;
	readonly #token: string;
	readonly #transport: Transport;

	constructor(start: Joining | StoredGame, options: SessionOptions) {
		const joining =
			'record' in start
				? {invite: start.network, name: start.record.seats[1].name, seed: start.record.seed}
				: start;
		const {invite} = joining;
		const place = placeText(invite);
		super({kind: 'connecting', sentence: `Connecting to ${place}...`}, options);
		this.#transport = this.transportFor(invite);
		this.#joining = joining;
		if ('record' in start) {
			const {peerName} = this.begin(start);
			this.report({kind: 'lost', sentence: `Rejoining ${peerName}, on ${place}...`});
		}
		this.#token = this.game?.network.token ?? newSecret();
		void this.#connectLoop();
	}

	/** Connects until the session stops. */
	async #connectLoop(): Promise<void> {
		let backoff = 1;
		for (let attempts = 1; !this.isStopped(); attempts++) {
			const fault = await this.#connect();
			if (fault && this.#isFinal(fault, attempts)) this.#giveUp(fault);
			backoff = fault ? Math.min(backoff * this.#transport.backoff, maxBackoff) : 1;
			const wait = this.timings.retry * backoff;
			await setTimeout(wait, undefined, {signal: this.stopping}).catch(() => false);
		}
	}

	/** Whether to stop trying. Once there is a game, only a refusal does, or a resume that cannot reach the network. */
	#isFinal(fault: JoinFault, attempts: number): boolean {
		if (!this.game) return !wasCut(fault) || attempts > maxFirstRetries;
		if (fault.kind !== 'internet') return fault.kind === 'taken' || fault.kind === 'version';
		return attempts === 1 && fault.cause !== 'no-host' && fault.cause !== 'routers';
	}

	/** Shows the step that a first connection has reached. */
	#showStep(step: Step): void {
		if (!this.game && !this.isStopped()) this.report(statusAt(step));
	}

	/** Stops with the reason. If the host seated another guest, our saved game is ended too. */
	#giveUp(fault: JoinFault): void {
		if (fault.kind === 'taken') this.game?.end();
		this.fail(describeJoinFault(fault, this.#joining.invite));
	}

	/** Plays over one link for as long as it lasts, or says why there was none. */
	async #connect(): Promise<JoinFault | undefined> {
		const dialled = await dial(
			this.#transport,
			this.#joining.invite.code,
			this.timings,
			this.stopping,
			step => this.#showStep(step),
		);
		if (!dialled.ok) return dialled.fault;
		const link = dialled.value;

		/** Aborts the handshake. */
		function closeLink(): void {
			void link.close();
		}

		this.stopping.addEventListener('abort', closeLink);
		const welcome = await this.#handshake(link);
		this.stopping.removeEventListener('abort', closeLink);
		if (!welcome.ok || this.isStopped()) {
			closeLink();
			return welcome.ok ? undefined : welcome.fault;
		}
		const game = this.game ? ok(this.game) : this.#beginFirstGame(welcome.value);
		if (game.ok) await this.serve(link, game.value, welcome.value.features);
		else closeLink();
		return game.ok ? undefined : game.fault;
	}

	/** Sends `hello`, and reads the host's reply. */
	async #handshake(link: Link): Promise<Result<MessageOf<'welcome'>, JoinFault>> {
		link.send({
			kind: 'hello',
			version: protocolVersion,
			name: this.#joining.name,
			token: this.#token,
			features: [...this.ownFeatures],
		});
		const reply = await link.expect('welcome', 'refuse');
		if (!reply.ok) return reply;
		return reply.value.kind === 'refuse' ? fail({kind: 'taken'}) : ok(reply.value);
	}

	/** Saves the game that the host offers, with the token, before `sync` claims the seat. */
	#beginFirstGame(welcome: MessageOf<'welcome'>): Result<RemoteGame, JoinFault> {
		const {invite, name, seed} = this.#joining;
		const labels = this.isLineMode ? 'numbers' : (welcome.labels ?? this.#joining.labels);
		const rules = checkPlayable(welcome.rules);
		if (!rules.ok) return fail({kind: 'unplayable', cause: rules.fault});
		const host = {kind: 'remote', name: welcome.name} as const;
		return ok(
			this.begin({
				record: newRecord(rules.value, [host, person(name)], seed, {labels}),
				network: newNetworkRecord({...invite, role: 'guest', token: this.#token}, 1),
				save: this.newSaver(),
			}),
		);
	}
}
