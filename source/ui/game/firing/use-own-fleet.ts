// Showing the shooter their own fleet while firing.
import {useState} from 'react';
import type {Square} from '../../../common/square.js';
import type {Player} from '../../../engine/player.js';
import type {MatchState} from '../../../match/match.js';
import type {Action, Question} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {clip} from '../../terminal/width.js';

type OwnFleet = {
	readonly isShown: boolean;
	/** Where the player has scrolled their board to, if it is too large for the window. */
	readonly focus: Square | undefined;
	readonly scrollTo: (focus: Square) => void;
	readonly hide: () => void;
	readonly action: Action;
	readonly question: Question | undefined;
};

const longestName = 14;

/**
 * Keeps whether the fleet is shown. At a shared keyboard it asks the player by name first, and the
 * next shot hides the fleet again.
 */
export function useOwnFleet({view, names, viewer}: MatchState, shooter: Player): OwnFleet {
	const {glyphs} = useTheme();
	const [request, setRequest] = useState<{moment: unknown; isAgreed: boolean; focus?: Square}>();
	// A request expires when this changes: at each shot if two share the keyboard, and otherwise never.
	const moment = viewer ?? view.recent;
	const current = request?.moment === moment ? request : undefined;
	const isShown = current?.isAgreed === true;
	const question: Question = {
		text: `${clip(names[shooter], longestName, glyphs.ellipsis)}, show your fleet?`,
		answer: isAgreed => setRequest(isAgreed ? {moment, isAgreed} : undefined),
	};
	return {
		isShown,
		focus: current?.focus,
		scrollTo: focus => setRequest(current && {...current, focus}),
		hide: () => setRequest(undefined),
		action: {
			keys: ['tab'],
			name: isShown ? 'hide fleet' : 'my fleet',
			help: 'show or hide your own fleet',
			run: () => setRequest(isShown ? undefined : {moment, isAgreed: viewer !== undefined}),
		},
		question: current && !isShown ? question : undefined,
	};
}
