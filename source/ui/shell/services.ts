// What every screen can reach without props: the window, the theme, the mouse and the services.
import {createContext, use, type Context} from 'react';
import type {Size} from '../../common/square.js';
import type {Saves} from '../../storage/saves.js';
import type {Theme} from '../components/theme.js';
import type {RunJob} from '../jobs/jobs.js';
import type {Mouse} from '../terminal/mouse.js';
import type {NavigationAction} from './navigation.js';

/** The world outside the screens. Tests give their own. */
export type Services = {
	readonly theme: Theme;
	readonly saves: Saves;
	readonly run: RunJob;
	/** A seed for the next game or puzzle. The first is the one that was asked for. */
	readonly nextSeed: () => number;
	readonly now: () => Date;
};

export const WindowContext = createContext<Size | undefined>(undefined);
export const MouseContext = createContext<Mouse | undefined>(undefined);
export const ServicesContext = createContext<Services | undefined>(undefined);
export const NavigationContext = createContext<((move: NavigationAction) => void) | undefined>(
	undefined,
);

/** A context's value, which only a bug could have left out. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = use(context);
	if (value === undefined) throw new Error('A screen was drawn outside the app');
	return value;
}

/** The saves, the worker, seeds and the clock. */
export function useServices(): Services {
	return useProvided(ServicesContext);
}

/** Colours and glyphs. */
export function useTheme(): Theme {
	return useServices().theme;
}

/** The function that moves between screens. */
export function useNavigation(): (move: NavigationAction) => void {
	return useProvided(NavigationContext);
}
