// Firing: both seas, both fleets' damage, the last announcements, and whose turn it is.
import {useState, type ReactElement} from 'react';
import {isInside, isSameSquare, type Square} from '../../common/square.js';
import {opponentOf} from '../../engine/player.js';
import type {View} from '../../engine/view.js';
import type {Match} from '../../match/match.js';
import {arrowKeys, stepFrom, type Action} from '../components/keymap.js';
import {Lines} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import {useObserved} from '../shell/use-observed.js';
import {Boards, gameTitle, layOutBoards, type ShownBoard} from './boards.js';
import {logLines, newestShots} from './log.js';
import {statusLine} from './status.js';
import {useCoach} from './use-coach.js';
import {useFiring} from './use-firing.js';
import {useTypedSquare} from './use-typed-square.js';

type Props = {readonly match: Match; readonly onBack: () => void};

const longestLog = 5;

/** What the marks on the seas mean. */
function legend({glyphs}: Theme, {rules}: View): string {
	const hit =
		rules.announce === 'hits'
			? `a ship's letter on red, or ${glyphs.hit}, is a hit`
			: `${glyphs.hit} is a hit`;
	const clear = rules.touching ? '' : ` ${glyphs.clear} is water beside a sunk ship.`;
	return `${glyphs.miss} is a miss; ${hit}; ${glyphs.sunk} is sunk. The newest shots are in (brackets).${clear}`;
}

/** When two share the screen, unhit ships show only while their owner asks, and never past the turn. */
export function FiringScreen({match, onBack}: Props): ReactElement {
	const theme = useTheme();
	const {paint} = theme;
	const room = useRoom();
	const state = useObserved(match);
	const {view, names, viewer} = state;
	const firing = useFiring(match);
	const {shooter, chosen} = firing;
	const target = opponentOf(shooter);
	const typed = useTypedSquare(firing.fireAt, firing.refuse);
	const aim = typed.square && isInside(typed.square, view.rules.config) ? typed.square : firing.aim;
	const coach = useCoach(match, shooter, aim);
	const layout = layOutBoards(
		view.rules,
		room,
		room.height > 17 ? 4 : 2 + Number(coach.line !== undefined),
		theme,
	);
	const turn = `${view.round} ${shooter}`;
	const [peekedIn, setPeekedIn] = useState<string>();
	const isPeeking = peekedIn === turn;

	/** Where the boards swap places with the turn, a double click must not fire the next player's shot. */
	function click(square: Square): void {
		firing.refuse(undefined);
		const mustAimFirst = viewer === undefined && !layout.isSideBySide && !isSameSquare(square, aim);
		if (mustAimFirst) firing.aimAt(square);
		else firing.fireAt(square);
	}

	/** Any key ends a refusal. One's own fleet hides again if it covers the target, or if `f` was a slip for "F5". */
	function intercept(key: string): boolean {
		firing.refuse(undefined);
		const isAiming = layout.isSideBySide ? /^\d$/.test(key) : key !== 'f' && key !== '?';
		if (isAiming) setPeekedIn(undefined);
		return typed.intercept(key);
	}

	const own: ShownBoard = {
		board: view.boards[shooter],
		fleet: (isPeeking ? match.viewOf(shooter) : view).fleets[shooter],
		newest: newestShots(view, target),
	};
	const enemy: ShownBoard = {
		board: view.boards[target],
		newest: newestShots(view, shooter),
		chosen: view.turn === shooter ? [...chosen, ...view.pending] : [],
		heat: coach.advice,
		cursor: aim,
		onClick: click,
	};

	const isSalvo = view.rules.turns === 'salvo';
	const actions: Action[] = [
		{keys: arrowKeys, name: 'aim', run: key => firing.aimAt(stepFrom(aim, key))},
		{
			keys: ['enter', 'space'],
			name: 'fire',
			help: isSalvo ? 'pick a square; the last one fires the salvo' : 'fire (or click a square)',
			run: firing.fire,
		},
		...(chosen.length > 0
			? [
					{
						keys: ['u'],
						name: 'undo',
						help: 'take back the last square picked',
						run: firing.unchoose,
					},
				]
			: []),
		...coach.actions,
	];
	const peek: Action = {
		keys: ['f'],
		name: 'my fleet',
		help: 'show or hide your own fleet',
		run: () => setPeekedIn(isPeeking ? undefined : turn),
	};
	if (!layout.isSideBySide) actions.push(peek, typed.action);
	else actions.push(typed.action, ...(viewer === undefined ? [peek] : []));

	const gaps = layout.spare >= 6 ? [''] : [];
	const coaching = coach.line === undefined ? gaps : [paint.good(coach.line)];
	const logHeight = Math.min(longestLog, layout.spare - gaps.length - coaching.length - 1);
	return (
		<Page
			title={gameTitle(view.rules, theme)}
			aside={`Round ${view.round}`}
			hasProgress
			onBack={onBack}
			intercept={intercept}
			actions={actions}
			about={[legend(theme, view), ...coach.about, 'The game is saved after every move.']}
		>
			<Boards
				layout={layout}
				names={names}
				boards={shooter === 0 ? [own, enemy] : [enemy, own]}
				active={view.turn === shooter ? target : shooter}
				only={isPeeking ? shooter : target}
			/>
			<Lines
				lines={[
					...gaps,
					...logLines(view, names, {width: room.width, height: logHeight}, theme),
					...coaching,
					statusLine(state, firing, typed.text, room.width, theme),
				]}
				width={room.width}
				isCentred
			/>
		</Page>
	);
}
