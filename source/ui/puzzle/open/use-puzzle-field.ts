// A field that loads puzzles: from a path, an ID or an address, or from a paste of several lines.
import {
	loadPuzzles,
	loadPuzzleText,
	type LoadedPuzzles,
} from '../../../storage/user-files/puzzle-file.js';
import {longestPath, usePathField, type PathState} from '../../components/path-field.js';
import {usePaste} from '../../components/use-terminal.js';

export const puzzlePrompt =
	"Type a file's path, an ID or a puzz.link address, or paste a whole puzzle:";

/** The field's state, and the function for Enter. `take` uses the puzzles, or returns a sentence to show. */
export function usePuzzleField(take: (puzzles: LoadedPuzzles) => string | undefined): {
	field: PathState;
	submit: () => void;
} {
	const field = usePathField();

	/** Hands the puzzles on, and shows a refusal under the field. */
	function offer(puzzles: LoadedPuzzles): void {
		const refusal = take(puzzles);
		if (refusal !== undefined) field.refuse(refusal);
	}

	usePaste(text => {
		// One line may be part of a path, so it goes into the field if it fits.
		if (!text.trim().includes('\n') && text.length <= longestPath) return false;
		offer(loadPuzzleText(text, 'The pasted text'));
		return true;
	});
	return {
		field,
		submit() {
			if (field.path !== '') offer(loadPuzzles(field.path));
		},
	};
}
