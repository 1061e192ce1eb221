// The host's side of a session: it listens, and admits one guest each time that guest connects.
import os from 'node:os';
import type {Labels} from '../../engine/labels.js';
import {defaultName, withItem} from '../../engine/player.js';
import type {Rules} from '../../engine/rules.js';
import {defaultPort, inviteLines, type Invite, type Place} from '../../network/invite.js';
import type {Link} from '../../network/link.js';
import {protocolVersion, type MessageOf} from '../../network/protocol.js';
import {isSameSecret, newSecret} from '../../network/secret.js';
import {describeListenFault, inviteAdvice, placeText} from '../../network/sentences.js';
import {acceptor} from '../../network/tls.js';
import {newRecord} from '../match.js';
import {person} from '../seat.js';
import {newNetworkRecord, type StoredGame, type RemoteGame} from './game.js';
import {Session, type SessionOptions} from './session.js';
import {statusAt} from './state.js';

type Hosting = {
	readonly rules: Rules;
	readonly name: string;
	readonly seed: number;
	/** How this side names squares. Numbers, unless given. */
	readonly labels?: Labels | undefined;
	/** Whether the guest comes through the public network, in place of a port. */
	readonly internet?: boolean | undefined;
	/** Every interface, unless one is given. */
	readonly bind?: string | undefined;
	/** The fixed port, unless one is given; 0 picks a free one. */
	readonly port?: number | undefined;
};

const refusal = {kind: 'refuse', version: protocolVersion} as const;

/** The machine's addresses. Some sandboxes refuse to list them. */
function ownAddresses(): os.NetworkInterfaceInfo[] {
	try {
		return Object.values(os.networkInterfaces()).flatMap(list => list ?? []);
	} catch {
		return [];
	}
}

/** Hosts a new game, or a saved one in the place that it had. */
export class HostSession extends Session {
	constructor(start: Hosting | StoredGame, options: SessionOptions) {
		const isInternet = 'record' in start ? 'internet' in start.network : start.internet;
		super(
			isInternet ? statusAt('network') : {kind: 'connecting', sentence: 'Opening a port...'},
			options,
		);
		void ('record' in start ? this.#reopen(start) : this.#open(start));
	}

	/** Hosts a new game. It is saved before the invite is shown, so the invite survives a crash. */
	async #open(hosting: Hosting): Promise<void> {
		const {rules, name, seed, labels, internet, bind = '::', port = defaultPort} = hosting;
		const code = newSecret();
		const bound = await this.#listen(internet ? {internet, code} : {address: bind, port, code});
		if (!bound) return;
		const guest = {kind: 'remote', name: defaultName(1)} as const;
		this.#awaitGuest({
			record: newRecord(rules, [person(name), guest], seed, {labels}),
			network: newNetworkRecord({role: 'host', ...bound, code}, 1),
			save: this.newSaver(),
		});
	}

	/** Hosts a saved game. */
	async #reopen(stored: StoredGame): Promise<void> {
		if (await this.#listen(stored.network, true)) this.#awaitGuest(stored);
	}

	/** Listens until the session stops. Returns nothing on failure, or if it has already stopped. */
	async #listen(at: Invite, isSaved = false): Promise<Place | undefined> {
		const accept = acceptor(at.code, this.timings, this.stopping, this.#handshake.bind(this));
		const bound = await this.transportFor(at).listen(accept, this.stopping);
		if (bound.ok) return this.isStopped() ? undefined : bound.value;
		this.fail(describeListenFault(bound.fault, at, isSaved));
		return undefined;
	}

	/** Publishes the invite, or the wait for a guest that has already joined. */
	#awaitGuest(stored: StoredGame): void {
		const {network, peerName} = this.begin(stored);
		const place = placeText(network);
		if (network.token === undefined) {
			const invites = inviteLines(network, ownAddresses());
			const advice = inviteAdvice(network);
			this.report({kind: 'listening', sentence: `Listening on ${place}.`, invites, advice});
		} else {
			this.report({kind: 'lost', sentence: `Waiting for ${peerName} to rejoin, on ${place}.`});
		}
	}

	/** Admits or refuses a connection. The seat is bound only after `sync`, when the guest has saved its token. */
	async #handshake(link: Link, admit: () => void): Promise<void> {
		const hello = await link.expect('hello');
		if (!hello.ok) return link.close(hello.fault.kind === 'version' ? refusal : undefined);
		// Through the public network a guest can arrive before `listen` returns. A refusal would end its game.
		if (!this.game) return link.close();
		const offered = this.#gameFor(hello.value);
		if (!offered) return link.close(refusal);
		const {names, view, labels} = offered.match.state;
		link.send({
			kind: 'welcome',
			version: protocolVersion,
			name: names[0],
			rules: view.rules,
			labels,
			features: [...this.ownFeatures],
		});

		const sync = await link.expect('sync');
		if (!sync.ok || this.isStopped()) return link.close();
		const game = this.#gameFor(hello.value);
		if (!game) return link.close(refusal);
		admit();
		void this.serve(link, this.#seat(game, hello.value), hello.value.features, sync.value);
	}

	/** The game, if its second seat is free or is this guest's. */
	#gameFor(hello: MessageOf<'hello'>): RemoteGame | undefined {
		const token = this.game?.network.token ?? hello.token;
		return isSameSecret(token, hello.token) ? this.game : undefined;
	}

	/** Saves the guest's name and token, the first time that it joins. */
	#seat(game: RemoteGame, {name, token}: MessageOf<'hello'>): RemoteGame {
		const {record, network, save} = game.stored;
		if (network.token !== undefined) return game;
		const seats = withItem(record.seats, 1, {kind: 'remote', name});
		return this.begin({record: {...record, seats}, network: {...network, token}, save});
	}
}
