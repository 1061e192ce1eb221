// The window's size and the mouse, as React contexts.
import {createContext, use, type Context} from 'react';
import type {Size} from '../../common/square.js';
import type {Mouse} from './mouse.js';

export const WindowContext = createContext<Size | undefined>(undefined);
export const MouseContext = createContext<Mouse | undefined>(undefined);

/** A context's value. It throws if there is no provider, which is a bug. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = use(context);
	if (value === undefined) throw new Error('A screen was drawn outside the app');
	return value;
}
