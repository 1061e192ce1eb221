// Writes a config in the plain form of docs/configs.md.
import type {Config} from './config.js';

/** The text of a config file. `parseConfig` reads it back as the same board and fleet. */
export function configText({rows, columns, ships}: Config): string {
	const shipLines = ships.map(({mark, size, name = ''}) => `${mark} ${size} ${name}`.trimEnd());
	return `${[rows, columns, ships.length, ...shipLines].join('\n')}\n`;
}
