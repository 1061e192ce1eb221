// A private DHT of eight nodes for the internet of two-homes. It ends by itself after an hour.
import process from 'node:process';
import {setTimeout} from 'node:timers';
import DHT from 'hyperdht';

setTimeout(process.exit, 3_600_000);
await DHT.bootstrapper(49_737, '10.99.0.1', {host: '10.99.0.1', bootstrap: []}).fullyBootstrapped();
for (let n = 2; n <= 8; n++) {
	const options = {bootstrap: ['10.99.0.1:49737'], ephemeral: false, firewalled: false};
	await new DHT({...options, host: `10.99.0.${n}`}).fullyBootstrapped();
}
process.stdout.write('ready\n');
