// The screen for a solved puzzle, with the time and the hints that it took.
import {useState, type ReactElement} from 'react';
import {clockText} from '../../../common/time.js';
import type {SavedPuzzle} from '../../../solitaire/play/open-puzzle.js';
import {withWaterInBlanks} from '../../../solitaire/play/progress.js';
import type {Action} from '../../components/keymap.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useExitMessage} from '../../components/use-terminal.js';
import {useTheme} from '../../components/use-theme.js';
import {hintsText} from '../../../solitaire/play/sentences.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleScreen} from '../../shell/puzzle-navigation.js';
import {useJob} from '../../shell/use-job.js';
import {layOutPuzzle} from '../grid/puzzle-layout.js';
import {PuzzleView} from '../grid/puzzle-view.js';
import {keyLines} from '../grid/use-message-pages.js';
import {ratingSentence} from '../sentences.js';
import {detailsAction, DetailsScreen} from './details-screen.js';
import {detailsMessage, resultMessage} from './exit-messages.js';

/** Shows the result. Marking and hint keys do nothing here, so an extra press cannot dismiss it. */
export function SolvedScreen({save}: {readonly save: SavedPuzzle}): ReactElement {
	const theme = useTheme();
	const {paint} = theme;
	const go = useNavigation();
	const attempt = withWaterInBlanks(
		save.attempt.trials.reduce(kept => kept.play('keep'), save.attempt),
	);
	const {puzzle} = attempt;
	const layout = layOutPuzzle(attempt, useRoom(), true, theme);
	const rated = useJob('rate', puzzle).result;
	const [isShowingDetails, setShowingDetails] = useState(false);
	const {grade} = save;
	const size = {rows: puzzle.rows, columns: puzzle.columns};
	const next: PuzzleScreen = grade
		? {name: 'puzzle', at: 'generating', options: {size, fleet: puzzle.fleet, grade}}
		: {name: 'puzzle', at: 'new'};
	useExitMessage(isShowingDetails ? detailsMessage(puzzle) : resultMessage(save, theme));
	if (isShowingDetails) {
		return <DetailsScreen puzzle={puzzle} onBack={() => setShowingDetails(false)} />;
	}

	const {width} = layout.textRoom;
	const actions: Action[] = [
		{keys: ['n'], name: 'new puzzle', run: () => go({kind: 'replace', screen: next})},
		detailsAction(() => setShowingDetails(true)),
	];
	const lines = [
		paint.accent('Solved!'),
		...wrap(
			`It took ${paint.strong(clockText(save.seconds))}, with ${hintsText(save.hints)}.`,
			width,
		),
		...(rated?.difficulty ? prose(ratingSentence(rated), 'muted', width, theme) : []),
		...(layout.isBeside ? ['', ...keyLines(actions, width, theme)] : []),
	];
	return (
		<Page title="Solitaire" subtitle={puzzleTitle(puzzle, save, theme)} actions={actions}>
			<PuzzleView layout={layout} attempt={attempt}>
				<Lines lines={lines} {...layout.textRoom} />
			</PuzzleView>
		</Page>
	);
}
