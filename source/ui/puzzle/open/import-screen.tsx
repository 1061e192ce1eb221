// Opens a puzzle from a typed path, ID or address, or from pasted text.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {LoadedPuzzles} from '../../../storage/user-files/puzzle-file.js';
import {PathField} from '../../components/path-field.js';
import {useRoom} from '../../components/use-room.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import {useServices} from '../../shell/services.js';
import {openedPuzzles} from './start-puzzle.js';
import {puzzlePrompt, usePuzzleField} from './use-puzzle-field.js';

const widest = 76;

/** A bad file's error is shown in place. */
export function ImportScreen(): ReactElement {
	const {saves} = useServices();
	const go = useNavigation();
	const width = Math.min(useRoom().width, widest);

	/** Opens the puzzles, or returns why they cannot be opened. */
	function open(puzzles: LoadedPuzzles): string | undefined {
		const opened = openedPuzzles(saves, puzzles);
		if (!opened.ok) return opened.fault;
		go({kind: 'replace', screen: opened.value});
		return undefined;
	}

	const {field, submit} = usePuzzleField(open);
	return (
		<Page
			title="Open a puzzle"
			isTyping
			actions={[{keys: ['enter'], name: 'open', run: submit}, field.completion]}
		>
			<Box width={width} marginBottom={1}>
				<Text>{puzzlePrompt}</Text>
			</Box>
			<PathField field={field} width={width} height={7} />
		</Page>
	);
}
