// What a network game adds to each of its pages: connection status, keys and chat.
import {createContext, type ReactElement} from 'react';
import type {Action, Question} from '../components/keymap.js';

export type ConnectionInfo = {
	/** The state of the connection, shown while it is down. */
	readonly notice?: string | undefined;
	readonly actions: readonly Action[];
	readonly question?: Question | undefined;
	/** What quitting would lose of the chat. The page then asks first. */
	readonly unsent?: string | undefined;
	/** A line to add to what is left in the shell. */
	readonly exitNote?: string | undefined;
	/** Whether a game that is over still has to be resumed, for the other side to learn of it. */
	readonly isUnfinished?: boolean;
	/** Why the game could not be finished. It is printed again if the player quits. */
	readonly failure?: string | undefined;
	/** The open chat field, one row high. The page draws it in place of its footer and ignores keys. */
	readonly footer?: ReactElement | undefined;
	/** The open chat history. The page draws it in place of its children. */
	readonly body?: ReactElement | undefined;
	/** Recent chat messages as styled, unwrapped lines, newest last. */
	readonly chat: readonly string[];
};

export const ConnectionContext = createContext<ConnectionInfo>({actions: [], chat: []});
