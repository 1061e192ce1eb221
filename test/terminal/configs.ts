// Configs that tests and benchmarks write for themselves.
import {scratchFile} from '../program.js';

/** The largest board, with 50 ships of 2 to 6 squares. */
export function hugeConfig() {
	const marks = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx'];
	const ships = marks.map((mark, index) => `${mark} ${2 + (index % 5)}`);
	return scratchFile('huge.txt', ['100', '100', '50', ...ships].join('\n'));
}
