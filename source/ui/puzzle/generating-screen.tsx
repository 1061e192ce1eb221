// The screen that is shown while a new puzzle is generated.
import {useEffect, useState, type ReactElement} from 'react';
import {unwrap} from '../../common/result.js';
import {Puzzle} from '../../solitaire/puzzle.js';
import {Lines, prose, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {puzzleTitle} from '../shell/describe-puzzle.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import type {PuzzleProps} from '../shell/puzzle-navigation.js';
import {useServices} from '../shell/services.js';
import {useJob} from '../shell/use-job.js';
import {freshPuzzle} from './start-puzzle.js';

/** Opens the puzzle when it is ready, or shows the error. A day's seed is its date, as 20260131. */
export function GeneratingScreen({options, day}: PuzzleProps<'generating'>): ReactElement {
	const {saves, nextSeed} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const {width} = useRoom();
	const [input] = useState(() => ({
		options,
		seed: day === undefined ? nextSeed() : Number(day.replaceAll('-', '')),
	}));
	const {result} = useJob('generate', input);
	const {size, grade} = options;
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
