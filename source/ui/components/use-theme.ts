// The theme, as a React context.
import {createContext} from 'react';
import {useProvided} from '../terminal/contexts.js';
import type {Theme} from './theme.js';

export const ThemeContext = createContext<Theme | undefined>(undefined);

/** The colours and glyphs to draw with. */
export function useTheme(): Theme {
	return useProvided(ThemeContext);
}
