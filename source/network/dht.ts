// Streams through HyperDHT, a public network that finds the host by a key and opens a UDP path through both routers.
import {createHmac} from 'node:crypto';
import {once, type EventEmitter} from 'node:events';
import {createRequire} from 'node:module';
import process from 'node:process';
import {Duplex} from 'node:stream';
import {fail, ok, type Result} from '../common/result.js';
import {isAddress} from './invite.js';
import {whenReady, type InternetFault, type Transport} from './transport.js';

type KeyPair = {readonly publicKey: Buffer};

/** The library's streams are not Node's, but have these parts of a `Duplex`. */
type DhtStream = EventEmitter & Pick<Duplex, 'write' | 'end' | 'destroy' | 'pause' | 'resume'>;

type DhtServer = {
	listen(keys: KeyPair): Promise<unknown>;
	/** Announces the server's address again. */
	refresh(): void;
	close(): Promise<void>;
};

type DhtNode = EventEmitter & {
	/** The other nodes that have answered. */
	toArray(): unknown[];
	connect(host: Buffer, options: {keyPair: KeyPair; holepunch: () => boolean}): DhtStream;
	createServer(
		options: {firewall: (guest: Buffer) => boolean},
		accept: (stream: DhtStream) => void,
	): DhtServer;
	destroy(): Promise<void>;
};

type NodeOptions = {
	/** An ephemeral node never stores or routes for others. */
	readonly ephemeral: true;
	readonly bootstrap?: readonly string[];
	readonly host?: string;
};

/** The part of hyperdht that is used. It has no types of its own. */
type Library = {new (options: NodeOptions): DhtNode; keyPair(seed: Buffer): KeyPair};

/** A node that has found the network, with the key pairs of one invite. */
type Joined = {readonly node: DhtNode; readonly host: KeyPair; readonly guest: KeyPair};

/** Milliseconds to find the network, and again to reach the host. A mobile router can take 30 s. */
const stepTimeout = 40_000;

/** Milliseconds between the announcements of a host that has no guest, since its address may change. */
const announceInterval = 30_000;

/** Whether the text is `HOST:PORT`. The library has no IPv6. */
function isNodeAddress(text: string): boolean {
	const [, host = '', port = ''] = /^([^:]+):(\d+)$/.exec(text) ?? [];
	return isAddress(host) && Number(port) >= 1 && Number(port) <= 65_535;
}

/**
 * The library's options for a value of BATTLESHIP_TUI_BOOTSTRAP. Only an unset one gives the public
 * nodes. A network on loopback is used from loopback.
 */
export function nodeOptions(setting: string | undefined): Result<NodeOptions, InternetFault> {
	if (setting === undefined) return ok({ephemeral: true});
	const bootstrap = setting.split(',').map(item => item.trim());
	if (!bootstrap.every(isNodeAddress)) return fail({kind: 'internet', cause: 'bad-bootstrap'});
	const isLoopback = bootstrap.every(item => item.startsWith('127.0.0.1:'));
	return ok({ephemeral: true, bootstrap, ...(isLoopback && {host: '127.0.0.1'})});
}

/** Loads the optional dependency. It also fails on a system for which it has no native build. */
function loadLibrary(): Result<Library, InternetFault> {
	try {
		return ok(createRequire(import.meta.url)('hyperdht') as Library);
	} catch {
		return fail({kind: 'internet', cause: 'no-library'});
	}
}

/** The seed of one side's key pair. It is one-way, so the network cannot learn the code. */
export function seedOf(code: string, role: 'host' | 'guest'): Buffer {
	return createHmac('sha256', Buffer.from(code, 'hex')).update(`battleship-tui ${role}`).digest();
}

/** Starts a node, and waits until it has found the network. The caller destroys it. */
async function joinNetwork(
	code: string,
	signal: AbortSignal,
): Promise<Result<Joined, InternetFault>> {
	const options = nodeOptions(process.env.BATTLESHIP_TUI_BOOTSTRAP);
	if (!options.ok) return options;
	const library = loadLibrary();
	if (!library.ok) return library;
	const Dht = library.value;
	const node = new Dht(options.value);
	const ready = await whenReady(node, 'ready', stepTimeout, signal);
	if (ready.ok && node.toArray().length > 0) {
		const [host, guest] = [Dht.keyPair(seedOf(code, 'host')), Dht.keyPair(seedOf(code, 'guest'))];
		return ok({node, host, guest});
	}
	if (ready.ok) void node.destroy();
	return fail({kind: 'internet', cause: 'no-network'});
}

/** The stream as a Node `Duplex`, which TLS needs. A failure ends it after what has already come. */
function asDuplex(stream: DhtStream): Duplex {
	const duplex = new Duplex({
		allowHalfOpen: false,
		read: () => void stream.resume(),
		write(chunk: Buffer, _encoding, done) {
			stream.write(chunk);
			done();
		},
		final(done) {
			stream.end();
			done();
		},
		destroy(error, done) {
			stream.destroy();
			done(error);
		},
	});
	stream.on('data', chunk => duplex.push(chunk) || stream.pause());
	for (const event of ['end', 'error', 'close']) stream.on(event, () => duplex.push(null));
	return duplex;
}

/** The transport for an invite's code. */
export function dht(code: string): Transport {
	return {
		backoff: 1.5,

		// Each attempt has a new node, since the guest's own address may have changed.
		async connect(_timeout, signal, onStep) {
			onStep('network');
			const joined = await joinNetwork(code, signal);
			if (!joined.ok) return joined;
			const {node, host, guest} = joined.value;
			onStep('host');
			let isFound = false as boolean;
			const stream = node.connect(host.publicKey, {
				keyPair: guest,
				holepunch() {
					isFound = true;
					onStep('routers');
					return true;
				},
			});
			stream.once('close', () => void node.destroy());
			const opened = await whenReady(stream, 'open', stepTimeout, signal);
			if (opened.ok) return ok(asDuplex(stream));
			const isAbsent = !isFound && /^(PEER_|ETIMEDOUT)/.test(opened.fault.code);
			return fail({kind: 'internet', cause: isAbsent ? 'no-host' : 'routers'});
		},

		async listen(accept, signal) {
			const joined = await joinNetwork(code, signal);
			if (!joined.ok) return joined;
			const {node, host, guest} = joined.value;
			const open = new Set<Promise<unknown>>();
			const server = node.createServer({firewall: key => !key.equals(guest.publicKey)}, stream => {
				const closed = new Promise(resolve => stream.once('close', resolve));
				open.add(closed);
				void closed.then(() => open.delete(closed));
				accept(asDuplex(stream));
			});
			const announcing = setInterval(() => {
				if (open.size === 0) server.refresh();
			}, announceInterval);
			// The node outlives the open streams, so that the last `bye` is delivered.
			void once(signal, 'abort').then(async () => {
				clearInterval(announcing);
				await Promise.all([server.close(), ...open]);
				await node.destroy();
			});
			await server.listen(host);
			return ok({internet: true});
		},
	};
}
