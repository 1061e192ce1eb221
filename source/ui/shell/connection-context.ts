// What a network game adds to each of its pages.
import {createContext} from 'react';
import type {Action, Question} from '../components/keymap.js';

export type ConnectionInfo = {
	/** How the link stands, when it is not as it should be. */
	readonly notice?: string | undefined;
	readonly actions: readonly Action[];
	readonly question?: Question | undefined;
	/** Why the game could not be finished, which the program says again if the player quits. */
	readonly failure?: string | undefined;
};

export const ConnectionContext = createContext<ConnectionInfo>({actions: []});
