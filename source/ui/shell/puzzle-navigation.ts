// The puzzle's screens, and the data that each is opened with.
import type {Design} from '../../solitaire/play/design.js';
import type {Draft} from '../../solitaire/play/draft.js';
import type {GenerateOptions} from '../../solitaire/generator/generate.js';
import type {Rule} from '../../solitaire/techniques.js';
import type {LoadedPuzzles} from '../../storage/user-files/puzzle-file.js';
import type {SaveFile} from '../../storage/saves/save-file.js';
import type {SavedPuzzle} from '../../solitaire/play/open-puzzle.js';

export type PuzzleScreen = {readonly name: 'puzzle'} & (
	| {readonly at: 'menu' | 'days' | 'new' | 'open' | 'lesson' | 'print'}
	| {readonly at: 'techniques'; readonly rule?: Rule}
	| {readonly at: 'practice'; readonly rule: Rule}
	| {readonly at: 'generating'; readonly options: GenerateOptions; readonly day?: string}
	| {readonly at: 'list'; readonly puzzles: LoadedPuzzles; readonly selected: number}
	| {readonly at: 'editor'; readonly draft: Draft}
	| {
			readonly at: 'design';
			readonly history?: readonly Design[];
			readonly kept?: Design | undefined;
	  }
	| {readonly at: 'play'; readonly save: SavedPuzzle; readonly file: SaveFile}
);

/** The props of the component that draws one of them. */
export type PuzzleProps<At extends PuzzleScreen['at']> = Omit<
	Extract<PuzzleScreen, {at: At}>,
	'name' | 'at'
>;
