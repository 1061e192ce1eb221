// Hooks for the terminal itself: its bell, the message left in the shell, and pasted text.
import {useLayoutEffect} from 'react';
import {TerminalContext, useProvided} from '../terminal/contexts.js';
import type {ExitMessage} from '../terminal/display.js';
import type {PasteHandler, PastePriority} from '../terminal/pastes.js';

/** A function that rings the bell. It is the same function on every render. */
export function useBell(): () => void {
	return useProvided(TerminalContext).ringBell;
}

/** Sets the message, or clears it with undefined. It stays set after the component has gone. */
export function useExitMessage(message: ExitMessage): void {
	const {setExitMessage} = useProvided(TerminalContext);
	useLayoutEffect(() => {
		setExitMessage(message);
	}, [setExitMessage, message]);
}

/**
 * Offers each paste to the handler, whole and with `\n` between its lines. The text is not yet
 * printable. If a screen's handler returns false, the paste goes on to the open text field.
 */
export function usePaste(
	handler: PasteHandler | undefined,
	priority: PastePriority = 'screen',
): void {
	const {pastes} = useProvided(TerminalContext);
	useLayoutEffect(
		() => handler && pastes.subscribe(priority, handler),
		[pastes, priority, handler],
	);
}
