// Firing: both boards, both fleets' damage, the last shots, and whose turn it is.
import {useState, type ReactElement} from 'react';
import {isInside, isSameSquare, type Square} from '../../../common/square.js';
import type {Labels} from '../../../engine/labels.js';
import {opponentOf} from '../../../engine/player.js';
import type {View} from '../../../engine/view.js';
import type {Match, MatchState} from '../../../match/match.js';
import {Lines} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import {isTall, useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {useObserved} from '../../shell/use-observed.js';
import {Boards, gameTitle, layOutBoards, type BoardsLayout} from '../board/boards.js';
import type {ShownBoard} from '../board/player-board.js';
import {scrollAction} from '../board/scroll-action.js';
import type {EffectFrames} from '../board/use-shot-effects.js';
import {logLines, newestShots} from '../log.js';
import {withScore} from '../score.js';
import {useChatLines} from '../use-chat-lines.js';
import {useLabels} from '../use-labels.js';
import {useTypedSquare} from '../use-typed-square.js';
import {firingActions, hasRowQ} from './firing-actions.js';
import {statusLine} from './status.js';
import {useCoach} from './use-coach.js';
import {useFiring} from './use-firing.js';
import {useOwnFleet} from './use-own-fleet.js';
import {useResignation} from './use-resignation.js';
import {useTakeback} from './use-takeback.js';

type Props = {
	readonly match: Match;
	readonly effectFrames: EffectFrames;
	readonly onBack: () => void;
	/** Ends the computer's pause. */
	readonly hurry?: (() => void) | undefined;
};

/** What the marks on the boards mean. */
function legend({glyphs}: Theme, {rules}: View): string {
	const hit =
		rules.announce === 'hits'
			? `a ship's letter on the enemy's board, or ${glyphs.hit}, is a hit`
			: `${glyphs.hit} is a hit`;
	const sunk = glyphs.sunk;
	const clear = rules.touching ? '' : ` ${glyphs.clear} is water beside a sunk ship.`;
	return `${glyphs.miss} is a miss; ${hit}; ${sunk} is sunk. The newest shots are in (brackets).${clear}`;
}

/**
 * Draws the boards and takes the shooter's keys. When two share the screen, unhit ships show only
 * while their owner asks.
 */
export function FiringScreen({match, effectFrames, onBack, hurry}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const state = useObserved(match);
	const {view, names, viewer} = state;
	const {rules} = view;
	const labels = useLabels(state);
	const firing = useFiring(match, labels, hurry);
	const {shooter, chosen} = firing;
	const target = opponentOf(shooter);
	const typed = useTypedSquare({
		labels,
		cursor: firing.aim,
		onEnter: firing.fireAt,
		onMistake: firing.refuse,
	});
	const aim = typed.square && isInside(typed.square, rules.config) ? typed.square : firing.aim;
	const coach = useCoach(match, shooter, aim, labels);
	const ownFleet = useOwnFleet(state, shooter);
	const takeback = useTakeback(match, labels);
	const resignation = useResignation(match, shooter);
	const {layout, lines} = useFiringLayout(state, labels, coach.line);

	// With room for one board, a shot on the other is shown while its effect plays, or until a key.
	const [shotsAtLastKey, setShotsAtLastKey] = useState(view.recent);
	const isWatchingOwn = effectFrames[shooter] !== undefined && shotsAtLastKey !== view.recent;

	/**
	 * Fires at a clicked square. Where the boards swap with the turn it aims first, so that a double
	 * click cannot fire for the next player.
	 */
	function click(square: Square): void {
		firing.refuse(undefined);
		const mustAimFirst = viewer === undefined && !layout.isSideBySide && !isSameSquare(square, aim);
		if (mustAimFirst) firing.aimAt(square);
		else firing.fireAt(square);
	}

	const isFleetInSight = layout.isSideBySide && layout.fit.isWhole && viewer !== undefined;
	const scroll =
		ownFleet.isShown && !layout.fit.isWhole
			? scrollAction(
					layout.fit,
					ownFleet.focus ?? newestShots(view, target).at(-1),
					ownFleet.scrollTo,
				)
			: undefined;

	/**
	 * Handles each key before the actions: clears the refusal, hides the player's fleet if it is in
	 * the way or a takeback starts, and edits a typed square.
	 */
	function intercept(key: string, character: string): boolean {
		firing.refuse(undefined);
		setShotsAtLastKey(view.recent);
		const isInTheWay = !layout.isSideBySide || scroll !== undefined;
		const isForFleet = ['tab', '?', ...(scroll?.keys ?? [])].includes(key);
		if ((isInTheWay && !isForFleet) || key === 'backspace') ownFleet.hide();
		// After a stray letter, `q` still quits where it labels no row.
		if (key === 'q' && !hasRowQ(rules) && !/\d/.test(typed.text ?? '')) return false;
		return typed.intercept(key, character);
	}

	const own: ShownBoard = {
		board: view.boards[shooter],
		fleet: (ownFleet.isShown ? match.viewOf(shooter) : view).fleets[shooter],
		newest: newestShots(view, target),
		focus: ownFleet.focus,
		effectFrame: effectFrames[shooter],
	};
	const enemy: ShownBoard = {
		board: view.boards[target],
		newest: newestShots(view, shooter),
		effectFrame: effectFrames[target],
		chosen: view.turn === shooter ? [...chosen, ...view.pending] : [],
		heat: coach.advice,
		cursor: aim,
		onClick: click,
	};

	const {aiming, main, undo} = firingActions(firing, {
		rules,
		labels,
		aim,
		startTyping: typed.start,
		askTakeback: takeback.ask,
	});
	const actions = [
		scroll ?? aiming,
		...main,
		...coach.actions,
		...(isFleetInSight ? [] : [ownFleet.action]),
		...undo,
		...resignation.actions,
	];

	const status = statusLine(state, {...firing, typed: typed.shown, labels}, room.width, theme);
	return (
		<Page
			title={gameTitle(rules, theme)}
			aside={withScore(`Round ${view.round}`, state, theme)}
			hasProgress
			onBack={onBack}
			intercept={intercept}
			actions={actions}
			question={ownFleet.question ?? takeback.question ?? resignation.question}
			about={[legend(theme, view), ...coach.about, 'The game is saved after every move.']}
		>
			<Boards
				layout={layout}
				names={names}
				boards={shooter === 0 ? [own, enemy] : [enemy, own]}
				left={viewer}
				active={view.turn === shooter && !scroll ? target : shooter}
				only={ownFleet.isShown || isWatchingOwn ? shooter : target}
			/>
			<Lines lines={[...lines, status]} width={room.width} isCentred />
		</Page>
	);
}

type FiringLayout = {
	readonly layout: BoardsLayout;
	/** Everything between the boards and the status line. */
	readonly lines: readonly string[];
};

const longestLog = 5;
const longestChat = 5;

/** With so many lines under the boards, a blank one goes above the status line; and another above the log. */
const roomForGaps = {status: 5, log: 7};

/** The boards leave room for three lines of log, or four of a salvo's. A short window has only one. */
function useFiringLayout(
	state: MatchState,
	labels: Labels,
	coachLine: string | undefined,
): FiringLayout {
	const theme = useTheme();
	const room = useRoom();
	const {rules} = state.view;
	const hasChat = useChatLines(room.width, 1).length > 0;
	const textLines = isTall(room)
		? (rules.turns === 'salvo' ? 6 : 5) + Number(hasChat)
		: 2 + Number(coachLine !== undefined || hasChat);
	const layout = layOutBoards(rules, room, textLines, theme, labels);
	const {spare} = layout;
	const keptFromChat = isTall(room) ? Math.max(3, spare >> 1) : 2;
	const chat = useChatLines(room.width, Math.min(longestChat, spare - keptFromChat));

	const notes = coachLine === undefined ? chat : [theme.paint.good(coachLine)];
	const above = spare - chat.length >= roomForGaps.log ? [''] : [];
	const below = notes.length === 0 && spare >= roomForGaps.status ? [''] : notes;
	const height = Math.min(longestLog, spare - above.length - below.length - 1);
	const log = logLines(state, labels, {width: room.width, height}, theme);
	return {layout, lines: [...above, ...log, ...below]};
}
