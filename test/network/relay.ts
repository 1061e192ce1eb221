// A relay on loopback that passes on TLS records, and breaks the link when a test says so.
import {once} from 'node:events';
import net from 'node:net';
import {setImmediate} from 'node:timers/promises';
import {onTestFinished} from 'vitest';

export const loopback = '127.0.0.1';

/** Listens on a free port of loopback until the test ends, and gives the port. */
export async function listen(server: net.Server) {
	server.setMaxListeners(0).on('connection', socket => {
		socket.on('error', () => socket.destroy());
		server.once('finished', () => socket.destroy());
	});
	onTestFinished(() => void server.close().emit('finished'));
	await once(server.listen(0, loopback), 'listening');
	return (server.address() as net.AddressInfo).port;
}

/** `tear` lets half of the record through; `strand` leaves the host thinking that all is well. */
export type Cut = {at: number; how: 'drop' | 'tear' | 'strand'};

export class Relay {
	port = 0;
	/** How many records have come, from either side. */
	records = 0;
	cut?: Cut;
	/** Whether to pass on one byte at a time. */
	trickles = false;
	/** Whether to swallow everything, as a pulled cable does. */
	isDead = false;
	/** Whether to close every new connection. */
	isRefusing = false;
	/** All that came from either side. */
	readonly seen: Buffer[] = [];
	readonly #sockets = new Set<net.Socket>();

	static async to(target: number) {
		const relay = new Relay();
		relay.port = await listen(net.createServer(guest => relay.#join(guest, target)));
		onTestFinished(() => relay.sever());
		return relay;
	}

	/** Cuts every connection at once. */
	sever() {
		for (const socket of this.#sockets) socket.destroy();
		this.#sockets.clear();
	}

	#join(guest: net.Socket, target: number) {
		if (this.isRefusing) return void guest.destroy();
		const host = net.connect(target, loopback);
		let isCut = false;
		const pass = async (from: net.Socket, to: net.Socket) => {
			this.#sockets.add(from.setNoDelay().on('error', () => from.destroy()));
			let bytes = Buffer.alloc(0);
			for await (const chunk of from) {
				bytes = Buffer.concat([bytes, chunk]);
				while (!isCut && bytes.length >= 5 && bytes.length >= 5 + bytes.readUInt16BE(3)) {
					const record = bytes.subarray(0, 5 + bytes.readUInt16BE(3));
					bytes = bytes.subarray(record.length);
					this.seen.push(record);
					if (this.records++ === this.cut?.at) {
						isCut = true;
						if (this.cut.how === 'tear') to.write(record.subarray(0, record.length >> 1));
						if (this.cut.how !== 'strand') host.end();
						guest.end();
					} else if (!this.isDead) {
						await this.#write(to, record);
					}
				}
			}
		};
		for (const [from, to] of [
			[guest, host],
			[host, guest],
		]) {
			void pass(from, to)
				.catch(() => undefined)
				.then(() => isCut || this.isDead || to.end());
		}
	}

	async #write(to: net.Socket, record: Buffer) {
		if (!this.trickles) return void to.write(record);
		for (const byte of record) {
			to.write(Buffer.of(byte));
			await setImmediate();
		}
	}
}
