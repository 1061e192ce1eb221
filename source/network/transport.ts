// What a session needs from a network: streams. TLS and the protocol run over them, whatever they are.
import {once, type EventEmitter} from 'node:events';
import type {Duplex} from 'node:stream';
import {errorCode, fail, ok, type Result} from '../common/result.js';
import type {Place} from './invite.js';

/** `code` is the system's or OpenSSL's, such as `ECONNREFUSED`. */
export type SocketFault = {readonly kind: 'socket'; readonly code: string};

/** Why the public network gave no stream. */
export type InternetFault = {
	readonly kind: 'internet';
	readonly cause: 'no-library' | 'bad-bootstrap' | 'no-network' | 'no-host' | 'routers';
};

export type TransportFault = SocketFault | InternetFault;

/** What a connection through the public network waits for, in order. */
export type Step = 'network' | 'host' | 'routers';

/** A way for the guest and the host of one invite to get the two ends of a stream. It need not be private. */
export type Transport = {
	/** By how much the wait grows after each attempt to reconnect. */
	readonly backoff: number;
	/** Opens a stream to the host. It gives up after `timeout` milliseconds or a limit of its own, or when the signal aborts. */
	connect(
		timeout: number,
		signal: AbortSignal,
		onStep: (step: Step) => void,
	): Promise<Result<Duplex, TransportFault>>;
	/** Passes on each stream that a guest opens, until the signal aborts. It gives where it listens. */
	listen(
		accept: (stream: Duplex) => void,
		signal: AbortSignal,
	): Promise<Result<Place, TransportFault>>;
};

/** A stream's error as a fault with its code. */
export function socketFault(error: unknown): SocketFault {
	return {kind: 'socket', code: errorCode(error)};
}

/** Waits for the event that says a stream is ready. One that fails, closes or takes too long is destroyed. */
export async function whenReady<Stream extends EventEmitter & {destroy(): unknown}>(
	stream: Stream,
	event: string,
	timeout: number,
	signal: AbortSignal,
): Promise<Result<Stream, SocketFault>> {
	/** Fails the wait as the system would. */
	function failWith(code: string): void {
		stream.emit('error', Object.assign(new Error(code), {code}));
	}

	const limit = setTimeout(failWith, timeout, 'ETIMEDOUT');
	const onClose = failWith.bind(undefined, 'ECONNRESET');
	stream.on('error', () => stream.destroy()).once('close', onClose);
	try {
		await once(stream, event, {signal});
		return ok(stream);
	} catch (error) {
		stream.destroy();
		return fail(socketFault(error));
	} finally {
		clearTimeout(limit);
		stream.off('close', onClose);
	}
}
