// Asks for a layout or a puzzle, to go on designing it.
import fs from 'node:fs';
import {Box, Text} from 'ink';
import {useEffect, useEffectEvent, useState, type ReactElement} from 'react';
import type {Result} from '../../../common/result.js';
import {squareAt} from '../../../common/square.js';
import type {DrawingWithGivens} from '../../../solitaire/generator/drawing.js';
import {designOf, type Design} from '../../../solitaire/play/design.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import {
	loadLayout,
	loadLayoutText,
	loadPuzzles,
	loadPuzzleText,
	type LoadedPuzzles,
} from '../../../storage/user-files/puzzle-file.js';
import {PathField, usePathField} from '../../components/path-field.js';
import {useRoom} from '../../components/use-room.js';
import {usePaste} from '../../components/use-terminal.js';
import {Page} from '../../shell/page.js';
import {useJob} from '../../shell/use-job.js';

type Props = {readonly onOpen: (design: Design) => void; readonly onBack: () => void};

const widest = 76;
const pasted = 'The pasted text';

/** A puzzle is solved in the worker, and opens with its solution as the ships. Of many, it is the first. */
export function OpenDesignScreen({onOpen, onBack}: Props): ReactElement {
	const width = Math.min(useRoom().width, widest);
	const field = usePathField();
	const [puzzle, setPuzzle] = useState<Puzzle>();
	const solved = useJob('solve', puzzle).result;
	const finish = useEffectEvent(() => {
		if (!puzzle || !solved) return;
		if ('solution' in solved) {
			const given = puzzle
				.givenStates()
				.flatMap((state, index) => (state === 'unknown' ? [] : squareAt(index, puzzle)));
			onOpen(designOf({size: puzzle, layout: solved.solution, given, pinned: []}));
		} else field.refuse('No solution was found for that puzzle, so it has no ships to show.');
	});
	useEffect(() => finish(), [solved]);

	/** Opens a text that has all its counts as a puzzle, and any other as a layout. */
	function open(
		[first]: LoadedPuzzles,
		drawing: Result<DrawingWithGivens, string>,
		isText: boolean,
	): void {
		setPuzzle(first.ok ? first.value.puzzle : undefined);
		if (first.ok) return;
		if (drawing.ok) onOpen(designOf(drawing.value));
		else field.refuse(isText ? drawing.fault : first.fault);
	}

	/** Opens what was typed: a file, or else an ID or an address. */
	function submit(): void {
		const {path} = field;
		if (path !== '') open(loadPuzzles(path), loadLayout(path), fs.existsSync(path));
	}

	usePaste(text => {
		// One line goes into the field.
		if (!text.trim().includes('\n')) return false;
		open(loadPuzzleText(text, pasted), loadLayoutText(text, pasted), true);
		return true;
	});
	return (
		<Page
			title="Open a design"
			isTyping
			onBack={onBack}
			actions={[{keys: ['enter'], name: 'open', run: submit}, field.completion]}
		>
			<Box width={width} marginBottom={1}>
				<Text>Type a file's path, an ID or an address, or paste a layout or a puzzle:</Text>
			</Box>
			<PathField field={field} width={width} height={7} />
		</Page>
	);
}
