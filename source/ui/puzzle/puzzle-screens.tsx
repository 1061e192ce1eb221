// Picks the component for one of the puzzle's screens.
import type {ReactElement} from 'react';
import type {PuzzleScreen} from '../shell/puzzle-navigation.js';
import {Editor} from './editor-screen.js';
import {Making} from './generating-screen.js';
import {ImportScreen} from './import-screen.js';
import {PuzzleList} from './list-screen.js';
import {PuzzleMenu} from './menu-screen.js';
import {NewPuzzle} from './new-screen.js';
import {PlayPuzzle} from './play-screen.js';

/** Draws one of the puzzle's screens. */
export function PuzzleScreens({screen}: {readonly screen: PuzzleScreen}): ReactElement {
	switch (screen.at) {
		case 'menu':
			return <PuzzleMenu />;
		case 'new':
			return <NewPuzzle />;
		case 'open':
			return <ImportScreen />;
		case 'making':
			return <Making {...screen} />;
		case 'list':
			return <PuzzleList {...screen} />;
		case 'editor':
			return <Editor {...screen} />;
		case 'play':
			return <PlayPuzzle {...screen} />;
	}
}
