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
import {plainMessage} from './message.js';
import {OpenPuzzle, type OpenPuzzleState} from './open-puzzle.js';
import {layOutPuzzle, narrowestSide, PuzzleView, type PuzzleLayout} from './puzzle-layout.js';
import {SolvedScreen} from './solved-screen.js';
import {useMarking} from './use-marking.js';
import {useMessagePages} from './use-message-pages.js';
import {rules, solutionCountLines} from './sentences.js';

/** The lines that a message takes from the grid, in a window too narrow to have them side by side. */
const messageLines = 4;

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
function historyActions(openPuzzle: OpenPuzzle, attempt: Attempt): Action[] {
	const noWayBack = attempt.checkpoint
		? 'You are at the checkpoint.'
		: 'There is no checkpoint yet. Press p to set one.';
	return [
		{
			keys: ['u', 'z'],
			name: 'undo',
			run: () => openPuzzle.play(attempt.undo(), 'Nothing to undo.'),
		},
		{
			keys: ['r', 'y'],
			name: 'redo',
			isMinor: true,
			run: () => openPuzzle.play(attempt.redo(), 'Nothing to redo.'),
		},
		{
			keys: ['p'],
			name: 'checkpoint',
			help: 'set a checkpoint, to try an idea',
			isMinor: true,
			run() {
				openPuzzle.play(attempt.setCheckpoint());
				openPuzzle.showText('Checkpoint set. Try an idea, and press b to come back.');
			},
		},
		{
			keys: ['b'],
			name: 'go back',
			help: 'go back to the checkpoint',
			isMinor: true,
			run: () => openPuzzle.play(attempt.backToCheckpoint(), noWayBack),
		},
		{
			keys: ['e'],
			name: 'restart',
			help: 'erase every mark, and start again',
			isMinor: true,
			run() {
				openPuzzle.play(attempt.restart());
				openPuzzle.showText('The grid is clear. Press u to undo that.');
			},
		},
	];
}

/** What is shown while there is nothing to say: the keys that the footer lacks, and the rules if there is room. */
function guide({isBeside, textRoom}: PuzzleLayout, theme: Theme): string[] {
	const keys = Object.entries(isBeside ? sideKeys : underKeys).map(
		([key, name]) =>
			`${theme.paint.strong(key)} ${theme.paint.muted(isBeside ? name.padEnd(10) : name)}`,
	);
	if (!isBeside) return [centre(keys.join('  '), textRoom.width)];
	const reminder = prose(
		`${rules} Squares in (brackets) are given.`,
		'muted',
		textRoom.width,
		theme,
	);
	const lines = flow(keys, narrowestSide, '  ');
	return lines.length + reminder.length < textRoom.height ? [...lines, '', ...reminder] : lines;
}

/** What is wrong with the puzzle itself, or with a grid that only looks finished. */
function warnings(
	attempt: Attempt,
	solveResult: SolveResult | undefined,
	width: number,
	theme: Theme,
): string[] {
	if (solveResult?.status !== 'none' && attempt.marks.includes('ship') && meetsCounts(attempt)) {
		return prose('Every count is met, but the ships are not right yet.', 'bad', width, theme);
	}
	const isFlawed = solveResult?.status === 'none' || solveResult?.status === 'multiple';
	return isFlawed ? solutionCountLines(solveResult, width, theme) : [];
}

/** A puzzle that is not yet solved. */
function SolvingScreen({
	openPuzzle,
	state,
}: {
	readonly openPuzzle: OpenPuzzle;
	readonly state: OpenPuzzleState;
}): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {save, isSearching} = state;
	const {attempt} = save;
	const {puzzle} = attempt;
	const [id] = useState(() => puzzleId(puzzle));
	const {cursor, run, dropRun, actions, onMouse} = useMarking(openPuzzle, attempt);
	const solveResult = useJob('solve', save.grade ? undefined : puzzle).result;
	const said = state.message
		? wrap(state.message.paragraphs[0].text, room.width)
		: warnings(attempt, solveResult, room.width, theme);
	const isLong = isSearching || state.message?.heading !== undefined || said.length > 1;
	const layout = layOutPuzzle(attempt, room, isLong ? messageLines : 1, theme);
	const {textRoom} = layout;
	const page = useMessagePages(
		run ? plainMessage('Stretch the run, then s, w or x.') : state.message,
		textRoom,
	);
	const warning = warnings(attempt, solveResult, textRoom.width, theme);
	const idle = [...warning, ...(warning.length > 0 ? [''] : []), ...guide(layout, theme)];
	const hint: Action = {
		keys: ['h'],
		name: state.message?.next?.name ?? 'hint',
		help: 'hint: where to look, then why, then the move',
		run() {
			dropRun();
			openPuzzle.hint();
		},
	};
	const isHinting = state.message?.next !== undefined;
	const [undo, ...history] = historyActions(openPuzzle, attempt);

	/** The menu reads the save before this screen is gone, so the time is kept first. */
	function leave(): void {
		openPuzzle.saveTime();
		go({kind: 'back'});
	}

	/** Puts away a run or a message, before Esc leaves the puzzle. */
	function dismiss(): void {
		dropRun();
		openPuzzle.showText();
	}

	return (
		<Page
			title="Solitaire"
			aside={`ID ${id}`}
			hasProgress
			onBack={page || isSearching ? dismiss : leave}
			about={[legend, rules]}
			actions={[
				...(page?.actions ?? []),
				...(layout.isBeside ? actions.moving : []),
				...(isHinting && !layout.isBeside
					? [hint, ...actions.marking]
					: [...actions.marking, hint]),
				undo,
				...actions.editing,
				...history,
				{keys: ['c'], name: 'check', help: 'check for mistakes', run: () => openPuzzle.check()},
				{
					keys: ['i'],
					name: 'ID',
					help: "show the puzzle's ID",
					isMinor: true,
					run: () => openPuzzle.showText(`ID ${id}`),
				},
				...(layout.isBeside ? [] : actions.moving),
			]}
		>
			<PuzzleView
				layout={layout}
				attempt={attempt}
				title={puzzleTitle(puzzle, save, theme)}
				cursor={cursor}
				highlights={run ? {run} : {...page?.paragraph}}
				onMouse={onMouse}
			>
				<Lines
					lines={page?.lines ?? (isSearching ? [theme.paint.muted('Thinking...')] : idle)}
					{...textRoom}
				/>
			</PuzzleView>
		</Page>
	);
}

/** Holds the save open, and the clock running, for as long as it is in sight. */
export function PlayPuzzleScreen({save, file}: PuzzleProps<'play'>): ReactElement {
	const services = useServices();
	const [openPuzzle] = useState(() => new OpenPuzzle(save, file, services));
	const state = useObserved(openPuzzle);
	useLayoutEffect(() => () => openPuzzle.close(), [openPuzzle]);
	return state.isFinished ? (
		<SolvedScreen save={state.save} />
	) : (
		<SolvingScreen openPuzzle={openPuzzle} state={state} />
	);
}
