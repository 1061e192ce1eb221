// A bot for tests: it fires in reading order, logs what it is sent, and misbehaves on request.
// Arguments: a log file, and JSON from a line (or "game:line") to a fault or a literal answer.
// The JSON is in base64url, which needs no quotes in any shell.
import {Buffer} from 'node:buffer';
import {spawn} from 'node:child_process';
import fs from 'node:fs';
import process from 'node:process';
import readline from 'node:readline';
import {setInterval} from 'node:timers';

const [log, script] = process.argv.slice(2);
const {child, stubborn, delay, ...answers} = JSON.parse(Buffer.from(script, 'base64url'));
const say = text => process.stdout.write(`${text}\n`);

const sleep = time => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);

const faults = {
	SILENT: () => {},
	UNFINISHED: () => process.stdout.write('0 0'),
	SPIN: () => sleep(Infinity),
	EXIT: () => process.exit(0),
	CRASH: () => process.stderr.write('first\n\u001B[31mboom\n', () => process.exit(3)),
	KILL: () => process.kill(process.pid, 'SIGKILL'),
	LONG: () => process.stdout.write('7'.repeat(70_000)),
	BLANKS: () => setInterval(() => say('\n'.repeat(10_000)), 1),
};

fs.appendFileSync(log, `pid ${process.pid}\n`);
if (child) {
	const [idler, ...args] =
		process.platform === 'win32'
			? [process.execPath, '-e', 'setTimeout(() => {}, 300_000)']
			: ['sleep', '300'];
	fs.appendFileSync(log, `pid ${spawn(idler, args, {stdio: 'inherit'}).pid}\n`);
}
if (delay) sleep(delay);
if (stubborn) {
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
	setInterval(() => {}, 1000);
}

const marks = [];
let columns, game, next;
for await (const line of readline.createInterface({input: process.stdin})) {
	fs.appendFileSync(log, `${line}\n`);
	const [word, first, second] = line.split(' ');
	const answer = answers[`${game}:${word}`] ?? answers[word];
	const square = () => `${Math.floor(next / columns)} ${next++ % columns}`;
	if (answer !== undefined) (faults[answer] ?? say)(answer);
	else if (word === 'battleship') say('Scripted');
	else if (word === 'board') columns = Number(second);
	else if (word === 'ship') marks.push(first);
	else if (word === 'game') [game, next] = [first, 0];
	else if (word === 'place') say(marks.map((mark, row) => `${mark} ${2 * row} 0 h`).join(' '));
	else if (word === 'fire') say(Array.from({length: Number(first)}, square).join(' '));
}
