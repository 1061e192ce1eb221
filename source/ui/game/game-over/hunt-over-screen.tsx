// The end of a hunt: the fleet revealed, who won a challenge, and the text to paste.
import {useState, type ReactElement} from 'react';
import type {Square} from '../../../common/square.js';
import {
	describeTargets,
	glanceNote,
	huntResult,
	huntSummary,
	huntVerdict,
} from '../../../match/hunt/hunt.js';
import type {MatchState} from '../../../match/match.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {useGameTitle} from '../../shell/use-game-title.js';
import {Boards, layOutBoards, underFirstBoard} from '../board/boards.js';
import {scrollAction} from '../board/scroll-action.js';
import {newestShots} from '../board/shot-list.js';
import type {EffectFrames} from '../board/use-shot-effects.js';
import {useLabels} from '../use-labels.js';

type Props = {
	readonly state: MatchState;
	readonly effectFrames: EffectFrames;
	readonly onReview: () => void;
	readonly onSummary: () => void;
	readonly onMenu: () => void;
};

const leastBoardHeight = 12;

/** Draws the result. The text to paste is under it if there is room, and is always behind a key. */
export function HuntOverScreen({
	state,
	effectFrames,
	onReview,
	onSummary,
	onMenu,
}: Props): ReactElement {
	const {view, names, hunt = {}} = state;
	const theme = useTheme();
	const room = useRoom();
	const title = useGameTitle(view.rules, hunt);
	const [focus, setFocus] = useState<Square>();
	const result = wrap(
		[theme.paint.accent(huntResult(state)), ...huntVerdict(state)].join(' '),
		room.width,
	);
	const whole = [
		'',
		...result,
		'',
		...huntSummary(state).flatMap(line => wrap(line, room.width)),
		'',
		...prose(glanceNote, 'muted', room.width, theme),
	];
	const lines = room.height - whole.length >= leastBoardHeight ? whole : result;
	const layout = layOutBoards(view.rules, room, lines.length, theme, useLabels(state), true);
	const shown = {
		board: view.boards[1],
		fleet: view.fleets[1],
		newest: newestShots(view, 0),
		focus,
		effectFrame: effectFrames[1],
	};
	return (
		<Page
			title={title}
			subtitle={describeTargets(hunt)}
			onBack={null}
			actions={[
				{
					keys: ['v'],
					name: 'review',
					help: 'replay the hunt, and see how good each shot was',
					run: onReview,
				},
				{
					keys: ['s'],
					name: 'share',
					help: "the text to paste, and the save's path",
					run: onSummary,
				},
				{keys: ['m', 'esc'], name: 'menu', run: onMenu},
				...(layout.fit.isWhole
					? []
					: [scrollAction(layout.fit, focus ?? shown.newest.at(0), setFocus)]),
			]}
		>
			<Boards layout={layout} names={names} boards={[shown, shown]} only={1} />
			<Lines lines={underFirstBoard(layout, lines)} width={room.width} />
		</Page>
	);
}
