// Picks the component for one of the puzzle's screens.
import type {ReactElement} from 'react';
import type {PuzzleScreen} from '../shell/puzzle-navigation.js';
import {DesignScreen} from './design/design-screen.js';
import {EditorScreen} from './edit/editor-screen.js';
import {DaysScreen} from './open/days-screen.js';
import {GeneratingScreen} from './open/generating-screen.js';
import {ImportScreen} from './open/import-screen.js';
import {LessonScreen} from './learn/lesson-screen.js';
import {PracticeScreen} from './learn/practice-screen.js';
import {TechniquesScreen} from './learn/techniques-screen.js';
import {PuzzleListScreen} from './open/list-screen.js';
import {PuzzleMenuScreen} from './menu-screen.js';
import {NewPuzzleScreen} from './open/new-screen.js';
import {PlayPuzzleScreen} from './play/play-screen.js';
import {PrintScreen} from './print/print-screen.js';

/** Draws one of the puzzle's screens. */
export function PuzzleScreens({screen}: {readonly screen: PuzzleScreen}): ReactElement {
	switch (screen.at) {
		case 'menu':
			return <PuzzleMenuScreen />;
		case 'days':
			return <DaysScreen />;
		case 'new':
			return <NewPuzzleScreen />;
		case 'open':
			return <ImportScreen />;
		case 'generating':
			return <GeneratingScreen {...screen} />;
		case 'list':
			return <PuzzleListScreen {...screen} />;
		case 'editor':
			return <EditorScreen {...screen} />;
		case 'design':
			return <DesignScreen {...screen} />;
		case 'print':
			return <PrintScreen />;
		case 'lesson':
			return <LessonScreen />;
		case 'techniques':
			return <TechniquesScreen {...screen} />;
		case 'practice':
			return <PracticeScreen {...screen} />;
		case 'play':
			return <PlayPuzzleScreen {...screen} />;
	}
}
