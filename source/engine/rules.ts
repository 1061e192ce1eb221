// The rules of one game: a config, and the house rules that the players agreed on.
import type {Config} from './config.js';

export const turnRules = ['single', 'salvo', 'streak'] as const;
export const announceRules = ['hits', 'sunk'] as const;

export type HouseRules = {
	/** One shot a turn; one for each own ship afloat; or another after every hit. */
	readonly turns: (typeof turnRules)[number];
	/** Whether a ship is named at every hit, or only when it sinks. */
	readonly announce: (typeof announceRules)[number];
	/** Whether ships may touch, at a side or a corner. */
	readonly touching: boolean;
};

export type Rules = HouseRules & {readonly config: Config};

export const standardRules: HouseRules = {turns: 'single', announce: 'hits', touching: true};
