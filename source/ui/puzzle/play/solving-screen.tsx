// The screen for a puzzle that is not yet solved.
import {useCallback, useEffect, useReducer, useState, type ReactElement} from 'react';
import {clockText} from '../../../common/time.js';
import {puzzleId} from '../../../solitaire/formats/id.js';
import {plainMessage} from '../../../solitaire/play/message.js';
import type {OpenPuzzle, OpenPuzzleState} from '../../../solitaire/play/open-puzzle.js';
import {resumeCommand} from '../../../storage/saves/resume-command.js';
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
import {widthOf} from '../../terminal/width.js';
import {legendLines} from '../grid/legend.js';
import {layOutPuzzle, messageLines} from '../grid/puzzle-layout.js';
import {PuzzleView} from '../grid/puzzle-view.js';
import {useMarking} from '../grid/use-marking.js';
import {useMessagePages} from '../grid/use-message-pages.js';
import {detailsAction, DetailsScreen} from './details-screen.js';
import {detailsMessage, resumeMessage} from './exit-messages.js';
import {guideLines, warningText} from './idle-text.js';
import {hintActions, historyActions} from './play-actions.js';

type Props = {
	readonly openPuzzle: OpenPuzzle;
	readonly state: OpenPuzzleState;
	readonly savePath: string;
};

const runPrompt = plainMessage('Stretch the run, then s, w or x.');

/** Shows the grid with the current message, and passes the keys to the open puzzle. */
export function SolvingScreen({openPuzzle, state, savePath}: Props): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {save, message, isSearching} = state;
	const {attempt} = save;
	const {puzzle} = attempt;
	const [id] = useState(() => puzzleId(puzzle));
	const [isShowingDetails, setShowingDetails] = useState(false);
	const clock = useClock(openPuzzle);
	const {cursor, run, dropRun, actions, onMouse} = useMarking(attempt, {
		play: (next, otherwise) => openPuzzle.play(next, otherwise),
		onCursorMove() {
			if (message && !message.next && !message.opposite) openPuzzle.showText();
		},
	});
	const solutionCount = useJob('solve', save.grade ? undefined : puzzle).result;
	const warning = isSearching ? undefined : warningText(attempt, solutionCount, theme);
	const shown = message ?? (warning === undefined ? undefined : plainMessage(warning));
	const isLong =
		isSearching ||
		shown?.heading !== undefined ||
		widthOf(shown?.paragraphs[0].text ?? '') > room.width;
	const layout = layOutPuzzle(attempt, room, isLong ? messageLines : 1, theme);
	const {textRoom, isBeside} = layout;
	const hints = hintActions(openPuzzle, dropRun);
	const isHinting = !run && message?.next !== undefined;
	const page = useMessagePages(run ? runPrompt : shown, textRoom, isHinting ? hints : []);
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

	const idle = isSearching ? [theme.paint.muted('Thinking...')] : guideLines(layout, theme);
	const check: Action = {
		keys: ['c'],
		name: 'check',
		help: 'check for mistakes',
		run: () => openPuzzle.check(),
	};
	return (
		<Page
			title={clock === undefined ? 'Solitaire' : `Solitaire  ${clock}`}
			aside={`ID ${id}`}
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
				title={puzzleTitle(puzzle, save, theme)}
				cursor={cursor}
				highlights={run ? {run} : {...page?.paragraph}}
				onMouse={onMouse}
			>
				<Lines lines={page?.lines ?? idle} {...textRoom} />
			</PuzzleView>
		</Page>
	);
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
