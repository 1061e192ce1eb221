// The screen that plays the lesson, stage by stage.
import {useState, type ReactElement} from 'react';
import {Attempt} from '../../../solitaire/play/attempt.js';
import {fleetFor} from '../../../solitaire/fleet-for.js';
import {wrongSquares} from '../../../solitaire/play/mistakes.js';
import {withWaterInBlanks} from '../../../solitaire/play/progress.js';
import type {Mark} from '../../../solitaire/step.js';
import type {Action} from '../../components/keymap.js';
import {useNavigation} from '../../shell/navigation.js';
import type {PuzzleScreen} from '../../shell/puzzle-navigation.js';
import type {Message} from '../../../solitaire/play/message.js';
import {ExercisePage} from './exercise-page.js';
import {lessonPuzzle, lessonSolution, lessonStages, type LessonStage} from './lesson.js';

const firstSize = {rows: 6, columns: 6};
const firstPuzzle: PuzzleScreen = {
	name: 'puzzle',
	at: 'generating',
	options: {size: firstSize, fleet: fleetFor(firstSize), grade: 'easy'},
};

const ending: Message = {
	heading: 'Solved!',
	paragraphs: [
		{
			text: 'Those are all the rules. In any puzzle, h gives a hint, u undoes a move and ? shows the legend. Press n for an easy one.',
		},
	],
};

/** The marks that a stage still needs. */
function missingMarks({goal}: LessonStage, attempt: Attempt): Mark[] {
	return goal.filter(({square, state}) => attempt.stateAt(square) !== state);
}

/** The marks that complete a stage move on to the next. A stage with nothing to mark waits for Enter. */
export function LessonScreen(): ReactElement {
	const go = useNavigation();
	const [{index, start, attempt}, setState] = useState(() => {
		const blank = Attempt.start(lessonPuzzle);
		return {index: 0, start: blank, attempt: blank};
	});
	const stage = lessonStages.at(index);
	const page = {title: 'Learn to play', start, solution: lessonSolution};
	if (!stage) {
		const techniques: PuzzleScreen = {name: 'puzzle', at: 'techniques'};
		return (
			<ExercisePage
				{...page}
				subtitle="Lesson"
				attempt={withWaterInBlanks(attempt)}
				message={ending}
				actions={[
					{keys: ['n'], name: 'easy puzzle', run: () => go({kind: 'replace', screen: firstPuzzle})},
					{keys: ['t'], name: 'techniques', run: () => go({kind: 'replace', screen: techniques})},
				]}
				onPlay={undefined}
			/>
		);
	}

	/** Takes a move, and starts the next stage if this one is complete and no mark is wrong. */
	function play(next: Attempt): void {
		const isComplete =
			missingMarks(lessonStages[index], next).length === 0 &&
			wrongSquares(lessonPuzzle, next.marks, lessonSolution).length === 0;
		setState(
			isComplete ? {index: index + 1, start: next, attempt: next} : {index, start, attempt: next},
		);
	}

	const {heading, text, basis, isUnaided} = stage;
	const missing = missingMarks(stage, attempt);
	const action: Action =
		missing.length === 0
			? {keys: ['enter'], name: 'next', run: () => play(attempt)}
			: {keys: ['h'], name: 'show me', run: () => play(attempt.mark(missing))};
	const decided = isUnaided ? [] : missing;
	return (
		<ExercisePage
			{...page}
			subtitle={`Lesson ${index + 1}/${lessonStages.length}`}
			attempt={attempt}
			message={{heading, paragraphs: [{text, basis, decided}]}}
			actions={[action]}
			onPlay={play}
		/>
	);
}
