// Checks an installed program's `--internet`: two copies of it meet on a private DHT on loopback.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import process from 'node:process';
import readline from 'node:readline';
import {text} from 'node:stream/consumers';
import createTestnet from 'hyperdht/testnet.js';

const testnet = await createTestnet(4);
const env = {...process.env, BATTLESHIP_TUI_BOOTSTRAP: `127.0.0.1:${testnet.bootstrap[0].port}`};
const children = [];

/** Starts the program, gives it a name, and returns the first match in its output. */
async function started(args, pattern) {
	const child = spawn(process.argv[2], args, {env});
	children.push(child);
	child.stdin.write('Ada\n');
	for await (const line of readline.createInterface({input: child.stdout})) {
		if (pattern.test(line)) return pattern.exec(line)[0];
	}
	throw new Error(`${args[0]} ended early: ${await text(child.stderr)}`);
}

try {
	const code = await started(['host', '--internet'], /[\da-f]{32}$/);
	await started(['join', code], /Placement Board/);
} finally {
	const running = children.filter(child => child.kill('SIGKILL'));
	await Promise.all(running.map(async child => once(child, 'exit')));
	await testnet.destroy();
}
