// Whether the content of a page takes input.
import {createContext, use} from 'react';

export const FocusContext = createContext(true);

/** False while the page's question or chat field has the keyboard. Fields and clicks are then ignored. */
export function useHasFocus(): boolean {
	return use(FocusContext);
}
