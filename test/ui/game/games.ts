// Games at one keyboard, brought to the screen that a test is about.
import {unwrap} from '../../../source/common/result.js';
import {standardRules, type HouseRules, type Rules} from '../../../source/engine/rules.js';
import {loadRules} from '../../../source/storage/config-file.js';
import type {Opponent} from '../../../source/ui/shell/navigation.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';

const {enter} = keys;
export const classic = unwrap(loadRules('classic', standardRules));

export type Setting = Parameters<typeof open>[1] & {
	rules?: Rules;
	house?: Partial<HouseRules>;
	opponent?: Opponent;
};

export async function atNames({
	rules = classic,
	house,
	opponent = {kind: 'person'},
	...options
}: Setting = {}) {
	return open({name: 'names', plan: {rules: {...rules, ...house}, opponent}}, options);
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

/** The squares of the boards, without their labels. */
export function boardsOf(screen: string) {
	return screen
		.split('\n')
		.filter(line => /[│┃] +\d/.test(line))
		.slice(1)
		.join('\n');
}
