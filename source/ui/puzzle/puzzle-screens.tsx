// The puzzle's screens.
import type {ReactElement} from 'react';
import type {Draft} from '../../solitaire/draft.js';
import type {PuzzleOptions} from '../../solitaire/generate.js';
import type {LoadedPuzzles} from '../../storage/puzzle-file.js';
import type {SaveFile} from '../../storage/save-file.js';
import type {SavedPuzzle} from '../../storage/saved-puzzle.js';
import {Editor} from './editor-screen.js';
import {Making} from './generating-screen.js';
import {ImportScreen} from './import-screen.js';
import {PuzzleList} from './list-screen.js';
import {PuzzleMenu} from './menu-screen.js';
import {NewPuzzle} from './new-screen.js';
import {PlayPuzzle} from './play-screen.js';

export type PuzzleScreen = {readonly name: 'puzzle'} & (
	| {readonly at: 'menu' | 'new' | 'open'}
	| {readonly at: 'making'; readonly order: PuzzleOptions; readonly day?: string}
	| {readonly at: 'list'; readonly puzzles: LoadedPuzzles; readonly selected: number}
	| {readonly at: 'editor'; readonly draft: Draft}
	| {readonly at: 'play'; readonly save: SavedPuzzle; readonly file: SaveFile}
);

/** The props of the component that draws one of them. */
export type PuzzleProps<At extends PuzzleScreen['at']> = Omit<
	Extract<PuzzleScreen, {at: At}>,
	'name' | 'at'
>;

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
