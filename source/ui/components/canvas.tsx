// A block of fixed size for boards and other text that changes. Its lines are made once per frame.
import {Box, type DOMElement} from 'ink';
import {useLayoutEffect, useRef, type ReactElement, type RefObject} from 'react';
import type {Drawing} from '../terminal/canvases.js';
import {TerminalContext, useProvided} from '../terminal/contexts.js';

type Props = Drawing & {
	readonly width: number;
	readonly ref?: RefObject<DOMElement | null> | undefined;
};

/**
 * Ink lays out an empty box, and the lines are drawn over its frame. As `<Text>`, they would be
 * parsed again for every frame, and kept in a cache that has no limit.
 */
export function Canvas({width, height, lineAt, ref}: Props): ReactElement {
	const {canvases} = useProvided(TerminalContext);
	const ownRef = useRef<DOMElement>(null);
	const box = ref ?? ownRef;
	useLayoutEffect(
		() => (box.current ? canvases.add(box.current, {height, lineAt}) : undefined),
		[canvases, box, height, lineAt],
	);
	return <Box ref={box} width={width} height={height} flexShrink={0} />;
}
