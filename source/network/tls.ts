// The two ends of a TLS 1.3 connection whose pre-shared key is the invite's code.
import {once} from 'node:events';
import type {AddressInfo, Socket} from 'node:net';
import tls from 'node:tls';
import {fail, ok, type Result, errorCode} from '../common/result.js';
import type {Endpoint, Invite} from './invite.js';
import {Link} from './link.js';
import {limits, type Timings} from './protocol.js';

/** `code` is the system's or OpenSSL's, such as `ECONNREFUSED`. */
export type SocketFault = {readonly kind: 'socket'; readonly code: string};

export type DialFault = SocketFault | {readonly kind: 'silent' | 'wrong-host'};

/** OpenSSL ties a key that is given by callback to the suites that use SHA-256. */
const suite = {
	minVersion: 'TLSv1.3',
	ciphers: 'TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256',
} as const;

/** A socket error as a fault with its code. */
function faultOf(error: unknown): SocketFault {
	return {kind: 'socket', code: errorCode(error)};
}

/** Connects to a host, and makes sure that it knows the code. */
export async function dial(
	{address, port, code}: Invite,
	timings: Timings,
	signal: AbortSignal,
): Promise<Result<Link, DialFault>> {
	const socket = tls.connect({
		...suite,
		host: address,
		port,
		pskCallback: () => ({psk: Buffer.from(code, 'hex'), identity: 'battleship-tui'}),
		// No certificate counts here, however well signed: only the key does, which is checked below.
		rejectUnauthorized: false,
	});
	const timeout = Object.assign(new Error('Timed out'), {code: 'ETIMEDOUT'});
	const limit = setTimeout(() => socket.destroy(timeout), timings.silence);
	socket.on('error', () => socket.destroy());
	try {
		await once(socket, 'secureConnect', {signal});
	} catch (error) {
		socket.destroy();
		const fault = faultOf(error);
		return fail(fault.code === 'ETIMEDOUT' ? {kind: 'silent'} : fault);
	} finally {
		clearTimeout(limit);
	}
	// A handshake that used the key counts as a resumed session. Any other used a certificate.
	if (socket.isSessionReused()) return ok(new Link(socket.setNoDelay(), timings));
	socket.destroy();
	return fail({kind: 'wrong-host'});
}

/** The remote address and port, which identify both a TCP socket and its TLS socket. */
function originOf({remoteAddress = '', remotePort = 0}: Socket): string {
	return `${remoteAddress} ${remotePort}`;
}

/** The host's TLS server. It has no certificate, so only a client with the code can connect. */
export class Listener {
	readonly #server: tls.Server;
	/** Connections that have not finished the handshake, oldest first, by their origin. */
	readonly #pending = new Map<string, Socket>();

	/** `handshake` takes over a link, and calls `admit` once the link is no longer the listener's to drop. */
	constructor(
		code: string,
		timings: Timings,
		handshake: (link: Link, admit: () => void) => Promise<void>,
	) {
		this.#server = tls.createServer({
			...suite,
			handshakeTimeout: timings.silence,
			pskCallback: () => Buffer.from(code, 'hex'),
		});
		this.#server.on('connection', (socket: Socket) => this.#watch(socket));
		this.#server.on('tlsClientError', (_error, socket) => socket.destroy());
		this.#server.on('secureConnection', socket => {
			const origin = originOf(socket);
			void handshake(new Link(socket.setNoDelay(), timings), () => this.#pending.delete(origin));
		});
		// A failed `accept` must not stop the server. The client retries.
		this.#server.on('error', () => undefined);
	}

	/** Listens, on every interface if no address is given, and returns the bound endpoint. */
	async listen(address: string | undefined, port: number): Promise<Result<Endpoint, SocketFault>> {
		try {
			await once(this.#server.listen({host: address, port}), 'listening');
		} catch (error) {
			return fail(faultOf(error));
		}
		const bound = this.#server.address() as AddressInfo;
		return ok({address: bound.address, port: bound.port});
	}

	/** Stops listening and drops pending connections. An admitted link is closed by its session. */
	close(): void {
		this.#server.close();
		for (const socket of this.#pending.values()) socket.destroy();
	}

	/** Tracks a new connection. At the limit the oldest is dropped, so idle ones cannot block the guest. */
	#watch(socket: Socket): void {
		const origin = originOf(socket);
		for (const [oldest, waiting] of this.#pending) {
			if (this.#pending.size < limits.pendingConnections) break;
			this.#pending.delete(oldest);
			waiting.destroy();
		}
		this.#pending.set(origin, socket);
		socket.once('close', () => {
			if (this.#pending.get(origin) === socket) this.#pending.delete(origin);
		});
	}
}
