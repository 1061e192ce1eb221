// Typing in a puzzle: its counts, its fleet, and then its given squares.
import {useMemo, useState, type ReactElement} from 'react';
import {unwrap} from '../../../engine/result.js';
import {Attempt} from '../../../solitaire/attempt.js';
import {blankDraft, puzzleOfDraft, type Draft} from '../../../solitaire/draft.js';
import {puzzleText} from '../../../storage/saved-puzzle.js';
import {Lines, wrap} from '../../components/lines.js';
import {Page} from '../../components/page.js';
import {TextField} from '../../components/text-field.js';
import {useNavigation, useServices} from '../../contexts.js';
import {useJob} from '../../hooks/use-job.js';
import {useRoom} from '../../hooks/use-room.js';
import type {Action} from '../../keymap.js';
import {Desk, layOutDesk} from '../../puzzle/desk.js';
import {freshPuzzle} from '../../puzzle/opening.js';
import {givenLegend, useGivens} from '../../puzzle/use-givens.js';
import {puzzleTitle, verdictText} from '../../puzzle/words.js';
import {ExportPuzzle} from './export.js';
import type {PuzzleProps} from './screen.js';

const parts = ['rows', 'columns', 'fleet', 'givens'] as const;
const countAdvice =
	'Type them as 2140, or as 2 12 4 0 if one has two digits. ? is a missing count.';
const prompts = {
	rows: {name: 'Row counts, from the top', advice: countAdvice},
	columns: {name: 'Column counts, from the left', advice: countAdvice},
	fleet: {name: 'Length of each ship', advice: 'Enter alone takes the fleet shown.'},
	givens: {name: 'Given squares', advice: ''},
};
const longestText = 700;
const wordLines = 4;

/** The grid and the verdict follow every key. */
export function Editor({draft: first}: PuzzleProps<'editor'>): ReactElement {
	const {saves, theme} = useServices();
	const {paint} = theme;
	const go = useNavigation();
	const [{draft, shown}, setTyped] = useState(() => ({
		draft: first,
		shown: unwrap(puzzleOfDraft(first)),
	}));
	const [kept, setKept] = useState({draft: first, news: ''});
	const [step, setStep] = useState(first === blankDraft ? 0 : parts.length - 1);
	const [mode, setMode] = useState<'typing' | 'saving' | 'leaving'>('typing');
	const read = useMemo(() => puzzleOfDraft(draft), [draft]);
	const hasCounts = draft.rows.trim() !== '' && draft.columns.trim() !== '';
	const verdict = useJob('judge', read.ok && hasCounts ? read.value : undefined).result;
	const givens = useGivens(shown, hints => change({hints}));
	const attempt = Attempt.start(shown);
	const layout = layOutDesk(attempt, useRoom(), wordLines, theme);
	const {width, height} = layout.words;
	const part = parts[step];

	/** While the text is faulty, the grid stays as it last was. */
	function change(changes: Partial<Draft>): void {
		const next = {...draft, ...changes};
		const puzzle = puzzleOfDraft(next);
		setTyped({draft: next, shown: puzzle.ok ? puzzle.value : shown});
	}

	/** Goes on to the next part once this one will do, or back to the one before. */
	function turn(key: string): void {
		if (key === 'shift+tab' || key === 'up') setStep(Math.max(0, step - 1));
		else if (read.ok && (part === 'fleet' || part === 'givens' || draft[part].trim() !== ''))
			setStep((step + 1) % parts.length);
	}

	/** Saves the puzzle at once, so that the typing is never lost. The way back leads here. */
	function play(): void {
		const screen = freshPuzzle(saves, shown);
		screen.file.write(puzzleText(screen.save));
		go({kind: 'replace', screen: {name: 'puzzle', at: 'editor', draft}});
		go({kind: 'open', screen});
	}

	/** Goes back a part, and from the first leaves, asking if that would lose the typing. */
	function back(): void {
		if (step > 0 && draft !== kept.draft) setStep(step - 1);
		else if (draft === kept.draft || draft.rows + draft.columns === '') go({kind: 'back'});
		else setMode('leaving');
	}

	if (mode === 'saving') {
		return (
			<ExportPuzzle
				puzzle={shown}
				onDone={news => {
					if (news !== undefined) setKept({draft, news});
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
	const standing = hasCounts ? verdictText(verdict, theme) : '';
	const news = draft === kept.draft && kept.news !== '' ? paint.good(kept.news) : standing;
	const status = read.ok ? news : paint.bad(`Not a puzzle yet: ${read.fault}.`);
	const advice =
		part === 'givens'
			? givenLegend(width, layout.isBeside, theme)
			: wrap(paint.muted(prompts[part].advice), width);
	const said = status === '' ? [] : wrap(status, width);
	const heading = paint.accent(`${step + 1}/${parts.length} ${prompts[part].name}`);
	const brief = part === 'givens' ? [...advice, ...said] : [...said, ...advice];
	const lines = layout.isBeside ? [...advice, '', ...said] : brief;
	const leaving = {
		text: 'Throw this puzzle away?',
		answer: (isYes: boolean) => (isYes ? go({kind: 'back'}) : setMode('typing')),
	};
	return (
		<Page
			title="Type in a puzzle"
			isTyping={part !== 'givens'}
			actions={actions}
			onBack={back}
			intercept={key => {
				const wouldLose = key === 'q' && part === 'givens' && draft !== kept.draft;
				if (wouldLose) setMode('leaving');
				return wouldLose;
			}}
			question={mode === 'leaving' ? leaving : undefined}
		>
			<Desk
				layout={layout}
				attempt={attempt}
				title={draft.rows === '' ? '' : puzzleTitle(shown, {}, theme)}
				cursor={part === 'givens' ? givens.cursor : undefined}
				onPoint={part === 'givens' ? givens.onPoint : undefined}
			>
				{part === 'givens' ? (
					<Lines
						lines={layout.isBeside ? [heading, ...lines] : lines}
						width={width}
						height={height}
					/>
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
			</Desk>
		</Page>
	);
}
