// Playing a puzzle.
import {useLayoutEffect, useState, type ReactElement} from 'react';
import type {Attempt} from '../../solitaire/attempt.js';
import {puzzleId} from '../../solitaire/formats/id.js';
import {meetsCounts} from '../../solitaire/progress.js';
import type {SolveResult} from '../../solitaire/solver/solve.js';
import type {Action} from '../components/keymap.js';
import {Lines, prose, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {puzzleTitle} from '../shell/describe-puzzle.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import type {PuzzleProps} from '../shell/puzzle-navigation.js';
import {useServices} from '../shell/services.js';
import {useJob} from '../shell/use-job.js';
import {useObserved} from '../shell/use-observed.js';
import {centre, flow} from '../terminal/width.js';
import {remark} from './note.js';
import {OpenPuzzle, type OpenPuzzleState} from './open-puzzle.js';
import {layOutPuzzle, narrowestSide, PuzzleView, type PuzzleLayout} from './puzzle-layout.js';
import {Solved} from './solved-screen.js';
import {useMarking} from './use-marking.js';
import {usePages} from './use-pages.js';
import {rules, verdictLines} from './words.js';

/** The lines that a note takes from the grid, in a window too narrow to have them side by side. */
const noteLines = 4;

const sideKeys = {
	a: 'fill all',
	v: 'mark a run',
	r: 'redo',
	p: 'checkpoint',
	e: 'restart',
	b: 'back to it',
};
const underKeys = {h: 'hint', f: 'fill', v: 'run', c: 'check', r: 'redo'};

const legend =
	'Squares in (brackets) are given. A count is ticked off when it is met, and has ! when it cannot be.';

/** The keys that go back and forth between positions. */
function historyActions(sitting: OpenPuzzle, attempt: Attempt): Action[] {
	const noWayBack = attempt.checkpoint
		? 'You are at the checkpoint.'
		: 'There is no checkpoint yet. Press p to set one.';
	return [
		{keys: ['u', 'z'], name: 'undo', run: () => sitting.play(attempt.undo(), 'Nothing to undo.')},
		{
			keys: ['r', 'y'],
			name: 'redo',
			isMinor: true,
			run: () => sitting.play(attempt.redo(), 'Nothing to redo.'),
		},
		{
			keys: ['p'],
			name: 'checkpoint',
			help: 'set a checkpoint, to try an idea',
			isMinor: true,
			run() {
				sitting.play(attempt.setCheckpoint());
				sitting.say('Checkpoint set. Try an idea, and press b to come back.');
			},
		},
		{
			keys: ['b'],
			name: 'go back',
			help: 'go back to the checkpoint',
			isMinor: true,
			run: () => sitting.play(attempt.backToCheckpoint(), noWayBack),
		},
		{
			keys: ['e'],
			name: 'restart',
			help: 'erase every mark, and start again',
			isMinor: true,
			run() {
				sitting.play(attempt.restart());
				sitting.say('The grid is clear. Press u to undo that.');
			},
		},
	];
}

/** What is shown while there is nothing to say: the keys that the footer lacks, and the rules if there is room. */
function guide({isBeside, words}: PuzzleLayout, theme: Theme): string[] {
	const keys = Object.entries(isBeside ? sideKeys : underKeys).map(
		([key, name]) =>
			`${theme.paint.strong(key)} ${theme.paint.muted(isBeside ? name.padEnd(10) : name)}`,
	);
	if (!isBeside) return [centre(keys.join('  '), words.width)];
	const reminder = prose(`${rules} Squares in (brackets) are given.`, 'muted', words.width, theme);
	const lines = flow(keys, narrowestSide, '  ');
	return lines.length + reminder.length < words.height ? [...lines, '', ...reminder] : lines;
}

/** What is wrong with the puzzle itself, or with a grid that only looks finished. */
function warnings(
	attempt: Attempt,
	verdict: SolveResult | undefined,
	width: number,
	theme: Theme,
): string[] {
	if (verdict?.status !== 'none' && attempt.marks.includes('ship') && meetsCounts(attempt)) {
		return prose('Every count is met, but the ships are not right yet.', 'bad', width, theme);
	}
	const isFlawed = verdict?.status === 'none' || verdict?.status === 'multiple';
	return isFlawed ? verdictLines(verdict, width, theme) : [];
}

/** A puzzle that is not yet solved. */
function Solving({
	sitting,
	state,
}: {
	readonly sitting: OpenPuzzle;
	readonly state: OpenPuzzleState;
}): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {save, isThinking} = state;
	const {attempt} = save;
	const {puzzle} = attempt;
	const [id] = useState(() => puzzleId(puzzle));
	const {cursor, run, dropRun, actions, onMouse} = useMarking(sitting, attempt);
	const verdict = useJob('judge', save.grade ? undefined : puzzle).result;
	const said = state.note
		? wrap(state.note.slides[0].text, room.width)
		: warnings(attempt, verdict, room.width, theme);
	const isLong = isThinking || state.note?.heading !== undefined || said.length > 1;
	const layout = layOutPuzzle(attempt, room, isLong ? noteLines : 1, theme);
	const {words} = layout;
	const page = usePages(run ? remark('Stretch the run, then s, w or x.') : state.note, words);
	const warning = warnings(attempt, verdict, words.width, theme);
	const idle = [...warning, ...(warning.length > 0 ? [''] : []), ...guide(layout, theme)];
	const hint: Action = {
		keys: ['h'],
		name: state.note?.next?.name ?? 'hint',
		help: 'hint: where to look, then why, then the move',
		run() {
			dropRun();
			sitting.hint();
		},
	};
	const isHinting = state.note?.next !== undefined;
	const [undo, ...history] = historyActions(sitting, attempt);

	/** The menu reads the save before this screen is gone, so the time is kept first. */
	function leave(): void {
		sitting.keepTime();
		go({kind: 'back'});
	}

	/** Puts away a run or a note, before Esc leaves the puzzle. */
	function dismiss(): void {
		dropRun();
		sitting.say();
	}

	return (
		<Page
			title="Solitaire"
			aside={`ID ${id}`}
			hasProgress
			onBack={page || isThinking ? dismiss : leave}
			about={[legend, rules]}
			actions={[
				...(page?.actions ?? []),
				...(layout.isBeside ? actions.moving : []),
				...(isHinting && !layout.isBeside
					? [hint, ...actions.marking]
					: [...actions.marking, hint]),
				undo,
				...actions.sweeping,
				...history,
				{keys: ['c'], name: 'check', help: 'check for mistakes', run: () => sitting.check()},
				{
					keys: ['i'],
					name: 'ID',
					help: "show the puzzle's ID",
					isMinor: true,
					run: () => sitting.say(`ID ${id}`),
				},
				...(layout.isBeside ? [] : actions.moving),
			]}
		>
			<PuzzleView
				layout={layout}
				attempt={attempt}
				title={puzzleTitle(puzzle, save, theme)}
				cursor={cursor}
				highlights={run ? {run} : {...page?.slide}}
				onMouse={onMouse}
			>
				<Lines
					lines={page?.lines ?? (isThinking ? [theme.paint.muted('Thinking...')] : idle)}
					{...words}
				/>
			</PuzzleView>
		</Page>
	);
}

/** Holds the save open, and the clock running, for as long as it is in sight. */
export function PlayPuzzle({save, file}: PuzzleProps<'play'>): ReactElement {
	const services = useServices();
	const [sitting] = useState(() => new OpenPuzzle(save, file, services));
	const state = useObserved(sitting);
	useLayoutEffect(() => () => sitting.close(), [sitting]);
	return state.isFinished ? (
		<Solved save={state.save} />
	) : (
		<Solving sitting={sitting} state={state} />
	);
}
