// Streams over TCP, to the address and port of the invite.
import {once} from 'node:events';
import net, {type AddressInfo} from 'node:net';
import {fail, ok} from '../common/result.js';
import type {Endpoint} from './invite.js';
import {socketFault, whenReady, type Transport} from './transport.js';

/** The transport for an address and a port. For `::` a host gives the system no address, which also works without IPv6. */
export function tcp({address, port}: Endpoint): Transport {
	return {
		backoff: 1,

		async connect(timeout, signal) {
			return whenReady(
				net.connect({host: address, port, noDelay: true}),
				'connect',
				timeout,
				signal,
			);
		},

		async listen(accept, signal) {
			// A failed `accept` must not stop the server. The guest retries.
			const server = net.createServer({noDelay: true}, accept).on('error', () => undefined);
			try {
				await once(
					server.listen({host: address === '::' ? undefined : address, port}),
					'listening',
				);
			} catch (error) {
				return fail(socketFault(error));
			}
			const bound = server.address() as AddressInfo;
			if (signal.aborted) server.close();
			else signal.addEventListener('abort', () => server.close());
			return ok({address: bound.address, port: bound.port});
		},
	};
}
