// The bell for "your turn".
import {useEffect} from 'react';
import type {Match, MatchState} from '../../match/match.js';
import {useBell} from '../components/use-terminal.js';
import {useSettings} from '../shell/use-settings.js';

/** Whether the turn is this side's. It stays so while a shot waits for its answer. */
function isOwnTurn({view, viewer}: MatchState): boolean {
	return (view.phase === 'firing' || view.phase === 'answering') && view.turn === viewer;
}

/** Rings whenever the turn passes to this side, if the setting is on. */
export function useTurnBell(match: Match | undefined): void {
	const {bell} = useSettings();
	const ring = useBell();
	useEffect(() => {
		if (!bell || !match) return undefined;
		let wasOwnTurn = isOwnTurn(match.state);
		return match.subscribe(() => {
			const isOwn = isOwnTurn(match.state);
			if (isOwn && !wasOwnTurn) ring();
			wasOwnTurn = isOwn;
		});
	}, [bell, match, ring]);
}
