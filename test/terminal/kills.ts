// Kills a game at random moments, and checks what its save holds. A test and a benchmark share it.
import fs from 'node:fs';
import path from 'node:path';
import {Random} from '../../source/common/random.js';
import {readSave} from '../../source/storage/saves/save.js';
import {environment, savesUnder, scratchFile, scratchFolder} from '../program.js';
import {keys, Terminal} from './pty.js';

const side = 100;

/** How many shots the screen says were fired.  */
function shotsOn(screen: string) {
	const [, round, player] = /Round (\d+)[^]*Player (\d)'s turn/.exec(screen) ?? [];
	if (!round) throw new Error(`No game on:\n${screen}`);
	return 2 * (Number(round) - 1) + Number(player) - 1;
}

/** Each time: resume, fire a stream of shots, and SIGKILL amid them. Counts what went wrong. */
export async function killRepeatedly(times: number) {
	const home = scratchFolder();
	const env = environment(home);
	const random = new Random(times);
	let terminal = new Terminal([scratchFile('long.txt', `${side} ${side}\n1\nA 1`)], {env});
	await terminal.sees('what is your name');
	terminal.type(`\r\r99 99\r\r\r99 99\r\r`);
	const result = {torn: 0, lost: 0, shots: 0};
	for (let kill = 0; kill < times; kill++) {
		const first = shotsOn(await terminal.sees('aiming'));
		const rounds = Array.from({length: 40}, (_, step) => (result.shots + step) >> 1);
		const shots = rounds.map(index => `${Math.floor(index / side)} ${index % side}${keys.enter}`);
		const shown = 1 + random.below(8);
		terminal.type(shots.slice(0, 2 * shown).join(''));
		await terminal.sees(screen => shotsOn(screen) >= first + 2 * shown);
		terminal.type(shots.slice(2 * shown).join(''));
		// This is no wait for anything: it is the random moment.
		await new Promise(resolve => setTimeout(resolve, random.fraction() * 30));
		await terminal.kill();

		const folder = savesUnder(home);
		const [file] = fs.readdirSync(folder).filter(name => name.endsWith('.json'));
		const save = readSave(path.join(folder, file));
		if (!save.ok || save.value.kind !== 'game') return {...result, torn: 1};
		const {boards} = save.value.record.game.view();
		result.shots = boards[0].shots.length + boards[1].shots.length;
		if (result.shots < shotsOn(terminal.screen)) result.lost++;
		terminal = new Terminal(['resume'], {env});
	}
	await terminal.kill();
	return result;
}
