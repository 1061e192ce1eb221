// Network play on the screens of two real terminals, on loopback: a shot's answer, and a dead link.
import {meet} from '../terminal/network.js';
import {keys, type Terminal} from '../terminal/pty.js';
import {median, printMachine, quantile, report} from './measure.js';

const games = 3;
const lowerHalf = `${[5, 6, 7, 8, 9].map(row => `${row} 0\r`).join('')}\r`;

/** Milliseconds from each Enter until the shooter's log shows the miss. */
async function timeShots(sides: Record<string, Terminal>) {
	const samples = [];
	for (let index = 0; index < 50; index++) {
		const square = `${'ABCDE'[Math.floor(index / 10)]}${(index % 10) + 1}`;
		for (const [name, side] of Object.entries(sides)) {
			await side.sees(`${name}'s turn`);
			side.type(square);
			await side.sees(`aiming at ${square}`);
			const answer = side.sees(`${square}: ${name} missed.`);
			const start = performance.now();
			side.type(keys.enter);
			await answer;
			samples.push(performance.now() - start);
		}
	}
	return samples;
}

/** Seconds until the host says that the link is lost, when the guest freezes with its socket open. */
async function timeDeadLink(host: Terminal, guest: Terminal) {
	const start = performance.now();
	guest.child.kill('SIGSTOP');
	await host.sees('is lost');
	return (performance.now() - start) / 1000;
}

printMachine();
const samples = [];
let noticed = 0;
for (let game = 1; game <= games; game++) {
	const {host, guest} = await meet();
	try {
		for (const side of [host, guest]) side.type(lowerHalf);
		samples.push(...(await timeShots({Ada: host, Grace: guest})));
		if (game === games) noticed = await timeDeadLink(host, guest);
	} finally {
		await Promise.all([host.kill(), guest.kill()]);
	}
}
report(
	`Enter to the answer on the screen, ${samples.length} shots`,
	`median ${median(samples).toFixed(1)} ms, p95 ${quantile(samples, 0.95).toFixed(1)} ms`,
);
report('A silent link is noticed after', `${noticed.toFixed(1)} s`);
