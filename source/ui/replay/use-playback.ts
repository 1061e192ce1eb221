// The replay's position, which the keys move or which advances by itself.
import {useEffect, useState} from 'react';

type Playback = {
	/** The shot that is shown, from 0. */
	readonly index: number;
	readonly isPlaying: boolean;
	/** Stops at the nearest shot that exists. */
	readonly goTo: (index: number) => void;
	/** Pauses, or plays on. At the last shot it starts again from the first. */
	readonly toggle: () => void;
};

const stepMilliseconds = 500;

/** Keeps a position among `count` shots. A timer runs only while the replay plays, and stops at the last shot. */
export function usePlayback(count: number): Playback {
	const [{index, isStarted}, setState] = useState({index: 0, isStarted: false});
	const last = Math.max(0, count - 1);
	const isPlaying = isStarted && index < last;
	useEffect(() => {
		if (!isPlaying) return undefined;
		const timer = setTimeout(() => setState({index: index + 1, isStarted: true}), stepMilliseconds);
		return () => clearTimeout(timer);
	}, [isPlaying, index]);
	return {
		index,
		isPlaying,
		goTo: wanted => setState({index: Math.max(0, Math.min(wanted, last)), isStarted: false}),
		toggle: () => setState({index: index === last ? 0 : index, isStarted: !isPlaying}),
	};
}
