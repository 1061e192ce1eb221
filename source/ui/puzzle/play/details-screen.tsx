// The screen with a puzzle's ID, puzz.link address and rating.
import type {ReactElement} from 'react';
import {puzzleId} from '../../../solitaire/formats/id.js';
import {puzzLinkUrl} from '../../../solitaire/formats/puzz-link/address.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import type {Action} from '../../components/keymap.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {useJob} from '../../shell/use-job.js';
import {ratingSentence} from '../sentences.js';

type Props = {readonly puzzle: Puzzle; readonly onBack: () => void};

/** The key that opens this screen. */
export function detailsAction(open: () => void): Action {
	return {
		keys: ['i'],
		name: 'ID and link',
		help: "show the puzzle's ID, puzz.link address and rating",
		run: open,
	};
}

/** Nothing here takes clicks, so the terminal keeps the mouse and the text can be selected. */
export function DetailsScreen({puzzle, onBack}: Props): ReactElement {
	const theme = useTheme();
	const {width, height} = useRoom();
	const rated = useJob('rate', puzzle).result;
	const address = puzzLinkUrl(puzzle);
	const advice =
		address.length <= width
			? 'Select the ID or the address with the mouse to copy it.'
			: 'Press q to quit and print the ID and the address unbroken, for copying.';
	const lines = [
		...wrap(ratingSentence(rated), width),
		...prose(advice, 'muted', width, theme),
		'',
		theme.paint.accent('ID'),
		...wrap(puzzleId(puzzle), width),
		'',
		theme.paint.accent('Address'),
		...wrap(address, width),
	];
	return (
		<Page
			title="This puzzle"
			hasProgress
			actions={[{keys: ['esc'], name: 'back', run: onBack}]}
			onBack={null}
		>
			<Lines lines={lines.slice(0, height)} width={width} />
		</Page>
	);
}
