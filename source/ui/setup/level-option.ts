// The computer's level, as an option on the setup screens.
import {levelMeanings} from '../../computer/level.js';
import {optionOf, type Option} from '../components/option-list.js';
import type {Opponent} from '../shell/navigation.js';

/** The option that changes the level, if the opponent is the computer. */
export function levelOption(
	opponent: Opponent,
	change: (opponent: Opponent) => void,
): Option | undefined {
	if (opponent.kind !== 'computer') return undefined;
	return optionOf('Level', levelMeanings, opponent.level, level =>
		change({kind: 'computer', level}),
	);
}
