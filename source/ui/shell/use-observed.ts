// Follows a match, a connection or the saves from a component.
import {useCallback, useSyncExternalStore} from 'react';
import type {Observable} from '../../common/observable.js';

/** The present state, and a new render at each change. */
export function useObserved<State>(source: Observable<State>): State {
	const subscribe = useCallback((listener: () => void) => source.subscribe(listener), [source]);
	return useSyncExternalStore(subscribe, () => source.state);
}
