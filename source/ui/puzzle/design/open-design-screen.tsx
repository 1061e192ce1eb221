// Asks for a layout or a puzzle, to go on designing it.
import fs from 'node:fs';
import {Box, Text} from 'ink';
import {useEffect, useEffectEvent, useState, type ReactElement} from 'react';
import {squareAt} from '../../../common/square.js';
import {designOf, type Design} from '../../../solitaire/play/design.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import {loadLayout, loadPuzzles} from '../../../storage/user-files/puzzle-file.js';
import {PathField, usePathField} from '../../components/path-field.js';
import {useRoom} from '../../components/use-room.js';
import {Page} from '../../shell/page.js';
import {useJob} from '../../shell/use-job.js';

type Props = {readonly onOpen: (design: Design) => void; readonly onBack: () => void};

const widest = 76;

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
			onOpen(designOf({size: puzzle, layout: solved.solution}, given));
		} else field.refuse('No solution was found for that puzzle, so it has no ships to show.');
	});
	useEffect(() => finish(), [solved]);

	/** Opens what was typed. A file that has all its counts is read as a puzzle. */
	function submit(): void {
		if (field.path === '') return;
		const drawing = loadLayout(field.path);
		const [first] = loadPuzzles(field.path);
		setPuzzle(first.ok ? first.value.puzzle : undefined);
		if (first.ok) return;
		if (drawing.ok) onOpen(designOf(drawing.value));
		else field.refuse(fs.existsSync(field.path) ? drawing.fault : first.fault);
	}

	return (
		<Page
			title="Open a design"
			isTyping
			onBack={onBack}
			actions={[{keys: ['enter'], name: 'open', run: submit}, field.completion]}
		>
			<Box width={width} marginBottom={1}>
				<Text>Type the path of a layout or a puzzle, or an ID or a puzz.link address:</Text>
			</Box>
			<PathField field={field} width={width} height={7} />
		</Page>
	);
}
