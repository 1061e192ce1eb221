// The window's size and the terminal's other features, as React contexts.
import {createContext, use, type Context} from 'react';
import type {Size} from '../../common/square.js';
import type {Canvases} from './canvases.js';
import type {ExitMessage} from './display.js';
import type {Mouse} from './mouse.js';
import type {Pastes} from './pastes.js';

/** What components use of the terminal beyond Ink's keys and frames. */
export type TerminalFeatures = {
	readonly canvases: Canvases;
	readonly mouse: Mouse;
	readonly pastes: Pastes;
	readonly ringBell: () => void;
	/** Sets the text to print in the shell when the program ends. */
	readonly setExitMessage: (message: ExitMessage) => void;
};

export const WindowContext = createContext<Size | undefined>(undefined);
export const TerminalContext = createContext<TerminalFeatures | undefined>(undefined);

/** A context's value. It throws if there is no provider, which is a bug. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = use(context);
	if (value === undefined) throw new Error('A screen was drawn outside the app');
	return value;
}
