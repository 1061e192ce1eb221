// Configs and settings that tests and benchmarks write for themselves.
import fs from 'node:fs';
import path from 'node:path';
import {defaultSettings, settingsText} from '../../source/storage/settings/settings.js';
import {environment, scratchFile, settingsUnder} from '../program.js';

/** The largest board, with 50 ships of 2 to 6 squares. */
export function hugeConfig() {
	const marks = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx'];
	const ships = marks.map((mark, index) => `${mark} ${2 + (index % 5)}`);
	return scratchFile('huge.txt', ['100', '100', '50', ...ships].join('\n'));
}

/** An environment whose settings turn shot effects off, so that only input causes a frame. */
export function withoutEffects() {
	const env = environment();
	const file = settingsUnder(env.HOME);
	fs.mkdirSync(path.dirname(file), {recursive: true});
	fs.writeFileSync(file, settingsText({...defaultSettings, effects: false}));
	return env;
}
