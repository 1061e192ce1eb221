// What a session needs from a network: streams. TLS and the protocol run over them, whatever they are.
import {once} from 'node:events';
import type {Duplex} from 'node:stream';
import {errorCode, fail, ok, type Result} from '../common/result.js';
import type {Endpoint, Invite} from './invite.js';

/** `code` is the system's or OpenSSL's, such as `ECONNREFUSED`. */
export type SocketFault = {readonly kind: 'socket'; readonly code: string};

/** Where a host waits. With no address, on every interface. */
export type Binding = Omit<Invite, 'address'> & {readonly address: string | undefined};

/** A way for a guest and a host to get the two ends of a stream. It need not be private. */
export type Transport = {
	/** Opens a stream to the host. It gives up after `timeout` milliseconds, or when the signal aborts. */
	connect(
		invite: Invite,
		timeout: number,
		signal: AbortSignal,
	): Promise<Result<Duplex, SocketFault>>;
	/** Passes on each stream that a guest opens, until the signal aborts. It gives where it listens. */
	listen(
		at: Binding,
		accept: (stream: Duplex) => void,
		signal: AbortSignal,
	): Promise<Result<Endpoint, SocketFault>>;
};

/** A stream's error as a fault with its code. */
export function socketFault(error: unknown): SocketFault {
	return {kind: 'socket', code: errorCode(error)};
}

/** Waits for the event that says a stream is ready. One that fails, closes or takes too long is destroyed. */
export async function whenReady(
	stream: Duplex,
	event: string,
	timeout: number,
	signal: AbortSignal,
): Promise<Result<Duplex, SocketFault>> {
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
