// Subscribes a component to an observable, such as a match, a session or the saves.
import {useCallback, useSyncExternalStore} from 'react';
import type {Observable} from '../../common/observable.js';

/** The present state, and a new render at each change. */
export function useObserved<State>(source: Observable<State>): State {
	const subscribe = useCallback((listener: () => void) => source.subscribe(listener), [source]);
	return useSyncExternalStore(subscribe, () => source.state);
}
