// Detects how many colours the terminal has, from its environment.
import {WriteStream} from 'node:tty';

/** Terminals with 24-bit colour that Node does not know by name. Over ssh, `TERM` is all there is to go by. */
const fullColourTerm = /direct|truecolor|alacritty|contour|foot|ghostty|kitty|wezterm|^rio/;
const monochromeTerm = /^dumb$|-m(?:ono)?$/;

/** No colours, 16, 256 or 24 bits. `NO_COLOR` decides first, then `FORCE_COLOR`. An unknown terminal has 16. */
export function detectPalette(
	environment: NodeJS.ProcessEnv,
): 'none' | 'basic' | 'indexed' | 'full' {
	const {NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR, ...others} = environment;
	if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 'none';
	if (FORCE_COLOR === '3') return 'full';
	if (FORCE_COLOR !== undefined) return FORCE_COLOR === '2' ? 'indexed' : 'basic';
	const term = others.TERM ?? '';
	if (NODE_DISABLE_COLORS || monochromeTerm.test(term)) return 'none';
	if (/^(?:truecolor|24bit)$/.test(others.COLORTERM ?? '') || fullColourTerm.test(term))
		return 'full';
	// Node reports no colours when `CI` is set, and guesses from `TMUX` whatever the terminal has.
	delete others.CI;
	delete others.TMUX;
	const bits = WriteStream.prototype.getColorDepth(others);
	if (bits === 24) return 'full';
	return bits === 8 || term.includes('256') ? 'indexed' : 'basic';
}
