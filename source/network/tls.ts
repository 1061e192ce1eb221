// The two ends of TLS 1.3 over any stream, with the invite's code as the pre-shared key.
import type {Duplex} from 'node:stream';
import tls from 'node:tls';
import {fail, ok, type Result} from '../common/result.js';
import {Link} from './link.js';
import {limits, type Timings} from './protocol.js';
import {whenReady, type Step, type Transport, type TransportFault} from './transport.js';

export type DialFault = TransportFault | {readonly kind: 'silent' | 'wrong-host'};

/** OpenSSL ties a key that is given by callback to the suites that use SHA-256. */
const suite = {
	minVersion: 'TLSv1.3',
	ciphers: 'TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256',
} as const;

/** A failure to connect, in which a timeout counts as silence. */
function dialFault(fault: TransportFault): DialFault {
	return fault.kind === 'socket' && fault.code === 'ETIMEDOUT' ? {kind: 'silent'} : fault;
}

/** Connects to a host, and makes sure that it knows the code. */
export async function dial(
	transport: Transport,
	code: string,
	timings: Timings,
	signal: AbortSignal,
	onStep: (step: Step) => void,
): Promise<Result<Link, DialFault>> {
	const stream = await transport.connect(timings.silence, signal, onStep);
	if (!stream.ok) return fail(dialFault(stream.fault));
	const socket = tls.connect({
		...suite,
		socket: stream.value,
		pskCallback: () => ({psk: Buffer.from(code, 'hex'), identity: 'battleship-tui'}),
		// No certificate counts here, however well signed: only the key does, which is checked below.
		rejectUnauthorized: false,
	});
	const secured = await whenReady(socket, 'secureConnect', timings.silence, signal);
	if (!secured.ok) return fail(dialFault(secured.fault));
	// A handshake that used the key counts as a resumed session. Any other used a certificate.
	if (socket.isSessionReused()) return ok(new Link(socket, timings));
	socket.destroy();
	return fail({kind: 'wrong-host'});
}

/**
 * The function that takes each stream that reaches a host. There is no certificate, so only a guest
 * with the code gets a link. `handshake` takes that over, and calls `admit` to keep it. Until then
 * it is dropped when the signal aborts, or when it is the oldest of too many, so that idle
 * connections cannot block the guest.
 */
export function acceptor(
	code: string,
	timings: Timings,
	signal: AbortSignal,
	handshake: (link: Link, admit: () => void) => Promise<void>,
): (stream: Duplex) => void {
	const pending = new Set<Duplex>();
	signal.addEventListener('abort', () => {
		for (const stream of pending) stream.destroy();
	});
	return stream => {
		for (const oldest of pending) {
			if (pending.size < limits.pendingConnections) break;
			pending.delete(oldest);
			oldest.destroy();
		}
		pending.add(stream.once('close', () => pending.delete(stream)));
		// Each stream has a server of its own, since Node does not say which stream a TLS socket wraps.
		tls
			.createServer({
				...suite,
				handshakeTimeout: timings.silence,
				pskCallback: () => Buffer.from(code, 'hex'),
			})
			.on('tlsClientError', (_error, socket) => socket.destroy())
			.on('secureConnection', socket => {
				void handshake(new Link(socket, timings), () => pending.delete(stream));
			})
			.emit('connection', stream);
	};
}
