// A message for the shell, printed when the program ends.
import {useLayoutEffect} from 'react';
import {TerminalContext, useProvided} from '../terminal/contexts.js';
import type {ExitMessage} from '../terminal/display.js';

/** Sets the message, or clears it with undefined. It stays set after the component has gone. */
export function useExitMessage(message: ExitMessage): void {
	const {setExitMessage} = useProvided(TerminalContext);
	useLayoutEffect(() => {
		setExitMessage(message);
	}, [setExitMessage, message]);
}
