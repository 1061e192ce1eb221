// Which palette each terminal gets.
import process from 'node:process';
import {expect, onTestFinished, test, vi} from 'vitest';
import {detectPalette} from '../../../source/ui/terminal/colour-support.js';

test.each([
	[{TERM: 'alacritty'}, 'full'],
	[{TERM: 'foot'}, 'full'],
	[{TERM: 'xterm-kitty'}, 'full'],
	[{TERM: 'screen-256color'}, 'indexed'],
	[{TERM: 'xterm-256color', CI: 'true'}, 'indexed'],
	[{TERM: 'unheard-of', COLORTERM: 'truecolor', CI: 'true'}, 'full'],
	[{TERM: 'unheard-of'}, 'basic'],
	[{TERM: 'linux'}, 'basic'],
	[{TERM: 'tmux-256color', TMUX: '1'}, 'indexed'],
	[{TERM: 'tmux-256color', TMUX: '1', COLORTERM: 'truecolor'}, 'full'],
	[{}, 'basic'],
	[{TERM: 'dumb'}, 'none'],
	[{TERM: 'xterm-mono'}, 'none'],
	[{TERM: 'foot', NO_COLOR: '1'}, 'none'],
	[{TERM: 'foot', NO_COLOR: ''}, 'full'],
	[{TERM: 'foot', FORCE_COLOR: '0'}, 'none'],
	[{TERM: 'foot', FORCE_COLOR: '1'}, 'basic'],
	[{TERM: 'xterm-mono', FORCE_COLOR: '2'}, 'indexed'],
	[{FORCE_COLOR: '3', NO_COLOR: '1'}, 'none'],
])('%j gives the palette %s', (environment, palette) => {
	// On Windows, Node goes by the version of the system and not by the terminal.
	const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
	onTestFinished(() => platform.mockRestore());
	expect(detectPalette(environment)).toBe(palette);
});
