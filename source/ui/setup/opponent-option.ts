// The setup screens' option about the opponent: the computer's level, or where a guest is.
import {levelMeanings} from '../../computer/level.js';
import {privacyNote} from '../../network/sentences.js';
import {optionOf, type Option} from '../components/option-list.js';
import type {Opponent} from '../shell/navigation.js';

const placeMeanings = {
	'on this network': 'A VPN or an ssh tunnel will do too. Nobody else is contacted.',
	anywhere: privacyNote,
};

/** The option that this kind of opponent has, if any. */
export function opponentOption(
	opponent: Opponent,
	change: (opponent: Opponent) => void,
): Option | undefined {
	if (opponent.kind === 'guest') {
		const chosen = opponent.internet ? 'anywhere' : 'on this network';
		return optionOf('Guest', placeMeanings, chosen, place =>
			change({...opponent, internet: place === 'anywhere' || undefined}),
		);
	}
	if (opponent.kind !== 'computer') return undefined;
	return optionOf('Level', levelMeanings, opponent.level, level =>
		change({kind: 'computer', level}),
	);
}
