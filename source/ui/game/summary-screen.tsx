// A finished game's summary, to select and paste to a friend, and the path of its save.
import type {ReactElement} from 'react';
import {printable} from '../../common/text.js';
import type {MatchState} from '../../match/match.js';
import {Lines, prose, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import {widthOf} from '../terminal/width.js';
import {gameSummary} from './game-summary.js';

type Props = {
	readonly state: MatchState;
	readonly savePath: string | undefined;
	readonly onBack: () => void;
};

/** Nothing here takes the mouse, so that the terminal can select the text. */
export function SummaryScreen({state, savePath, onBack}: Props): ReactElement {
	const theme = useTheme();
	const {width, height} = useRoom();
	const summary = gameSummary(state, theme).flatMap(line => wrap(line, width));
	const path =
		savePath === undefined
			? []
			: ['', theme.paint.muted('The game is saved in'), ...wrap(printable(savePath), width)];
	const advice = [
		...prose(
			'Select this text to copy it. It also stays in the shell if you quit now.',
			'muted',
			width,
			theme,
		),
		'',
	];
	const hasRoom = advice.length + summary.length + path.length <= height;
	const lines = [...(hasRoom ? advice : []), ...summary, ...path].slice(0, height);
	return (
		<Page title="Tell a friend" onBack={onBack} actions={[]}>
			<Lines lines={lines} width={Math.max(...lines.map(widthOf))} />
		</Page>
	);
}
