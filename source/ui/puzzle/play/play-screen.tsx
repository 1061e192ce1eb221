// The screen that plays a saved or a new puzzle.
import {useLayoutEffect, useState, type ReactElement} from 'react';
import {puzzleText} from '../../../storage/saves/saved-puzzle.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {useServices} from '../../shell/services.js';
import {useObserved} from '../../shell/use-observed.js';
import {OpenPuzzle} from '../../../solitaire/play/open-puzzle.js';
import {SolvedScreen} from './solved-screen.js';
import {SolvingScreen} from './solving-screen.js';

/** Keeps the save open, and counts the time, for as long as it is mounted. */
export function PlayPuzzleScreen({save, file}: PuzzleProps<'play'>): ReactElement {
	const {run, now} = useServices();
	const [openPuzzle] = useState(
		() =>
			new OpenPuzzle(save, {
				save: changed => file.write(puzzleText(changed)),
				now: () => now().getTime(),
				findHint: ({puzzle, marks}, onResult) => run('hint', {puzzle, marks}, {onResult}),
				findMistakes: ({puzzle, marks}, onFound) =>
					run('check', {puzzle, marks}, {onResult: ({mistakes}) => onFound(mistakes)}),
			}),
	);
	const state = useObserved(openPuzzle);
	useLayoutEffect(
		() => () => {
			openPuzzle.close();
			file.close();
		},
		[openPuzzle, file],
	);
	return state.isFinished ? (
		<SolvedScreen save={state.save} />
	) : (
		<SolvingScreen openPuzzle={openPuzzle} state={state} savePath={file.path} />
	);
}
