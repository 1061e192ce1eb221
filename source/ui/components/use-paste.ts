// Pasted text, for a screen or a field.
import {useLayoutEffect} from 'react';
import {TerminalContext, useProvided} from '../terminal/contexts.js';
import type {PasteHandler, PastePriority} from '../terminal/pastes.js';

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
