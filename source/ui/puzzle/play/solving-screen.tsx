// The screen for a puzzle that is not yet solved.
import {useCallback, useEffect, useMemo, useReducer, useState, type ReactElement} from 'react';
import {clockText} from '../../../common/time.js';
import {puzzleId} from '../../../solitaire/formats/id.js';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {plainMessage, type Message} from '../../../solitaire/play/message.js';
import type {OpenPuzzle, OpenPuzzleState} from '../../../solitaire/play/open-puzzle.js';
import {trialSentences} from '../../../solitaire/play/trials.js';
import {resumeCommand, resumeMessage} from '../../../storage/saves/resume-command.js';
import type {Action} from '../../components/keymap.js';
import {Lines} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useExitMessage} from '../../components/use-terminal.js';
import {useTheme} from '../../components/use-theme.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import {useServices} from '../../shell/services.js';
import {useJob} from '../../shell/use-job.js';
import {useSettings} from '../../shell/use-settings.js';
import {legendLines} from '../grid/legend.js';
import {layOutPuzzle} from '../grid/puzzle-layout.js';
import {PuzzleView} from '../grid/puzzle-view.js';
import {useMarking} from '../grid/use-marking.js';
import {useMessagePages} from '../grid/use-message-pages.js';
import {detailsAction, DetailsScreen} from './details-screen.js';
import {detailsMessage} from './exit-messages.js';
import {guideLines, warningText} from './idle-text.js';
import {dropActions, hintActions, historyActions} from './play-actions.js';

type Props = {
	readonly openPuzzle: OpenPuzzle;
	readonly state: OpenPuzzleState;
	readonly savePath: string;
};

const runPrompt = plainMessage('Stretch the run with the arrows. Then press s, w or x.');

/** Shows the grid with the current message, and passes the keys to the open puzzle. */
export function SolvingScreen({openPuzzle, state, savePath}: Props): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {save, message, isSearching} = state;
	const {attempt} = save;
	const {puzzle} = attempt;
	const id = useMemo(() => puzzleId(puzzle), [puzzle]);
	const [isShowingDetails, setShowingDetails] = useState(false);
	const [isNew] = useState(() => !saves.record.hasPuzzle());
	const clock = useClock(openPuzzle);
	const {cursor, run, dropRun, actions, onMouse} = useMarking(attempt, {
		play: (next, otherwise) => openPuzzle.play(next, otherwise),
		onCursorMove() {
			if (message && !message.next && !message.opposite) openPuzzle.showText();
		},
	});
	const solutionCount = useJob('solve', save.grade ? undefined : puzzle).result;
	const warning = isSearching ? undefined : warningText(attempt, solutionCount, theme);
	const notice = message ?? (warning === undefined ? undefined : plainMessage(warning));
	const shown = run ? runPrompt : notice;
	const layout = layOutPuzzle(attempt, room, shown !== undefined, theme);
	const {textRoom, isBeside} = layout;
	const suspects = solutionCount?.suspects ?? [];
	const hints = [...dropActions(openPuzzle, suspects, cursor), ...hintActions(openPuzzle, dropRun)];
	const isHinting = shown?.next !== undefined;
	const offered = isHinting ? hints : hints.slice(0, -1);
	const page = useMessagePages(shown && withTrial(shown, attempt), textRoom, run ? [] : offered);
	const resume = useCallback(() => {
		const isSaved = saves.retry() && openPuzzle.isStarted;
		return resumeMessage(id, isSaved ? resumeCommand(saves, savePath) : undefined);
	}, [saves, savePath, openPuzzle, id]);
	useExitMessage(isShowingDetails ? detailsMessage(puzzle) : resume);
	if (isShowingDetails) {
		return <DetailsScreen puzzle={puzzle} onBack={() => setShowingDetails(false)} />;
	}

	/** Saves the time and goes back. The menu reads the save before this screen unmounts. */
	function leave(): void {
		openPuzzle.saveTime();
		go({kind: 'back'});
	}

	/** Closes the run or the message. */
	function dismiss(): void {
		dropRun();
		openPuzzle.showText();
	}

	const idle = isSearching
		? [theme.paint.muted('Thinking...')]
		: guideLines(attempt, isNew, textRoom, theme);
	const check: Action = {
		keys: ['c'],
		name: 'check',
		help: 'check for mistakes',
		run: () => openPuzzle.check(),
	};
	return (
		<Page
			title="Solitaire"
			subtitle={puzzleTitle(puzzle, save, theme)}
			aside={clock}
			hasProgress
			onBack={run || message || isSearching ? dismiss : leave}
			legend={width => legendLines(width, theme)}
			actions={[
				...(page?.actions ?? []),
				...(isBeside ? actions.moving : []),
				...(isHinting && !isBeside
					? [...hints, ...actions.marking]
					: [...actions.marking, ...hints]),
				...actions.editing,
				...historyActions(openPuzzle),
				check,
				{...detailsAction(() => setShowingDetails(true)), isMinor: true},
				...(isBeside ? [] : actions.moving),
			]}
		>
			<PuzzleView
				layout={layout}
				attempt={attempt}
				cursor={cursor}
				highlights={run ? {run} : {wrong: suspects, ...page?.paragraph}}
				onMouse={onMouse}
			>
				<Lines lines={page?.lines ?? idle} {...textRoom} />
			</PuzzleView>
		</Page>
	);
}

/** The message, with the innermost trial above each paragraph that supposes nothing itself. */
function withTrial(message: Message, attempt: Attempt): Message {
	const suppositions = trialSentences(attempt).slice(-1);
	const paragraphs = message.paragraphs.map(each =>
		each.suppositions?.length ? each : {...each, suppositions},
	);
	return {...message, paragraphs};
}

/** The time so far, redrawn as each second ends. With the setting off there is no text and no timer. */
function useClock(openPuzzle: OpenPuzzle): string | undefined {
	const {clock: isOn} = useSettings();
	const [ticks, tick] = useReducer((count: number) => count + 1, 0);
	useEffect(() => {
		if (!isOn) return undefined;
		const timer = setTimeout(tick, 1000 - (Math.round(openPuzzle.seconds() * 1000) % 1000));
		return () => clearTimeout(timer);
	}, [isOn, openPuzzle, ticks]);
	return isOn ? clockText(openPuzzle.seconds()) : undefined;
}
