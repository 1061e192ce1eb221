// A finished game's summary, to select and paste to a friend, and the path of its save.
import type {ReactElement} from 'react';
import {printable} from '../../../common/text.js';
import {glanceNote} from '../../../match/hunt/hunt.js';
import type {MatchState} from '../../../match/match.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {widthOf} from '../../terminal/width.js';
import {useChatLines} from '../use-chat-lines.js';
import {gameSummary} from './game-summary.js';

type Props = {
	readonly state: MatchState;
	readonly savePath: string | undefined;
	/** The sentences of the game-over screen, such as an offer of a rematch. */
	readonly news: readonly string[];
	readonly onBack: () => void;
};

/** Draws the summary. Nothing here takes the mouse, so that the terminal can select the text. */
export function SummaryScreen({state, savePath, news, onBack}: Props): ReactElement {
	const theme = useTheme();
	const {width, height} = useRoom();
	const summary = gameSummary(state, theme).flatMap(line => wrap(line, width));
	const path =
		savePath === undefined
			? []
			: ['', theme.paint.muted('The game is saved in'), ...wrap(printable(savePath), width)];
	const advice = [
		...prose(
			`Select this text to copy it. It also stays in the shell if you quit now.${state.hunt ? ` ${glanceNote}` : ''}`,
			'muted',
			width,
			theme,
		),
		'',
	];
	const chat = useChatLines(width, 2);
	const latest = [...news.flatMap(sentence => wrap(sentence, width)), ...chat];
	const body = [...summary, ...path, ...(latest.length > 0 ? ['', ...latest] : [])];
	const hasRoom = advice.length + body.length <= height;
	const lines = [...(hasRoom ? advice : []), ...body].slice(0, height);
	return (
		<Page title="Tell a friend" onBack={onBack} actions={[]}>
			<Lines lines={lines} width={Math.max(...lines.map(widthOf))} />
		</Page>
	);
}
