// A list's cursor, which is where it was when Esc comes back to the list.
import {createContext, useState} from 'react';
import {useProvided} from '../terminal/contexts.js';

/** The name of the selected item of the visible screen. It lasts while that screen is in the stack. */
type KeptCursor = {readonly name: string | undefined; readonly keep: (name: string) => void};

export const KeptCursorContext = createContext<KeptCursor | undefined>(undefined);

/** The selected index, and its setter. The item is found again by its name, since the list may have changed. */
export function useListCursor(names: readonly string[]): [number, (index: number) => void] {
	const {name, keep} = useProvided(KeptCursorContext);
	const [selected, setSelected] = useState(() => Math.max(0, names.indexOf(name ?? '')));

	/** Moves the cursor. */
	function select(index: number): void {
		keep(names[index]);
		setSelected(index);
	}

	return [selected, select];
}
