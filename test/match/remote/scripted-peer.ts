// A peer that knows the code, and writes whatever a test wants.
import {once} from 'node:events';
import readline from 'node:readline';
import tls from 'node:tls';
import {onTestFinished} from 'vitest';
import type {Invite} from '../../../source/network/invite.js';
import {listen, loopback} from '../../network/relay.js';

const ciphers = 'TLS_AES_128_GCM_SHA256';

export const hello = {kind: 'hello', version: 1, name: 'Eve', token: 'e'.repeat(32)};

export class ScriptedPeer {
	/** Every line that has been read. */
	readonly lines: string[] = [];
	readonly #reader;
	#moves = 0;

	constructor(readonly socket: tls.TLSSocket) {
		socket.setNoDelay().on('error', () => socket.destroy());
		onTestFinished(() => void socket.destroy());
		const input = readline.createInterface({input: socket}).on('error', () => undefined);
		this.#reader = input[Symbol.asyncIterator]();
	}

	/** Connects to a host, and says nothing yet. */
	static async call({port, code}: Invite) {
		const pskCallback = () => ({psk: Buffer.from(code, 'hex'), identity: 'battleship-tui'});
		const socket = tls.connect({
			host: loopback,
			port,
			ciphers,
			pskCallback,
			checkServerIdentity: () => undefined,
		});
		await once(socket, 'secureConnect');
		return new ScriptedPeer(socket);
	}

	/** Takes the guest's seat. */
	static async join(invite: Invite, greeting: object = hello) {
		const script = await ScriptedPeer.call(invite);
		script.send(greeting, {kind: 'sync', game: 1, received: 0});
		await script.next('sync');
		return script;
	}

	/** Hosts, answers every guest with these messages, and gives the invite. */
	static async host(...messages: unknown[]): Promise<Invite> {
		const code = 'c'.repeat(32);
		const options = {ciphers, pskCallback: () => Buffer.from(code, 'hex')};
		const server = tls.createServer(options, socket => {
			socket.resume().write(messages.map(message => `${JSON.stringify(message)}\n`).join(''));
		});
		return {address: loopback, port: await listen(server), code};
	}

	send(...messages: unknown[]) {
		for (const message of messages) this.socket.write(`${JSON.stringify(message)}\n`);
	}

	move(move: unknown) {
		this.send({kind: 'move', number: ++this.#moves, move});
	}

	/** The next line; nothing if the link ends first. */
	async nextLine() {
		const {value, done} = await this.#reader.next().catch(() => ({value: '', done: true}));
		if (done) return undefined;
		this.lines.push(value);
		return value as string;
	}

	/** The next message or move of one of these kinds; nothing if the link ends first. */
	async next(...kinds: string[]) {
		for (;;) {
			const line = await this.nextLine();
			if (line === undefined) return undefined;
			const message = JSON.parse(line);
			if (kinds.includes((message.move ?? message).kind)) return message.move ?? message;
		}
	}
}
