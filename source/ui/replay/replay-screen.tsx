// The replay of a finished game. It opens on the review's verdict, and then steps or plays through the shots.
import {useEffect, useMemo, useState, type ReactElement} from 'react';
import {measureNote} from '../../computer/review/review-sentences.js';
import {opponentOf} from '../../engine/player.js';
import type {MatchRecord} from '../../match/match.js';
import {Recording} from '../../match/recording.js';
import type {Action} from '../components/keymap.js';
import {useTheme} from '../components/use-theme.js';
import {useLabels} from '../game/use-labels.js';
import {Page} from '../shell/page.js';
import {useGameTitle} from '../shell/use-game-title.js';
import {useJob} from '../shell/use-job.js';
import {clip} from '../terminal/width.js';
import {shotOf, topicsOf} from './replay-data.js';
import {ShotPage} from './shot-page.js';
import {VerdictPage} from './verdict-page.js';

type Props = {readonly record: MatchRecord; readonly onBack?: () => void};

const shotsSkipped = 10;
const longestName = 14;

/**
 * Switches between the verdict and the shots. The review is made in the worker, and the shots can
 * be stepped through meanwhile.
 */
export function ReplayScreen({record, onBack}: Props): ReactElement {
	const theme = useTheme();
	const labels = useLabels(record);
	const recording = useMemo(() => new Recording(record), [record]);
	const {names, titles, view, shots, reviewInput} = recording;
	const title = useGameTitle(view.rules, record.hunt);
	const {seed} = record;
	const {result: review, progress} = useJob('review', reviewInput);
	const playback = usePlayback(shots.length);
	const {index} = playback;
	const [isVerdict, setVerdict] = useState(true);
	const [rank, setRank] = useState(0);
	const [hasHeat, setHeat] = useState(false);
	const replay = {recording, labels, review, progress};
	const topics = topicsOf(replay);
	const chosen = topics.at(rank);

	/** Shows a shot on the boards. */
	function goTo(wanted: number): void {
		playback.goTo(wanted);
		setVerdict(false);
	}

	/** Shows the next of each player's costliest shots, or of the person's against a level. */
	function goToCostly(): void {
		const own =
			review?.players.filter((_, player) => player === (recording.soloPlayer ?? player)) ?? [];
		const costly = own.flatMap(({costliest}) => costliest).sort((one, other) => one - other);
		goTo(costly.find(other => other > index) ?? costly.at(0) ?? index);
	}

	const play: Action = {
		keys: ['space', 'p'],
		name: playback.isPlaying ? 'pause' : 'play',
		help: 'let the replay play itself, or pause it',
		run() {
			playback.toggle();
			setVerdict(false);
		},
	};
	const nextCostly: Action = {
		keys: ['n'],
		name: 'costly shot',
		help: 'the next of the shots that lost most',
		isMinor: isVerdict,
		run: goToCostly,
	};
	const ends: Action = {
		keys: ['home', 'end'],
		name: 'first, last',
		help: 'the first or the last shot',
		isMinor: true,
		run: key => goTo(key === 'home' ? 0 : Infinity),
	};
	const choosing: Action[] = [
		{
			keys: ['up', 'down'],
			name: 'choose',
			help: 'another shot that mattered, or a fleet',
			run: key => setRank((rank + (key === 'up' ? topics.length - 1 : 1)) % topics.length),
		},
		{
			keys: ['enter'],
			name: 'go to it',
			help: 'that shot in the replay',
			run: () => goTo((chosen && shotOf(replay, chosen)) ?? 0),
		},
	];
	const verdictActions: Action[] = [
		...(chosen === undefined ? [] : choosing),
		{
			keys: ['right', 's', 'enter'],
			label: theme.glyphs.right,
			name: 'replay',
			help: 'step through the game',
			run: () => goTo(index),
		},
		play,
		nextCostly,
		ends,
	];
	const shotActions: Action[] = [
		{
			keys: ['left', 'right'],
			name: 'step',
			help: 'one shot back or on',
			run: key => goTo(index + (key === 'left' ? -1 : 1)),
		},
		play,
		{
			keys: ['s'],
			name: 'summary',
			help: 'who played better, and how each fleet was hidden',
			run() {
				playback.goTo(index);
				setVerdict(true);
			},
		},
		nextCostly,
		{
			keys: ['c'],
			name: 'heat map',
			help: 'the chances, in %, when the shot was chosen',
			run: () => setHeat(!hasHeat),
		},
		{
			keys: ['up', 'down'],
			name: 'skip',
			help: `${shotsSkipped} shots back or on`,
			isMinor: true,
			run: key => goTo(index + (key === 'up' ? -shotsSkipped : shotsSkipped)),
		},
		ends,
	];

	/** Whose shot is shown, and its number among theirs. */
	function position(): string {
		const {player, number} = shots[index];
		const total = shots[shots.length - 1].taken[opponentOf(player)];
		return `${clip(names[player], longestName, theme.glyphs.ellipsis)}'s shot ${number} of ${total}`;
	}

	const pageActions = isVerdict ? verdictActions : shotActions;
	return (
		<Page
			title={title}
			subtitle={view.isHunt ? undefined : titles.join(' v ')}
			aside={isVerdict ? 'Review' : position()}
			onBack={onBack}
			actions={shots.length === 0 ? [] : pageActions}
			about={[
				measureNote,
				`${theme.glyphs.target} is the coach's square. The bars show what each shot lost.`,
				'A place is where a ship could still lie, given the answers so far.',
			]}
		>
			{isVerdict ? (
				<VerdictPage replay={replay} chosen={chosen} />
			) : (
				<ShotPage replay={replay} index={index} heatSeed={hasHeat ? seed : undefined} />
			)}
		</Page>
	);
}

type Playback = {
	/** The shot that is shown, from 0. */
	readonly index: number;
	readonly isPlaying: boolean;
	/** Stops at the nearest shot that exists. */
	readonly goTo: (index: number) => void;
	/** Pauses, or plays on. At the last shot it starts again from the first. */
	readonly toggle: () => void;
};

const stepMilliseconds = 500;

/** Keeps a position among `count` shots. A timer runs only while the replay plays, and stops at the last shot. */
function usePlayback(count: number): Playback {
	const [{index, isStarted}, setState] = useState({index: 0, isStarted: false});
	const last = Math.max(0, count - 1);
	const isPlaying = isStarted && index < last;
	useEffect(() => {
		if (!isPlaying) return undefined;
		const timer = setTimeout(() => setState({index: index + 1, isStarted: true}), stepMilliseconds);
		return () => clearTimeout(timer);
	}, [isPlaying, index]);
	return {
		index,
		isPlaying,
		goTo: wanted => setState({index: Math.max(0, Math.min(wanted, last)), isStarted: false}),
		toggle: () => setState({index: index === last ? 0 : index, isStarted: !isPlaying}),
	};
}
