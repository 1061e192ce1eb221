// Reports that the tree has been unmounted, at once. Ink's `waitUntilExit` reports it a tick later.
import {useLayoutEffect} from 'react';

/** Draws nothing. `run` must be the same function on every render. */
export function OnUnmount({run}: {readonly run: () => void}): null {
	useLayoutEffect(() => run, [run]);
	return null;
}
