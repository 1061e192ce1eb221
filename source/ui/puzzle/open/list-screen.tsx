// The screen for choosing a puzzle from a file of many.
import {Box} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {printable} from '../../../common/text.js';
import {Attempt} from '../../../solitaire/play/attempt.js';
import {Choices, choosingActions} from '../../components/choices.js';
import {fitGrid} from '../../components/grid/fit.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {puzzleTitle} from '../../shell/describe-puzzle.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';
import {useServices} from '../../shell/services.js';
import {useJob} from '../../shell/use-job.js';
import {puzzleLabelling} from '../grid/puzzle-layout.js';
import {PuzzleGrid} from '../grid/puzzle-view.js';
import {startPuzzle} from './start-puzzle.js';
import {ratingSentence, solutionCountText} from '../sentences.js';

const widest = 110;
const tallest = 30;
const messageHeight = 3;

/** Previews the selected puzzle with its number of solutions and its warnings, or shows why it cannot be read. */
export function PuzzleListScreen({puzzles, selected: first}: PuzzleProps<'list'>): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [selected, setSelected] = useState(first);
	const choices = useMemo(
		() =>
			puzzles.map((each, index) => {
				const name = each.ok ? printable(each.value.title ?? each.value.id) : 'Cannot be read';
				return {label: `${String(index + 1).padStart(String(puzzles.length).length)}. ${name}`};
			}),
		[puzzles],
	);
	const entry = puzzles[selected];
	const puzzle = entry.ok ? entry.value.puzzle : undefined;
	const marks = entry.ok ? entry.value.marks : undefined;
	const solveResult = useJob('solve', puzzle).result;
	const rated = useJob('rate', solveResult?.status === 'unique' ? puzzle : undefined).result;

	/** Plays the selected puzzle. Esc returns to the same place in the list. */
	function play(): void {
		if (!puzzle) return;
		go({kind: 'replace', screen: {name: 'puzzle', at: 'list', puzzles, selected}});
		go({kind: 'open', screen: startPuzzle(saves, puzzle, marks)});
	}

	const width = Math.min(room.width, widest);
	const height = Math.min(room.height - messageHeight, tallest);
	const narrowestList = width < 70 ? 14 : 32;
	const fit =
		puzzle && fitGrid(puzzle, {width: width - narrowestList - 1, height}, puzzleLabelling);
	const listWidth = width - (fit?.width ?? 0) - 1;
	const message = entry.ok
		? [
				...wrap(solutionCountText(solveResult, theme), width),
				...(entry.value.warnings ?? []).flatMap(warning =>
					prose(warning, 'bad', width, theme).slice(1 - messageHeight),
				),
				...(rated ? wrap(ratingSentence(rated), width) : []),
				...prose(printable(entry.value.title ?? ''), 'muted', width, theme),
			]
		: prose(entry.fault, 'bad', width, theme).slice(-messageHeight);
	return (
		<Page
			title="Choose a puzzle"
			subtitle={puzzle && puzzleTitle(puzzle, {}, theme)}
			aside={`${selected + 1} of ${puzzles.length}`}
			actions={[
				...choosingActions(selected, puzzles.length, setSelected),
				{keys: ['enter'], name: 'play', run: play},
			]}
		>
			<Box width={width} height={height} justifyContent="space-between" flexShrink={0}>
				<Choices
					choices={choices}
					selected={selected}
					onClick={index => (index === selected ? play() : setSelected(index))}
					width={listWidth}
					height={height}
				/>
				{puzzle && fit && (
					<PuzzleGrid
						attempt={Attempt.start(puzzle).mark(marks ?? [])}
						highlights={{wrong: solveResult?.suspects ?? []}}
						fit={fit}
					/>
				)}
			</Box>
			<Lines lines={message} width={width} height={messageHeight} />
		</Page>
	);
}
