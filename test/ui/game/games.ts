// Games at one keyboard, brought to the screen that a test is about.
import {unwrap} from '../../../source/common/result.js';
import type {Level} from '../../../source/computer/level.js';
import type {Labels} from '../../../source/engine/labels.js';
import {standardRules, type HouseRules, type Rules} from '../../../source/engine/rules.js';
import {loadRules} from '../../../source/storage/user-files/config-file.js';
import type {Opponent} from '../../../source/ui/shell/navigation.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';

const {enter} = keys;
const classic = unwrap(loadRules('classic', standardRules));

export type Setting = Parameters<typeof open>[1] & {
	rules?: Rules;
	house?: Partial<HouseRules>;
	opponent?: Opponent;
	labels?: Labels;
};

export async function atNames({
	rules = classic,
	house,
	opponent = {kind: 'person'},
	labels = 'numbers',
	...options
}: Setting = {}) {
	return open({name: 'names', plan: {rules: {...rules, ...house}, opponent, labels}}, options);
}

export async function atPlacement(setting?: Setting) {
	const app = await atNames(setting);
	await app.type('Ada\rGrace\r');
	return app;
}

/** Both fleets are where they start: B 0 0, C 0 4, D 1 0, P 1 3, S 1 5. */
export async function atFiring(setting?: Setting) {
	const app = await atPlacement(setting);
	await app.type(enter.repeat(13));
	return app;
}

/** Ada sinks everything, while Grace fires at open water. */
export const winningShots = [...'012345678']
	.map(column => `0 ${column}`)
	.concat([...'01234567'].map(column => `1 ${column}`))
	.flatMap((shot, index) => [shot, `${8 + (index % 2)} ${index >> 1}`])
	.slice(0, -1)
	.map(shot => shot + enter);

/** The squares of the boards, without their labels. Each board's squares start under its title. */
export function boardsOf(screen: string) {
	const lines = screen.split('\n');
	const title = lines.find(line => /'s waters|, (place|move|your) /.test(line)) ?? '';
	const starts = [...title.matchAll(/(?<= {2})\S/g)].map(({index}) => index);
	return lines
		.filter(line => line.includes('·'))
		.map(line => starts.reduce((rest, x) => `${rest.slice(0, x - 2)}  ${rest.slice(x)}`, line))
		.join('\n');
}

/** A game against the computer at its first shot, with Ada's fleet where it starts. */
export async function againstComputer(level: Level, setting?: Setting) {
	const app = await atNames({...setting, opponent: {kind: 'computer', level}});
	await app.type('Ada\r', enter.repeat((setting?.rules ?? classic).config.ships.length + 1));
	return app;
}

/** Fires at every square in reading order, until someone has won. */
export async function fireToTheEnd(app: Awaited<ReturnType<typeof open>>, columns = 10) {
	for (let index = 0; !app.screen.includes('won!'); index++) {
		await app.type(`${Math.floor(index / columns)} ${index % columns}\r`);
	}
}

/** The screen, or the summary without its save's path and the indent that this may give it. */
export function withoutSavePath({screen, saves}: Awaited<ReturnType<typeof open>>) {
	if (!screen.includes('Tell a friend')) return screen;
	const paths = [...saves.entries('all')].map(({path}) => path);
	const lines = screen.split('\n').map(line => line.trim());
	return lines.filter(line => !paths.some(path => path.includes(line))).join('\n');
}
