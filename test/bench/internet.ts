// Play through each pair of routers, in network namespaces with no route out. Needs root, iproute2 and nftables.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import path from 'node:path';
import process from 'node:process';
import {cli, environment, root} from '../program.js';
import {keys, Terminal} from '../terminal/pty.js';
import {median, printMachine, report} from './measure.js';

const runs = Number(process.argv[2] ?? 5);
const lab = `battleship${process.pid}`;
const tools = path.join(root, 'test', 'bench');
const outcomes = /place your|No host|UDP is\s+blocked|both routers|was cut/;
const running: Terminal[] = [];

/** Starts the program in one of the two homes. */
function start(home: 'a' | 'b', args: string[], env = environment()) {
	const terminal = new Terminal(args, {
		env: {...env, BATTLESHIP_TUI_BOOTSTRAP: '10.99.0.1:49737'},
		command: ['ip', 'netns', 'exec', `${lab}-${home}`, process.execPath, cli],
	});
	running.push(terminal);
	return terminal;
}

/** Seconds until a screen shows this, and the words that matched. */
async function timed(terminal: Terminal, pattern: RegExp) {
	const begun = performance.now();
	const [words] = pattern.exec(await terminal.sees(pattern)) ?? [''];
	return {words: words.replace(/\s+/g, ' '), seconds: (performance.now() - begun) / 1000};
}

/** Ada hosts and Grace joins. The time is from Grace's Enter on her name to her first ship, or to a failure. */
async function meet() {
	const env = environment();
	const host = start('a', ['host', '--internet'], env);
	await host.sees('what is your name');
	host.type(`Ada${keys.enter}`);
	const {words: code} = await timed(host, /[\da-f]{32}/);
	const guest = start('b', ['join', code]);
	await guest.sees('what is your name');
	guest.type(`Grace${keys.enter}`);
	return {host, guest, env, ...(await timed(guest, outcomes))};
}

/** Runs `measure` in a new lab with these routers and a private DHT. */
async function inLab<Value>(routers: string[], measure: () => Promise<Value>) {
	execFileSync(path.join(tools, 'two-homes'), ['up', lab, ...routers]);
	const command = [
		'netns',
		'exec',
		`${lab}-net`,
		process.execPath,
		path.join(tools, 'dht-nodes.js'),
	];
	const nodes = spawn('ip', command, {cwd: root});
	try {
		await once(nodes.stdout, 'data');
		return await measure();
	} finally {
		await Promise.all(running.splice(0).map(async terminal => terminal.kill()));
		nodes.kill();
	}
}

/** Runs a command on the host's router. */
function onRouter(command: string) {
	execFileSync('ip', ['netns', 'exec', `${lab}-router-a`, ...command.split(' ')]);
}

/** Gives the host's router another public address. */
function moveHost(from: number, to: number) {
	onRouter(`ip addr del 10.99.0.${from}/24 dev wan`);
	onRouter(`ip addr add 10.99.0.${to}/24 dev wan`);
}

/** Seconds from the end of each kind of break until the guest is connected again. */
async function recoveries() {
	const {host, guest, env} = await meet();
	async function recover(name: string, mend: () => unknown) {
		await guest.sees('is lost');
		mend();
		const {seconds} = await timed(guest, /^(?![^]*is lost)[^]*place your/);
		report(name, `${seconds.toFixed(1)} s`);
	}

	onRouter('ip link set wan down');
	await recover('A cut link, once it is back', () => onRouter('ip link set wan up'));
	moveHost(101, 111);
	await recover("The host's address changes as it runs", () => {});
	await host.kill();
	moveHost(111, 121);
	await recover('A killed host resumes at a new address', () => start('a', ['resume'], env));
}

process.on('exit', () => execFileSync(path.join(tools, 'two-homes'), ['down', lab]));
printMachine();
for (const pair of ['home home', 'home mobile', 'mobile home', 'mobile mobile', 'home no-udp']) {
	const results = [];
	for (let run = 0; run < runs; run++) results.push(await inLab(pair.split(' '), meet));
	const seconds = results.map(result => result.seconds);
	const endings = [...new Set(results.map(({words}) => words))].map(
		words => `"${words}" ${results.filter(result => result.words === words).length}/${runs}`,
	);
	const times = `median ${median(seconds).toFixed(1)} s, worst ${Math.max(...seconds).toFixed(1)} s`;
	report(`Host's and guest's routers: ${pair}`, `${endings.join(', ')}, ${times}`);
}
await inLab(['home', 'home'], recoveries);
