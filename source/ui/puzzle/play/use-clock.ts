// The running clock of a puzzle.
import {useEffect, useReducer} from 'react';
import {clockText} from '../../../common/time.js';
import {useSettings} from '../../shell/use-settings.js';
import type {OpenPuzzle} from '../../../solitaire/play/open-puzzle.js';

/** The time so far, redrawn as each second ends. With the setting off there is no text and no timer. */
export function useClock(openPuzzle: OpenPuzzle): string | undefined {
	const {clock: isOn} = useSettings();
	const [ticks, tick] = useReducer((count: number) => count + 1, 0);
	useEffect(() => {
		if (!isOn) return undefined;
		const timer = setTimeout(tick, 1000 - (Math.round(openPuzzle.seconds() * 1000) % 1000));
		return () => clearTimeout(timer);
	}, [isOn, openPuzzle, ticks]);
	return isOn ? clockText(openPuzzle.seconds()) : undefined;
}
