// The puzzle's screens.
import type {ReactElement} from 'react';
import {Page} from '../../components/page.js';

export type PuzzleScreen = {readonly name: 'puzzle'; readonly at: 'menu'};

/** Draws one of the puzzle's screens. */
export function PuzzleScreens({screen}: {readonly screen: PuzzleScreen}): ReactElement {
	return (
		<Page title={screen.at} actions={[]}>
			{null}
		</Page>
	);
}
