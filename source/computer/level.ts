// The computer's levels. The flags, the help, the screens and the schemas follow from this table.
// It is loaded at every start, so how each level plays is in strategies.ts.
import {keysOf} from '../common/records.js';

/** Each level, from the weakest, with what the setup screens say of it. */
export const levelMeanings = {
	easy: 'A beginner, who fires anywhere and follows up a hit.',
	medium: 'A careful player, who searches in a pattern.',
	hard: 'It weighs every place a ship could be, and hides its own well. It never peeks.',
	expert: 'It learns where you hide and where you fire, from the games that you finish.',
} as const;

export type Level = keyof typeof levelMeanings;

export const levels = keysOf(levelMeanings);
