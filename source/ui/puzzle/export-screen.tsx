// The screen that asks where to save a puzzle that was typed in.
import {Box, Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {printable} from '../../common/text.js';
import type {Puzzle} from '../../solitaire/puzzle.js';
import {exportPuzzle} from '../../storage/puzzle-export.js';
import {Lines, wrap} from '../components/lines.js';
import {PathField, usePathField} from '../components/path-field.js';
import {useRoom} from '../components/use-room.js';
import {Page} from '../shell/page.js';

type Props = {
	readonly puzzle: Puzzle;
	/** Called with a sentence on where the puzzle was saved, or with nothing if the player went back. */
	readonly onDone: (notice?: string) => void;
};

const widest = 76;
const fieldHeight = 7;

/** Asks for a path, and for confirmation before it replaces a file. */
export function ExportScreen({puzzle, onDone}: Props): ReactElement {
	const width = Math.min(useRoom().width, widest);
	const field = usePathField();
	const [isAsking, setAsking] = useState(false);

	/** Tries to write the file. */
	function write(mayReplace: boolean): void {
		if (field.path === '') return;
		const outcome = exportPuzzle(puzzle, field.path, mayReplace);
		setAsking(outcome.ok && outcome.value === 'exists');
		if (!outcome.ok) field.refuse(outcome.fault);
		else if (outcome.value === 'written') onDone(`Saved as ${printable(field.path)}.`);
	}

	const question = {
		text: 'That file exists. Replace it?',
		answer: (isYes: boolean) => (isYes ? write(true) : setAsking(false)),
	};
	return (
		<Page
			title="Save the puzzle"
			isTyping
			onBack={() => onDone()}
			actions={[{keys: ['enter'], name: 'save', run: () => write(false)}, field.completion]}
			question={isAsking ? question : undefined}
		>
			<Box width={width} marginBottom={1}>
				<Text>Type a path, such as puzzle.txt:</Text>
			</Box>
			{isAsking ? (
				<Lines lines={wrap(`  ${field.text}`, width)} width={width} height={fieldHeight} />
			) : (
				<PathField field={field} width={width} height={fieldHeight} />
			)}
		</Page>
	);
}
