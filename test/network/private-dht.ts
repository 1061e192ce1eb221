// A private DHT on loopback for the tests of one file.
import process from 'node:process';
import createTestnet from 'hyperdht/testnet.js';
import {afterAll, beforeAll} from 'vitest';
import {environment} from '../program.js';
import {noDht} from '../scratch.js';

/** Points this process at the DHT while the file runs. It gives a maker of environments that point there too. */
export function privateDht() {
	let testnet: {bootstrap: {port: number}[]; destroy(): Promise<void>};
	const address = () => `127.0.0.1:${testnet.bootstrap[0].port}`;
	beforeAll(async () => {
		testnet = await createTestnet(4);
		process.env.BATTLESHIP_TUI_BOOTSTRAP = address();
	});
	afterAll(async () => {
		process.env.BATTLESHIP_TUI_BOOTSTRAP = noDht;
		await testnet.destroy();
	});
	return (bootstrap = address()) => ({...environment(), BATTLESHIP_TUI_BOOTSTRAP: bootstrap});
}
