// The user's settings, and their defaults.

export const schemes = ['dark', 'light', 'colour-blind'] as const;

/** A set of colours for the screens. */
export type Scheme = (typeof schemes)[number];

export type Settings = {
	/** How squares are named. Without a value, each game uses its own default. */
	readonly labels: 'letters' | 'numbers' | undefined;
	/** Whether shots are animated. */
	readonly effects: boolean;
	/** Whether the terminal's bell rings for your turn in a network game. */
	readonly bell: boolean;
	/** Whether Solitaire shows a running clock. */
	readonly clock: boolean;
	readonly ascii: boolean;
	readonly colours: Scheme;
};

export const defaultSettings: Settings = {
	labels: undefined,
	effects: true,
	bell: false,
	clock: false,
	ascii: false,
	colours: 'dark',
};
