// The screen that is shown while a new puzzle is generated.
import {Box, Text} from 'ink';
import {useEffect, useState, type ReactElement} from 'react';
import {unwrap} from '../../../common/result.js';
import {plural} from '../../../common/text.js';
import {Puzzle} from '../../../solitaire/puzzle.js';
import {Lines, prose} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {useServices} from '../../shell/services.js';
import {freshPuzzle} from './start-puzzle.js';

/** Opens the puzzle when it is ready, or shows the error. A day's seed is its date, as 20260131. */
export function GeneratingScreen({options, day}: PuzzleProps<'generating'>): ReactElement {
	const {saves, nextSeed, run} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const {width} = useRoom();
	const [seed] = useState(() => (day === undefined ? nextSeed() : Number(day.replaceAll('-', ''))));
	const [tried, setTried] = useState(0);
	const [fault, setFault] = useState<string>();
	const {size, grade} = options;
	useEffect(
		() =>
			run(
				'generate',
				{options, seed},
				{
					onProgress: setTried,
					onResult(result) {
						if (!result.ok) {
							setFault(result.fault);
							return;
						}
						const puzzle = unwrap(Puzzle.create(result.value));
						go({kind: 'replace', screen: freshPuzzle(saves, puzzle, {grade, day})});
					},
				},
			),
		[run, options, seed, go, saves, grade, day],
	);
	const progress = tried === 0 ? '' : `${plural(tried, 'layout')} of the fleet tried`;
	return (
		<Page title="Solitaire" actions={[]}>
			{fault === undefined ? (
				<>
					<Box>
						<Text>Making a puzzle: {puzzleTitle(size, {grade, day}, theme)}...</Text>
					</Box>
					<Lines lines={['', theme.paint.muted(progress)]} width={width} isCentred />
				</>
			) : (
				<Lines lines={prose(fault, 'bad', width, theme)} width={width} isCentred />
			)}
		</Page>
	);
}
