// The wait while a new puzzle is made.
import {useEffect, useState, type ReactElement} from 'react';
import {unwrap} from '../../../engine/result.js';
import {Puzzle} from '../../../solitaire/puzzle.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {useNavigation, useServices} from '../../contexts.js';
import {useJob} from '../../hooks/use-job.js';
import {useRoom} from '../../hooks/use-room.js';
import {freshPuzzle} from '../../puzzle/opening.js';
import {puzzleTitle} from '../../puzzle/words.js';
import type {PuzzleProps} from './screen.js';

/** Gives way to the puzzle, or says why there is none. A day's seed is its date, as 20260131. */
export function Making({order, day}: PuzzleProps<'making'>): ReactElement {
	const {saves, nextSeed, theme} = useServices();
	const go = useNavigation();
	const {width} = useRoom();
	const [input] = useState(() => ({
		order,
		seed: day === undefined ? nextSeed() : Number(day.replaceAll('-', '')),
	}));
	const {result} = useJob('generate', input);
	const {size, grade} = order;
	useEffect(() => {
		if (!result?.ok) return;
		go({
			kind: 'replace',
			screen: freshPuzzle(saves, unwrap(Puzzle.create(result.value)), {grade, day}),
		});
	}, [result, go, saves, grade, day]);
	const lines =
		result?.ok === false
			? prose(result.fault, 'bad', width, theme)
			: wrap(`Making a puzzle: ${puzzleTitle(size, {grade, day}, theme)}...`, width);
	return (
		<Page title="Solitaire" actions={[]}>
			<Lines lines={lines} width={width} isCentred />
		</Page>
	);
}
