// Network play through two real terminals on loopback: a shot's answer, and a dead link.
import {median, printMachine, quantile, report} from './measure.js';
import {Terminal, keys} from '../terminal/pty.js';

const games = 3;
const prompt = /fire at in the form row col: *$/;
const placing = [0, 1, 2, 3, 4].map(row => `h\r${row + 5} 0\r`).join('');

function lastLine(screen: string) {
	return screen.trimEnd().split('\n').at(-1) ?? '';
}

/** A classic game in line mode, with both fleets placed in the lower half. */
async function meet() {
	const options = {rows: 60};
	const host = new Terminal(['host', '--plain', '--bind', '127.0.0.1', '--port', '0'], options);
	await host.sees('your name');
	host.type('Ada\r');
	const invitation = /battleship-tui join (\S+\/\w{32})/;
	const [, invite] = invitation.exec(await host.sees(invitation)) ?? [];
	const guest = new Terminal(['join', '--plain', invite], options);
	await guest.sees('your name');
	guest.type('Grace\r');
	for (const side of [host, guest]) {
		await side.sees('orientation');
		side.type(placing);
	}
	return [host, guest];
}

/** Milliseconds from each Enter until the shooter's terminal shows the answer. */
async function timeShots(sides: Terminal[]) {
	const samples = [];
	for (let index = 0; index < 70; index++) {
		for (const side of sides) {
			await side.sees(screen => prompt.test(lastLine(screen)));
			const square = `${Math.floor(index / 10)} ${index % 10}`;
			side.type(square);
			await side.sees(screen => lastLine(screen).endsWith(square));
			const answer = side.sees(new RegExp(`col: ${square}\\n\\w+ (missed|hit)`));
			const start = performance.now();
			side.type(keys.enter);
			await answer;
			samples.push(performance.now() - start);
		}
	}
	return samples;
}

/** Seconds until the host says that the link is lost, when the guest freezes with its socket open. */
async function timeDeadLink([host, guest]: Terminal[]) {
	const start = performance.now();
	guest.child.kill('SIGSTOP');
	await host.sees(/is\s+lost|Reconnecting/);
	return (performance.now() - start) / 1000;
}

printMachine();
const samples = [];
let noticed = 0;
for (let game = 1; game <= games; game++) {
	const sides = await meet();
	try {
		samples.push(...(await timeShots(sides)));
		if (game === games) noticed = await timeDeadLink(sides);
	} finally {
		await Promise.all(sides.map(async side => side.kill()));
	}
}
report(
	`Enter to the answer, line mode, ${samples.length} shots`,
	`median ${median(samples).toFixed(1)} ms, p95 ${quantile(samples, 0.95).toFixed(1)} ms`,
	'median within 25 ms',
	median(samples) <= 25,
);
report('A silent link is noticed after', `${noticed.toFixed(1)} s`, 'within 15 s', noticed <= 15);
