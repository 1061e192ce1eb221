// The screen that plays a saved or a new puzzle.
import {useLayoutEffect, useState, type ReactElement} from 'react';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {useServices} from '../../shell/services.js';
import {useObserved} from '../../shell/use-observed.js';
import {OpenPuzzle} from './open-puzzle.js';
import {SolvedScreen} from './solved-screen.js';
import {SolvingScreen} from './solving-screen.js';

/** Keeps the save open, and counts the time, for as long as it is mounted. */
export function PlayPuzzleScreen({save, file}: PuzzleProps<'play'>): ReactElement {
	const services = useServices();
	const [openPuzzle] = useState(() => new OpenPuzzle(save, file, services));
	const state = useObserved(openPuzzle);
	useLayoutEffect(() => () => openPuzzle.close(), [openPuzzle]);
	return state.isFinished ? (
		<SolvedScreen save={state.save} />
	) : (
		<SolvingScreen openPuzzle={openPuzzle} state={state} />
	);
}
