// The large word on the game-over screen.
import type {Theme} from '../../components/theme.js';

const banners = {
	victory: {
		blocks: ['█ █ █ ▄▀▀ ▀█▀ ▄▀▄ █▀▄ █ █', '█ █ █ █    █  █ █ █▀▄  █ ', ' ▀  ▀  ▀▀  ▀   ▀  ▀ ▀  ▀ '],
		ascii: ['V I C T O R Y'],
	},
	defeat: {
		blocks: ['█▀▄ █▀▀ █▀▀ █▀▀ ▄▀▄ ▀█▀', '█ █ █▀  █▀  █▀  █▀█  █ ', '▀▀  ▀▀▀ ▀   ▀▀▀ ▀ ▀  ▀ '],
		ascii: ['D E F E A T'],
	},
} as const;

/** The word's lines, in the lettering of the menu. */
export function resultBanner(isVictory: boolean, {paint, isAscii}: Theme): string[] {
	const lines = banners[isVictory ? 'victory' : 'defeat'][isAscii ? 'ascii' : 'blocks'];
	return lines.map(line => paint[isVictory ? 'accent' : 'muted'](line));
}
