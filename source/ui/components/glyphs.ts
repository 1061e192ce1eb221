// Every sign on the screens, in Unicode and in ASCII. None is an emoji, and none is wide.

export const glyphPairs = {
	pointer: ['❯', '>'],
	done: ['✓', '+'],
	times: ['×', 'x'],
	ellipsis: ['…', '...'],
	up: ['↑', '^'],
	down: ['↓', 'v'],
	left: ['←', '<'],
	right: ['→', '>'],
	arrows: ['←↑↓→', 'arrows'],
	upDown: ['↑↓', 'up/down'],
	leftRight: ['←→', 'left/right'],
	/** From nothing to full. */
	bars: [' ▁▂▃▄▅▆▇█', ' .,:-=+*#'],

	// The game's boards.
	open: ['·', '.'],
	miss: ['○', 'o'],
	hit: ['×', 'x'],
	sunk: ['#', '#'],
	newestMiss: ['●', '@'],
	/** An unhit square of a ship. */
	deck: ['▪', '='],
	/** The left and right ends of a ship. */
	ends: ['◄►', '<>'],
	/** The edge of a hull, by the pixels that it has. `█` is drawn as a background. */
	quadrants: [' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█', '    \\|/█/\\|█ ███'],
	/** The line between two ships that lie side by side. */
	seam: ['▁', '_'],
	burst: ['*', '*'],
	splash: ['°', 'O'],
	/** A ship's height above the water, from nothing to full. */
	sinking: [' ▁▂▃▄▅▆▇█', ' __--==##'],
	clear: ['~', '~'],
	target: ['◆', '*'],
	part: ['■', '='],
	/** The coach's chances, from low to high. */
	shades: ['░▒▓', ':%&'],

	// The puzzle.
	/** A puzzle's squares, in the order of `squareStates`. */
	squares: ['·~□●■▲▼◄►', '.~#o+^v<>'],
	/** A square that a hint looks at. */
	basis: ['•', '@'],
} as const satisfies Record<string, readonly [unicode: string, ascii: string]>;
