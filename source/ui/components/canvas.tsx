// A block of fixed size whose lines are made only when a frame is really drawn.
import {Box, Transform, type DOMElement} from 'ink';
import type {ReactElement, Ref} from 'react';

type Props = {
	readonly width: number;
	readonly height: number;
	/** One line, styled and no wider than the block. */
	readonly lineAt: (row: number) => string;
	readonly ref?: Ref<DOMElement>;
};

/** Ink lays out blank lines, so it neither measures the real ones nor keeps them in its endless cache. */
export function Canvas({width, height, lineAt, ref}: Props): ReactElement {
	return (
		<Box ref={ref} width={width} height={height} flexShrink={0}>
			{height > 0 && (
				<Transform transform={(_, row) => lineAt(row)}>
					{' \n'.repeat(height).slice(0, -1)}
				</Transform>
			)}
		</Box>
	);
}
