// Firing: both boards, both fleets' damage, the last shots, and whose turn it is.
import {useState, type ReactElement} from 'react';
import {isInside, isSameSquare, type Square} from '../../../common/square.js';
import type {Labels} from '../../../engine/labels.js';
import {opponentOf} from '../../../engine/player.js';
import type {View} from '../../../engine/view.js';
import {describeTargets} from '../../../match/hunt/hunt.js';
import type {Match, MatchState} from '../../../match/match.js';
import {Lines, wrap} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {describeSeats, useGameTitle} from '../../shell/use-game-title.js';
import {useObserved} from '../../shell/use-observed.js';
import {widthOf} from '../../terminal/width.js';
import {Boards, layOutBoards, underBoards, type BoardsLayout} from '../board/boards.js';
import type {ShownBoard} from '../board/player-board.js';
import {scrollAction} from '../board/scroll-action.js';
import {newestShots} from '../board/shot-list.js';
import type {EffectFrames} from '../board/use-shot-effects.js';
import {describeVolley, newsLine} from '../news.js';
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

/** What the signs on the boards mean. */
function legend({glyphs, needsSigns}: Theme, {rules}: View): string {
	const hit =
		rules.announce === 'hits' ? `${glyphs.hit}, or a letter on the enemy's board,` : glyphs.hit;
	const sunk = needsSigns ? glyphs.sunk : 'a dark hull';
	const clear = needsSigns ? glyphs.clear : 'Plain dark water';
	const beside = rules.touching ? '' : ` ${clear} is ruled out by a sunk ship.`;
	return `${glyphs.miss} is a miss, and ${glyphs.newestMiss} the newest; ${hit} is a hit; ${sunk} is sunk.${beside}`;
}

/**
 * Draws the boards and takes the shooter's keys. When two share the screen, unhit ships show only
 * while their owner asks.
 */
export function FiringScreen({match, effectFrames, onBack, hurry}: Props): ReactElement {
	const theme = useTheme();
	const room = useRoom();
	const state = useObserved(match);
	const {view, names, viewer, hunt} = state;
	const {rules} = view;
	const title = useGameTitle(rules, hunt);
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
	const {layout, shotLines, beside, under} = useFiringLayout(
		state,
		labels,
		statusLine(state, {...firing, typed: typed.shown, labels}, room.width, theme),
		hunt ? theme.paint.muted(describeTargets(hunt)) : coach.line,
	);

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
		...(isFleetInSight || hunt ? [] : [ownFleet.action]),
		...undo,
		...resignation.actions,
	];

	return (
		<Page
			title={title}
			subtitle={hunt ? undefined : describeSeats(state.seats, room.width)}
			aside={withScore(`${hunt ? 'Shot' : 'Round'} ${view.round}`, state, theme)}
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
				shotLines={shotLines}
				text={beside}
				active={view.turn === shooter && !scroll ? target : shooter}
				only={ownFleet.isShown || isWatchingOwn ? shooter : target}
			/>
			<Lines lines={under} width={room.width} />
		</Page>
	);
}

type FiringLayout = {
	readonly layout: BoardsLayout;
	readonly shotLines: number;
	/** The lines of text beside a hunt's board, and those under the boards. */
	readonly beside: readonly string[];
	readonly under: readonly string[];
};

const usualShotLines = 3;

/** Shares the spare lines. The chat and a note, from the coach or on a hunt's score, take blank lines first, then those of the shots, and never move a board. */
function useFiringLayout(
	state: MatchState,
	labels: Labels,
	status: string,
	note: string | undefined,
): FiringLayout {
	const theme = useTheme();
	const room = useRoom();
	const {rules, isHunt, recent} = state.view;
	const hasNotes = state.seats.some(({kind}) => ['computer', 'remote', 'hider'].includes(kind));
	const layout = layOutBoards(rules, room, 2 + Number(hasNotes), theme, labels, isHunt);
	const free = layout.spare - 2;
	const wanted = layout.isPanelBeside ? 0 : usualShotLines;
	const chat = useChatLines(room.width, Math.max(1, free - wanted));
	const alone = isHunt ? layOutBoards(rules, room, 0, theme, labels, true) : undefined;
	if (alone?.isPanelBeside) {
		const {width} = alone.panel;
		const newest = recent.at(-1);
		const news = newest ? describeVolley(state, newest, labels, room.width, theme) : '';
		// A short text keeps a second line, so that the others stay put when it wraps.
		const beside = [news, status, note ?? ''].flatMap(text =>
			widthOf(text) > width ? wrap(text, width) : [text, ''],
		);
		return {layout: alone, shotLines: 0, beside: ['', ...beside], under: []};
	}
	const notes =
		note === undefined
			? chat.map(line => underBoards(layout, line))
			: [underTarget(layout, state, note)];
	const blanks = free - wanted - notes.length;
	const below = notes.length === 0 && blanks > 0 ? [''] : notes;
	const gap = free - wanted > below.length ? [''] : [];
	const shotLines = free - gap.length - below.length;
	const above = [...gap, newsLine(state, labels, layout, theme)];
	const under = [...above, underTarget(layout, state, status), ...below];
	return {layout, shotLines, beside: [], under};
}

/** A line of text under the board that the player at the keyboard fires at. */
function underTarget(layout: BoardsLayout, {view, viewer}: MatchState, text: string): string {
	const isOnLeft = viewer === undefined && view.turn === 1;
	return isOnLeft ? underBoards(layout, text) : underBoards(layout, '', text);
}
