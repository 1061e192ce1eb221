// The mouse, for one box on the screen.
import type {DOMElement} from 'ink';
import {useLayoutEffect, useRef, type RefObject} from 'react';
import {TerminalContext, useProvided} from '../terminal/contexts.js';
import type {MouseEvent} from '../terminal/mouse.js';
import {useHasFocus} from './use-has-focus.js';

/** A ref for a `Box`. The handler gets every mouse event, positioned from that box's top left. */
export function useMouse(
	handler: ((event: MouseEvent) => void) | undefined,
): RefObject<DOMElement | null> {
	const {mouse} = useProvided(TerminalContext);
	const hasFocus = useHasFocus();
	const box = useRef<DOMElement>(null);
	useLayoutEffect(() => {
		if (!handler || !hasFocus) return undefined;
		return mouse.subscribe(event => {
			let {x, y} = event;
			for (let node = box.current ?? undefined; node; node = node.parentNode) {
				x -= node.yogaNode?.getComputedLeft() ?? 0;
				y -= node.yogaNode?.getComputedTop() ?? 0;
			}
			handler({...event, x, y});
		});
	}, [mouse, handler, hasFocus]);
	return box;
}
