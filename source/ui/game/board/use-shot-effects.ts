// The timing of shot effects. A timer runs only while an effect is playing.
import {useEffect, useState} from 'react';
import type {Board} from '../../../engine/board.js';
import type {Pair} from '../../../engine/player.js';
import type {View} from '../../../engine/view.js';
import {useSettings} from '../../shell/use-settings.js';
import {frameCount} from './shot-effects.js';

/** For each player's board, the frame of the effect that is playing on it, if any. */
export type EffectFrames = Pair<number | undefined>;

const frameMilliseconds = 70;

/** The frame of the effect of a board's newest shots. Nothing plays for a resumed game or a takeback. */
function useEffectFrame(board: Board, isEnabled: boolean): number | undefined {
	const shots = board.shots.length;
	const [played, setPlayed] = useState({shots, frame: frameCount});
	if (played.shots !== shots) {
		setPlayed({shots, frame: isEnabled && shots > played.shots ? 0 : frameCount});
	}
	const isPlaying = played.frame < frameCount;
	useEffect(() => {
		if (!isPlaying) return undefined;
		// The frame follows the clock, so that a slow terminal skips frames and still ends on time.
		const start = performance.now();
		const timer = setInterval(() => {
			const frame = Math.round((performance.now() - start) / frameMilliseconds);
			setPlayed(last => (last.shots === shots ? {shots, frame} : last));
		}, frameMilliseconds);
		return () => clearInterval(timer);
	}, [isPlaying, shots]);
	return isPlaying ? played.frame : undefined;
}

/** Starts an effect whenever a board takes a shot, unless the settings turn effects off. */
export function useShotEffects({boards}: View): EffectFrames {
	const {effects} = useSettings();
	return [useEffectFrame(boards[0], effects), useEffectFrame(boards[1], effects)];
}
