// The page that the lesson and the practice share: a grid to mark, where wrong marks show at once.
import {useState, type ReactElement} from 'react';
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {wrongSquares} from '../../../solitaire/play/mistakes.js';
import type {Layout} from '../../../solitaire/puzzle.js';
import type {Action} from '../../components/keymap.js';
import {Lines} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {legendLines} from '../grid/legend.js';
import {mistakeSentence, type Message} from '../../../solitaire/play/message.js';
import {layOutPuzzle} from '../grid/puzzle-layout.js';
import {PuzzleView} from '../grid/puzzle-view.js';
import {useMarking} from '../grid/use-marking.js';
import {useMessagePages} from '../grid/use-message-pages.js';

type Props = {
	readonly title: string;
	readonly subtitle: string;
	/** The position that the task starts from. Its marks cannot be changed. */
	readonly start: Attempt;
	readonly attempt: Attempt;
	readonly solution: Layout;
	/** What to show while no mark is wrong. */
	readonly message: Message;
	/** The keys that are listed under the message. They wait while a mark is wrong. */
	readonly actions: readonly Action[];
	/** Called after each move. Without it, the grid is only for reading. */
	readonly onPlay: ((next: Attempt) => void) | undefined;
};

/** Takes the same marking keys and clicks as a real puzzle, but Enter never marks. */
export function ExercisePage(props: Props): ReactElement {
	const {title, subtitle, start, attempt, solution, message, onPlay} = props;
	const theme = useTheme();
	const [notice, setNotice] = useState<{text: string | undefined; attempt: Attempt}>();
	const marking = useMarking(attempt, {
		play(next, otherwise) {
			const keepsStart = start.marks.every(
				(mark, index) => mark === 'unknown' || next.marks[index] === mark,
			);
			if (keepsStart && next !== attempt) onPlay?.(next);
			else setNotice({text: keepsStart ? otherwise : 'The earlier marks stay.', attempt});
		},
		onCursorMove: () => setNotice(undefined),
	});
	const wrong = wrongSquares(attempt.puzzle, attempt.marks, solution);
	const mistake: Message = {
		heading: 'Not quite',
		paragraphs: [
			{
				...message.paragraphs[0],
				text: `${mistakeSentence(wrong)} Press u to undo, or x to clear a square.`,
				wrong,
			},
		],
	};
	const {paragraphs, ...shown} = wrong.length > 0 ? mistake : message;
	const actions = wrong.length > 0 ? [] : props.actions;
	const tip = notice?.attempt === attempt ? notice.text : undefined;
	const layout = layOutPuzzle(attempt, useRoom(), true, theme);
	const page = useMessagePages(
		{...shown, paragraphs: paragraphs.map(each => (tip === undefined ? each : {...each, tip}))},
		layout.textRoom,
		actions,
	);
	const {moving, marking: marks, editing} = marking.actions;
	return (
		<Page
			title={title}
			subtitle={subtitle}
			legend={width => legendLines(width, theme)}
			intercept={key => key === 'enter' && !actions.some(({keys}) => keys.includes(key))}
			actions={[
				...(page?.actions ?? []),
				...actions,
				...(onPlay
					? [...marks, ...moving, ...editing.map(action => ({...action, isMinor: true}))]
					: []),
			]}
		>
			<PuzzleView
				layout={layout}
				attempt={attempt}
				cursor={onPlay && marking.cursor}
				highlights={{...page?.paragraph, ...(marking.run && {run: marking.run})}}
				onMouse={onPlay && marking.onMouse}
			>
				<Lines lines={page?.lines ?? []} {...layout.textRoom} />
			</PuzzleView>
		</Page>
	);
}
