// The screen for typing in a puzzle: its counts, its fleet, and then its given squares.
import {useApp} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {unwrap} from '../../../common/result.js';
import {Attempt} from '../../../solitaire/play/attempt.js';
import {blankDraft, puzzleOfDraft, type Draft} from '../../../solitaire/play/draft.js';
import {writePuzzle} from '../../../solitaire/formats/own/writer.js';
import {squaresOfLine} from '../../../solitaire/play/progress.js';
import {puzzleText} from '../../../storage/saves/saved-puzzle.js';
import type {Action, Question} from '../../components/keymap.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {TextField} from '../../components/text-field.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {SaveAsScreen} from '../../shell/save-as-screen.js';
import {useServices} from '../../shell/services.js';
import {useJob} from '../../shell/use-job.js';
import {layOutFixedPuzzle} from '../grid/puzzle-layout.js';
import {PuzzleView} from '../grid/puzzle-view.js';
import {startPuzzle} from '../open/start-puzzle.js';
import {givenLegend, useGivens} from './use-givens.js';
import {solutionCountText} from '../sentences.js';

const parts = ['rows', 'columns', 'fleet', 'givens'] as const;
const countAdvice =
	'Type them as 2140, or as 2 12 4 0 if one has two digits. ? is a missing count.';
const prompts = {
	rows: {name: 'Row counts, downward', advice: countAdvice},
	columns: {name: 'Column counts, across', advice: countAdvice},
	fleet: {name: 'Length of each ship', advice: 'Enter alone takes the fleet shown.'},
	givens: {name: 'Given squares', advice: ''},
};
const longestText = 700;
const textLines = 5;

/** Updates the grid and the number of solutions at every key, and highlights the last count's line. */
export function EditorScreen({draft: first}: PuzzleProps<'editor'>): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const {exit} = useApp();
	const go = useNavigation();
	const [{draft, shown}, setTyped] = useState(() => ({
		draft: first,
		shown: unwrap(puzzleOfDraft(first)),
	}));
	const [kept, setKept] = useState({draft: first, notice: ''});
	const [step, setStep] = useState(first === blankDraft ? 0 : parts.length - 1);
	const [mode, setMode] = useState<'typing' | 'saving' | 'leaving' | 'quitting'>('typing');
	const read = useMemo(() => puzzleOfDraft(draft), [draft]);
	const hasCounts = draft.rows.trim() !== '' && draft.columns.trim() !== '';
	const solveResult = useJob('solve', read.ok && hasCounts ? read.value : undefined).result;
	const givens = useGivens(shown, next => change({givens: next}));
	const attempt = Attempt.start(shown);
	const layout = layOutFixedPuzzle(shown, useRoom(), textLines);
	const {width, height} = layout.textRoom;
	const part = parts[step];
	const highlights = useMemo(() => {
		if ((part !== 'rows' && part !== 'columns') || draft[part] === '') return {};
		return {
			basis: squaresOfLine(
				Attempt.start(shown),
				part === 'rows' ? 'row' : 'column',
				shown[part] - 1,
			),
		};
	}, [draft, part, shown]);

	/** Updates the draft. While its text is invalid, the grid shows the last valid puzzle. */
	function change(changes: Partial<Draft>): void {
		const next = {...draft, ...changes};
		const puzzle = puzzleOfDraft(next);
		setTyped({draft: next, shown: puzzle.ok ? puzzle.value : shown});
	}

	/** Moves to the next part if this one is valid, or back to the previous one. */
	function turn(key: string): void {
		if (key === 'shift+tab' || key === 'up') setStep(Math.max(0, step - 1));
		else if (read.ok && (part === 'fleet' || part === 'givens' || draft[part].trim() !== ''))
			setStep((step + 1) % parts.length);
	}

	/** Starts the puzzle, and saves it at once so that the typing is not lost. Esc returns here. */
	function play(): void {
		const screen = startPuzzle(saves, shown);
		screen.file.write(puzzleText(screen.save));
		go({kind: 'replace', screen: {name: 'puzzle', at: 'editor', draft}});
		go({kind: 'open', screen});
	}

	/** Goes back one part. From the first it leaves, after asking if that would lose the typing. */
	function back(): void {
		if (step > 0 && draft !== kept.draft) setStep(step - 1);
		else if (draft === kept.draft || draft.rows + draft.columns === '') go({kind: 'back'});
		else setMode('leaving');
	}

	if (mode === 'saving') {
		return (
			<SaveAsScreen
				title="Save the puzzle"
				text={`${writePuzzle(shown)}\n`}
				defaultFile="puzzle.txt"
				onBack={() => setMode('typing')}
				onSaved={(_, notice) => {
					setKept({draft, notice});
					setMode('typing');
				}}
			/>
		);
	}

	const actions: Action[] =
		part === 'givens'
			? [
					{keys: ['enter'], name: 'play', run: play},
					{keys: ['s'], name: 'save', help: 'save to a file', run: () => setMode('saving')},
					{
						keys: ['tab', 'shift+tab'],
						name: 'counts',
						help: 'change the counts or the fleet',
						run: turn,
					},
					...givens.actions,
				]
			: [
					{keys: ['enter', 'tab', 'down'], name: 'next', run: turn},
					{keys: ['up', 'shift+tab'], label: theme.glyphs.up, name: 'previous', run: turn},
				];
	const isHalfTyped = part === 'columns' && shown.columns < shown.rows;
	const solutionCount =
		hasCounts && !isHalfTyped ? wrap(solutionCountText(solveResult, theme), width) : [];
	const notice =
		draft === kept.draft && kept.notice !== ''
			? prose(kept.notice, 'strong', width, theme)
			: solutionCount;
	const status = read.ok ? notice : prose(`Not a puzzle yet: ${read.fault}.`, 'bad', width, theme);
	const advice =
		part === 'givens'
			? givenLegend(width, layout.isBeside, theme)
			: prose(prompts[part].advice, 'muted', width, theme);
	const heading = theme.paint.accent(`${step + 1}/${parts.length} ${prompts[part].name}`);
	const brief = part === 'givens' ? [...advice, ...status] : [...status, ...advice];
	const lines = layout.isBeside ? [...advice, '', ...status] : brief;
	const leaving: Question = {
		text: 'Throw this puzzle away?',
		answer(isYes) {
			if (!isYes) setMode('typing');
			else if (mode === 'quitting') exit();
			else go({kind: 'back'});
		},
	};
	return (
		<Page
			title="Type in a puzzle"
			subtitle={draft.rows === '' ? '' : puzzleTitle(shown, {}, theme)}
			isTyping={part !== 'givens'}
			actions={actions}
			onBack={back}
			intercept={key => {
				const wouldLose = key === 'q' && part === 'givens' && draft !== kept.draft;
				if (wouldLose) setMode('quitting');
				return wouldLose;
			}}
			question={mode === 'typing' ? undefined : leaving}
		>
			<PuzzleView
				layout={layout}
				attempt={attempt}
				highlights={{...highlights, wrong: solveResult?.suspects ?? []}}
				cursor={part === 'givens' ? givens.cursor : undefined}
				onMouse={part === 'givens' ? givens.onMouse : undefined}
			>
				{part === 'givens' ? (
					<Lines lines={[heading, ...lines]} width={width} height={height} />
				) : (
					<>
						<Lines lines={[heading]} width={width} />
						{mode === 'typing' && (
							<TextField
								key={part}
								value={draft[part]}
								onChange={text => change({[part]: text})}
								placeholder={part === 'fleet' ? shown.fleet.join(' ') : ''}
								longest={longestText}
								width={width}
							/>
						)}
						<Lines lines={lines} width={width} height={height - 2} />
					</>
				)}
			</PuzzleView>
		</Page>
	);
}
