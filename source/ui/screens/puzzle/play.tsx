// Playing a puzzle.
import {useLayoutEffect, useState, type ReactElement} from 'react';
import type {Attempt} from '../../../solitaire/attempt.js';
import {puzzleId} from '../../../solitaire/formats/id.js';
import {Lines, wrap} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {useServices} from '../../contexts.js';
import {useJob} from '../../hooks/use-job.js';
import {useObserved} from '../../hooks/use-observed.js';
import {useRoom} from '../../hooks/use-room.js';
import type {Action} from '../../keymap.js';
import {Desk, layOutDesk} from '../../puzzle/desk.js';
import {remark} from '../../puzzle/note.js';
import {Sitting, type SittingState} from '../../puzzle/sitting.js';
import {useMarking} from '../../puzzle/use-marking.js';
import {usePages} from '../../puzzle/use-pages.js';
import {puzzleTitle, rules, verdictText} from '../../puzzle/words.js';
import type {Theme} from '../../theme.js';
import type {PuzzleProps} from './screen.js';
import {Solved} from './solved.js';

/** The lines that a note takes from the grid, in a window too narrow to have them side by side. */
const noteLines = 4;

const legend =
	'Squares in (brackets) are given. A count has a tick when it is met, and ! when it cannot be.';

/** The keys that go back and forth between positions. */
function historyActions(sitting: Sitting, attempt: Attempt): Action[] {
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

/** What stands beside the grid while there is nothing to say: the rules, and the keys that the footer lacks. */
function guide(width: number, {paint}: Theme): string[] {
	const keys = [
		['c', 'check', 'v', 'mark a run'],
		['r', 'redo', 'p', 'checkpoint'],
		['e', 'restart', 'b', 'back to it'],
	].map(
		([key, name, otherKey, otherName]) =>
			`${paint.strong(key)} ${paint.muted(name.padEnd(10))}${paint.strong(otherKey)} ${paint.muted(otherName)}`,
	);
	return [...keys, '', ...wrap(paint.muted(`${rules} Squares in (brackets) are given.`), width)];
}

/** A puzzle that is not yet solved. */
function Solving({
	sitting,
	state,
}: {
	readonly sitting: Sitting;
	readonly state: SittingState;
}): ReactElement {
	const {theme} = useServices();
	const room = useRoom();
	const {save, isThinking} = state;
	const {attempt} = save;
	const {puzzle} = attempt;
	const [id] = useState(() => puzzleId(puzzle));
	const {cursor, run, dropRun, actions, onPoint} = useMarking(sitting, attempt);
	const verdict = useJob('judge', save.grade ? undefined : puzzle).result;
	const flaw =
		verdict?.status === 'none' || verdict?.status === 'multiple'
			? verdictText(verdict, theme)
			: undefined;
	const isLong =
		isThinking ||
		state.note?.heading !== undefined ||
		wrap(state.note?.slides[0].text ?? flaw ?? '', room.width).length > 1;
	const layout = layOutDesk(attempt, room, isLong ? noteLines : 1, theme);
	const {words} = layout;
	const page = usePages(run ? remark('Stretch the run, then s, w or x.') : state.note, words);
	const idle = [
		...(flaw === undefined ? [] : [...wrap(flaw, words.width), '']),
		...(layout.isBeside ? guide(words.width, theme) : []),
	];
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

	/** Puts away a run or a note, before Esc leaves the puzzle. */
	function dismiss(): void {
		dropRun();
		sitting.say();
	}

	return (
		<Page
			title="Solitaire"
			aside={`ID ${id}`}
			holdsPlay
			onBack={page || isThinking ? dismiss : undefined}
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
			<Desk
				layout={layout}
				attempt={attempt}
				title={puzzleTitle(puzzle, save, theme)}
				cursor={cursor}
				highlights={run ? {run} : {...page?.slide}}
				onPoint={onPoint}
			>
				<Lines
					lines={page?.lines ?? (isThinking ? [theme.paint.muted('Thinking...')] : idle)}
					{...words}
				/>
			</Desk>
		</Page>
	);
}

/** Holds the save open, and the clock running, for as long as it is in sight. */
export function PlayPuzzle({save, file}: PuzzleProps<'play'>): ReactElement {
	const services = useServices();
	const [sitting] = useState(() => new Sitting(save, file, services));
	const state = useObserved(sitting);
	useLayoutEffect(() => () => sitting.close(), [sitting]);
	return state.isFinished ? (
		<Solved save={state.save} />
	) : (
		<Solving sitting={sitting} state={state} />
	);
}
