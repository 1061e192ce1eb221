// The screen for practising one technique on generated positions.
import {Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {unwrap} from '../../../common/result.js';
import {Attempt} from '../../../solitaire/play/attempt.js';
import type {PracticePosition} from '../../../solitaire/play/practice.js';
import {Puzzle} from '../../../solitaire/puzzle.js';
import type {Step} from '../../../solitaire/step.js';
import {techniques} from '../../../solitaire/techniques.js';
import type {Action} from '../../components/keymap.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {useServices} from '../../shell/services.js';
import {useJob} from '../../shell/use-job.js';
import {reasonParagraphs} from '../../../solitaire/play/hint-message.js';
import type {Message} from '../../../solitaire/play/message.js';
import {ExercisePage} from './exercise-page.js';

type Props = {readonly position: PracticePosition; readonly another: Action};

/** The player is searching, with or without the hint on where to look; or has found, or been shown, the step. */
type Stage = 'searching' | 'guided' | 'found' | 'shown';

/** The message for a stage. `hasOtherMarks` is whether the player has marked squares outside the step. */
function stageMessage(stage: Stage, step: Step, hasOtherMarks: boolean): Message {
	const {name, summary} = techniques[step.rule];
	const task = hasOtherMarks
		? 'That is right, but this exercise is about other squares.'
		: 'Mark a square that this decides.';
	switch (stage) {
		case 'searching':
			return {heading: name, paragraphs: [{text: `${summary} ${task}`}]};
		case 'guided':
			return {
				heading: name,
				paragraphs: [{text: `${step.look} ${task}`, tip: summary, basis: step.basis}],
			};
		case 'found':
			return {heading: 'Right', paragraphs: reasonParagraphs(step)};
		case 'shown':
			return {heading: 'The answer', paragraphs: reasonParagraphs(step)};
	}
}

/** One position. Any mark of its step completes it, and shows the step's whole reason. */
function PracticeExercise({position, another}: Props): ReactElement {
	const {step, solution} = position;
	const [start] = useState(() =>
		Attempt.start(unwrap(Puzzle.create(position.puzzle))).mark(position.marks),
	);
	const [attempt, setAttempt] = useState(start);
	// The easiest techniques apply in many places at once, so the player is told which one is meant.
	const [stage, setStage] = useState<Stage>(step.level <= 2 ? 'guided' : 'searching');
	const isOver = stage === 'found' || stage === 'shown';

	/** Takes a move. The reason is about the starting position, so other marks go when it is shown. */
	function play(next: Attempt): void {
		const found = step.marks.filter(({square, state}) => next.stateAt(square) === state);
		setAttempt(found.length > 0 ? start.mark(found) : next);
		if (found.length > 0) setStage('found');
	}

	const hint: Action = {
		keys: ['h'],
		name: stage === 'searching' ? 'hint' : 'answer',
		run() {
			setAttempt(start);
			setStage(stage === 'searching' ? 'guided' : 'shown');
		},
	};
	const hasOtherMarks = attempt.marks.some((mark, index) => mark !== start.marks[index]);
	return (
		<ExercisePage
			title="Practice"
			subtitle={techniques[step.rule].name}
			start={start}
			attempt={attempt}
			solution={solution}
			message={stageMessage(stage, step, hasOtherMarks)}
			actions={isOver ? [{...another, keys: ['n', 'enter']}] : [hint, another]}
			onPlay={isOver ? undefined : play}
		/>
	);
}

/** Has the worker make a position, and then shows it. */
export function PracticeScreen({rule}: PuzzleProps<'practice'>): ReactElement {
	const {nextSeed} = useServices();
	const go = useNavigation();
	const [input] = useState(() => ({rule, seed: nextSeed()}));
	const {result} = useJob('practice', input);
	const another: Action = {
		keys: ['n'],
		name: 'another',
		help: 'another position',
		run: () => go({kind: 'replace', screen: {name: 'puzzle', at: 'practice', rule}}),
	};
	if (result?.position) return <PracticeExercise position={result.position} another={another} />;
	return (
		<Page title="Practice" actions={result ? [another] : []}>
			<Text>{result ? 'No position was found this time.' : 'Making a position...'}</Text>
		</Page>
	);
}
