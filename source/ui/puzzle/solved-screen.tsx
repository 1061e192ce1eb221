// The screen for a solved puzzle, with the time and the hints that it took.
import type {ReactElement} from 'react';
import {puzzleId} from '../../solitaire/formats/id.js';
import {withWaterInBlanks} from '../../solitaire/progress.js';
import type {SavedPuzzle} from '../../storage/saved-puzzle.js';
import {Lines, prose} from '../components/lines.js';
import {clockText} from '../components/time.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {hintsText, puzzleTitle} from '../shell/describe-puzzle.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import type {PuzzleScreen} from '../shell/puzzle-navigation.js';
import {layOutPuzzle, PuzzleView} from './puzzle-layout.js';

/** Shows the result. Marking and hint keys do nothing here, so an extra press cannot dismiss it. */
export function SolvedScreen({save}: {readonly save: SavedPuzzle}): ReactElement {
	const theme = useTheme();
	const {paint} = theme;
	const go = useNavigation();
	const attempt = withWaterInBlanks(save.attempt).setCheckpoint();
	const {puzzle} = attempt;
	const layout = layOutPuzzle(attempt, useRoom(), 1, theme);
	const {grade} = save;
	const size = {rows: puzzle.rows, columns: puzzle.columns};
	const next: PuzzleScreen = grade
		? {name: 'puzzle', at: 'generating', options: {size, fleet: puzzle.fleet, grade}}
		: {name: 'puzzle', at: 'new'};
	const id = `ID ${puzzleId(puzzle)}`;
	const idLines = prose(id, 'muted', layout.textRoom.width, theme);
	const banner = paint.fits(' Solved! ');
	const cost = `${paint.strong(clockText(save.seconds))}, with ${hintsText(save.hints)}`;
	const lines = layout.isBeside
		? [banner, '', `It took ${cost}.`, '', ...idLines]
		: [`${banner} ${cost}`, ...idLines];
	return (
		<Page
			title="Solitaire"
			about={[id]}
			actions={[{keys: ['n'], name: 'new puzzle', run: () => go({kind: 'replace', screen: next})}]}
		>
			<PuzzleView layout={layout} attempt={attempt} title={puzzleTitle(puzzle, save, theme)}>
				<Lines lines={lines} {...layout.textRoom} isCentred={!layout.isBeside} />
			</PuzzleView>
		</Page>
	);
}
