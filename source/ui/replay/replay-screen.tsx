// Replay: steps through a finished game with both fleets shown, and reviews every shot.
import {useMemo, useState, type ReactElement} from 'react';
import {describeChance, measureNote} from '../../computer/review-sentences.js';
import {opponentOf, players, type Player} from '../../engine/player.js';
import {announce, squareText} from '../../engine/sentences.js';
import type {MatchRecord} from '../../match/match.js';
import {Recording} from '../../match/recording.js';
import type {Action} from '../components/keymap.js';
import {Lines} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Boards, gameTitle, layOutBoards, type ShownBoard} from '../game/boards.js';
import {Page} from '../shell/page.js';
import {useJob} from '../shell/use-job.js';
import {widthOf} from '../terminal/width.js';
import {ReviewLines} from './review-lines.js';

type Props = {readonly record: MatchRecord; readonly onBack?: () => void};

const stride = 10;
const widestPage = 76;

/** The review is worked out in the worker, and the replay can be stepped through meanwhile. */
export function ReplayScreen({record, onBack}: Props): ReactElement {
	const theme = useTheme();
	const {paint} = theme;
	const room = useRoom();
	const recording = useMemo(() => new Recording(record), [record]);
	const {names, view, shots, volleys} = recording;
	const {rules} = view;
	const {seed} = record;
	const [index, setIndex] = useState(0);
	const [hasHeat, setHeat] = useState(false);
	const [isSummary, setSummary] = useState(false);
	const {player, shot, taken, known} = shots[index];
	const target = opponentOf(player);

	const {result: review, progress} = useJob(
		'review',
		useMemo(() => ({rules, volleys, seed}), [rules, volleys, seed]),
	);
	const outlook = useMemo(
		() => (hasHeat ? {rules, seed, shots: view.boards[target].shots.slice(0, known)} : undefined),
		[hasHeat, rules, seed, view, target, known],
	);
	const heat = useJob('heat', outlook).result;
	const reviewed = review?.shots[index];

	/** Goes to a shot, on the boards. */
	function goTo(wanted: number): void {
		setIndex(Math.max(0, Math.min(wanted, shots.length - 1)));
		setSummary(false);
	}

	/** Goes to the next of the shots that cost most. */
	function nextCostly(): void {
		const costly =
			review?.players.flatMap(own => own.costliest).sort((one, other) => one - other) ?? [];
		goTo(costly.find(other => other > index) ?? costly.at(0) ?? index);
	}

	/** A player's waters after this shot; under the heat map, as they were when it was chosen. */
	function shownBoard(owner: Player): ShownBoard {
		const isMapped = owner === target && heat !== undefined;
		const board = recording.boardAfter(owner, isMapped ? known : taken[owner]);
		const fleet = view.fleets[owner];
		if (owner !== target) return {board, fleet, focus: board.shots.at(-1)?.square};
		if (!isMapped) return {board, fleet, newest: [shot.square]};
		const shots = reviewed?.verdict ? [reviewed.verdict.bestSquare] : [];
		return {board, heat: {...heat, shots}, cursor: shot.square};
	}

	const actions: Action[] = [
		{
			keys: ['left', 'right'],
			name: 'step',
			help: 'one shot back or on',
			run: key => goTo(index + (key === 'left' ? -1 : 1)),
		},
		{
			keys: ['s'],
			name: isSummary ? 'boards' : 'summary',
			help: 'luck, choice and the costliest shots',
			run: () => setSummary(!isSummary),
		},
		{
			keys: ['c'],
			name: 'heat map',
			help: 'the chances, in %, when the shot was chosen',
			run: () => setHeat(!hasHeat),
		},
		{
			keys: ['n'],
			name: 'costly shot',
			help: 'the next of the shots that cost most',
			run: nextCostly,
		},
		{
			keys: ['up', 'down'],
			name: 'skip',
			help: `${stride} shots back or on`,
			isMinor: true,
			run: key => goTo(index + (key === 'up' ? -stride : stride)),
		},
		{
			keys: ['home', 'end'],
			name: 'first, last',
			help: 'the first or the last shot',
			isMinor: true,
			run: key => goTo(key === 'home' ? 0 : Infinity),
		},
	];

	const lines = review && new ReviewLines(review, names, theme);
	const waiting = paint.muted(`Reviewing the game... ${Math.round(progress * 100)}%`);
	const layout = layOutBoards(rules, room, room.height > 17 ? 6 : 2, theme);
	const said = announce(rules, names, player, shot);
	const where = paint.accent(`${index + 1}. At ${squareText(shot.square)}:`);
	const whole = `${where} ${said.join(' ')}`;
	const gaps = layout.spare >= 6 ? [''] : [];
	const words = [
		...gaps,
		widthOf(whole) <= room.width ? whole : `${where} ${said[said.length - 1]}`,
		reviewed ? describeChance(reviewed) : waiting,
		...gaps,
		...(lines ? players.map(each => lines.chartWithTotals(each, room.width, index)) : []),
	];
	const pageRoom = {width: Math.min(room.width, widestPage), height: room.height};
	return (
		<Page
			title={gameTitle(rules, theme)}
			aside={`Shot ${index + 1} of ${shots.length}`}
			onBack={onBack}
			actions={actions}
			about={[measureNote]}
		>
			{isSummary ? (
				<Lines lines={lines?.page(pageRoom, index) ?? [waiting]} width={pageRoom.width} />
			) : (
				<>
					<Boards
						layout={layout}
						names={names}
						boards={[shownBoard(0), shownBoard(1)]}
						active={target}
						only={target}
					/>
					<Lines lines={words} width={room.width} height={Math.min(6, layout.spare)} isCentred />
				</>
			)}
		</Page>
	);
}
