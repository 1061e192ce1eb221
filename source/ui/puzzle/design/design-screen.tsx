// The designer: a setter draws the ships, chooses the givens, and then plays, saves, prints or shares the puzzle.
import {useApp} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {writeLayout} from '../../../solitaire/formats/own/drawn-layout.js';
import {writePuzzle} from '../../../solitaire/formats/own/writer.js';
import {puzzleOfDrawing} from '../../../solitaire/generator/drawing.js';
import {designOf, drawingOf, type Design} from '../../../solitaire/play/design.js';
import {classicSide, type Puzzle} from '../../../solitaire/puzzle.js';
import {puzzleText} from '../../../storage/saves/saved-puzzle.js';
import type {Action, Question} from '../../components/keymap.js';
import {Lines, prose} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useExitMessage} from '../../components/use-terminal.js';
import {useTheme} from '../../components/use-theme.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {SaveAsScreen} from '../../shell/save-as-screen.js';
import {useServices} from '../../shell/services.js';
import {layOutFixedPuzzle} from '../grid/puzzle-layout.js';
import {PuzzleView} from '../grid/puzzle-view.js';
import {useMarking} from '../grid/use-marking.js';
import {keyLines} from '../grid/use-message-pages.js';
import {startPuzzle} from '../open/start-puzzle.js';
import {detailsAction, DetailsScreen} from '../play/details-screen.js';
import {detailsMessage} from '../play/exit-messages.js';
import {PrintScreen} from '../print/print-screen.js';
import {OpenDesignScreen} from './open-design-screen.js';
import {shipsStep, useGivensStep} from './steps.js';

/** What is shown in place of the grid. */
type Errand = 'open' | 'save' | 'print' | 'share';

const blank = {size: {rows: classicSide, columns: classicSide}, layout: [], given: [], pinned: []};
const unsavedNote = 'Your design was not saved. To go on, press o in the designer and paste this:';
const textLines = 5;
const about = [
	'First draw the ships. The counts and the fleet follow them.',
	'Then choose the givens, which are bright. The ships that the solver must find are dim. If there is a second solution, a dot marks each square where it differs. A pinned given has a p.',
];

/** Keeps the design with its history, and shows one of its two steps. */
export function DesignScreen(props: PuzzleProps<'design'>): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const {exit} = useApp();
	const go = useNavigation();
	const room = useRoom();
	const [history, setHistory] = useState(() => props.history ?? [designOf(blank)]);
	const design = history[history.length - 1];
	const {sketch, given, pinned} = design;
	const [kept, setKept] = useState(props.kept);
	const [wantsGivens, setWantsGivens] = useState(props.history !== undefined);
	const [errand, setErrand] = useState<Errand>();
	const [question, setQuestion] = useState<Question>();
	const [notice, setNotice] = useState<string>();
	const drawing = useMemo(() => drawingOf({sketch}), [sketch]);
	const made = useMemo(() => puzzleOfDrawing(drawing, given), [drawing, given]);
	const puzzle = wantsGivens && made.ok ? made.value : undefined;
	const marking = useMarking(sketch, {
		play(next) {
			// Each square of a drag replaces the move before it.
			const isSameMove = next.moves.length === sketch.moves.length;
			if (next !== sketch) change({...design, sketch: next}, isSameMove);
		},
	});
	const editing = {design, drawing, marking, change, theme};
	const step = useGivensStep(editing, puzzle) ?? shipsStep(editing, made);
	const isAtRisk = design !== kept && drawing.layout.includes(true);
	const layoutText = writeLayout({...drawing, given, pinned});
	const exitLines = [
		...(isAtRisk ? [unsavedNote, layoutText] : []),
		...(errand === 'share' && puzzle ? [detailsMessage(puzzle)] : []),
	];
	useExitMessage(exitLines.length > 0 ? exitLines.join('\n') : undefined);

	/** Does something that may lose the design, after asking if it is not saved. */
	function risk(act: () => void, text = 'Throw this design away?'): void {
		if (!isAtRisk) {
			act();
			return;
		}
		setQuestion({
			text,
			answer(isYes) {
				setQuestion(undefined);
				if (isYes) act();
			},
		});
	}

	/** Makes a change that can be undone, or alters the last one. */
	function change(next: Design, isSameMove = false): void {
		setHistory(earlier => [...(isSameMove ? earlier.slice(0, -1) : earlier), next]);
		setNotice(undefined);
	}

	/** Takes back the last change, and shows the ships if it was to them. */
	function undo(): void {
		const previous = history.at(-2);
		setNotice(previous ? undefined : 'Nothing to undo.');
		if (!previous) return;
		setHistory(history.slice(0, -1));
		if (previous.sketch !== sketch) setWantsGivens(false);
	}

	/** Goes to the other step, if the ships allow it. */
	function turn(): void {
		marking.dropRun();
		setWantsGivens(!puzzle && made.ok);
		setNotice(drawing.layout.includes(true) ? undefined : 'Draw a ship first.');
	}

	/** Starts the puzzle, and saves it at once so that it is not lost. Esc returns here. */
	function play(finished: Puzzle): void {
		const screen = startPuzzle(saves, finished);
		screen.file.write(puzzleText(screen.save));
		go({kind: 'replace', screen: {name: 'puzzle', at: 'design', history, kept}});
		go({kind: 'open', screen});
	}

	/** Drops the run, goes back a step, or leaves, after asking if that would lose work. */
	function back(): void {
		if (marking.run) marking.dropRun();
		else if (puzzle) turn();
		else risk(() => go({kind: 'back'}));
	}

	/** Returns to the grid. */
	function endErrand(): void {
		setErrand(undefined);
	}

	if (errand === 'print' && puzzle) return <PrintScreen puzzle={puzzle} onLeave={endErrand} />;
	if (errand === 'share' && puzzle) return <DetailsScreen puzzle={puzzle} onBack={endErrand} />;
	if (errand === 'open') {
		return (
			<OpenDesignScreen
				onBack={endErrand}
				onOpen={opened => {
					change(opened);
					setKept(opened);
					endErrand();
				}}
			/>
		);
	}
	if (errand === 'save') {
		const noun = puzzle ? 'puzzle' : 'layout';
		return (
			<SaveAsScreen
				title={`Save the ${noun}`}
				text={`${puzzle ? writePuzzle(puzzle) : layoutText}\n`}
				defaultFile={`${noun}.txt`}
				onBack={endErrand}
				onSaved={(_, message) => {
					if (step.savesShips) setKept(design);
					setNotice(
						step.savesShips ? message : `${message}. To keep your ships too, press Tab and w.`,
					);
					endErrand();
				}}
			/>
		);
	}

	const save: Action = {
		keys: ['w'],
		name: 'save',
		help: `write ${puzzle ? 'the puzzle' : 'the ships, the givens and the pins'} to a file`,
		run: () => setErrand('save'),
	};
	const errands: Action[] = puzzle
		? [
				save,
				{
					keys: ['r'],
					name: 'print',
					help: 'print as a PDF or an SVG picture',
					run: () => setErrand('print'),
				},
				{...detailsAction(() => setErrand('share')), name: 'share'},
			]
		: [
				save,
				{
					keys: ['o'],
					name: 'open',
					help: 'open a layout or a puzzle',
					run: () => risk(() => setErrand('open')),
				},
			];
	const onward: Action[] = puzzle
		? [
				{
					keys: ['enter'],
					name: 'play',
					run() {
						if (step.savesShips) play(puzzle);
						else risk(() => play(puzzle), 'Ships not saved. Play anyway?');
					},
				},
				{
					keys: ['tab', 'shift+tab'],
					name: 'ships',
					help: 'change the ships',
					isMinor: true,
					run: turn,
				},
			]
		: [{keys: ['enter', 'tab'], name: 'next', help: 'go on to the givens', run: turn}];
	const layout = layOutFixedPuzzle(drawing.size, room, textLines);
	const {width, height} = layout.textRoom;
	const status = notice === undefined ? step.status(width) : prose(notice, 'strong', width, theme);
	const keys = [step.offered.slice(0, 2), step.offered.slice(2), errands]
		.filter(actions => actions.length > 0)
		.flatMap(actions => keyLines(actions, width, theme));
	const top = layout.isBeside ? [theme.paint.accent(step.heading), ...status] : status;
	// The keys stand at the bottom, so that they do not move with the status.
	const gap = height - top.length - keys.length - Number(layout.isBeside);
	const lines = gap < 0 ? top : [...top, ...new Array<string>(gap).fill(''), ...keys];
	return (
		<Page
			title="Design a puzzle"
			subtitle={puzzleTitle(drawing.size, {}, theme)}
			about={about}
			actions={[
				...marking.actions.moving,
				...step.actions,
				...onward,
				{keys: ['u', 'z'], name: 'undo', run: undo},
				...[...step.offered, ...errands].map(action => ({...action, isMinor: true})),
			]}
			onBack={back}
			intercept={key => {
				if (key === 'q' && isAtRisk) risk(exit);
				return key === 'q' && isAtRisk;
			}}
			question={question}
		>
			<PuzzleView
				layout={layout}
				attempt={step.tally}
				painter={step.painter}
				cursor={marking.cursor}
				onMouse={step.onMouse}
			>
				<Lines lines={lines} width={width} height={height} />
			</PuzzleView>
		</Page>
	);
}
