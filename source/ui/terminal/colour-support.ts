// Detects how many colours the terminal has, from its environment.
import {WriteStream} from 'node:tty';

/** Terminals with 256 colours that Node does not know by name. Over ssh, `TERM` is all there is to go by. */
const fullColourTerm = /256|direct|truecolor|alacritty|contour|foot|ghostty|kitty|wezterm|^rio/;
const monochromeTerm = /^dumb$|-m(?:ono)?$/;

/** No colours, 16 or 256. `NO_COLOR` decides first, then `FORCE_COLOR`. An unknown terminal has 16. */
export function detectPalette(environment: NodeJS.ProcessEnv): 'none' | 'basic' | 'full' {
	const {NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR, ...others} = environment;
	if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 'none';
	if (FORCE_COLOR !== undefined) return ['2', '3'].includes(FORCE_COLOR) ? 'full' : 'basic';
	const term = others.TERM ?? '';
	if (NODE_DISABLE_COLORS || monochromeTerm.test(term)) return 'none';
	// Node reports no colours when `CI` is set.
	delete others.CI;
	const bits = WriteStream.prototype.getColorDepth(others);
	return bits >= 8 || fullColourTerm.test(term) ? 'full' : 'basic';
}
