// The choices for a booklet, shared by the command and the screen.
import type {Size} from '../common/square.js';

/** Width and height in points, which are 1/72 inch. */
export const paperSizes = {a4: [595.28, 841.89], letter: [612, 792]} as const;
export type Paper = keyof typeof paperSizes;

/** For each number of puzzles on a page, the rows and columns in which they stand. */
export const pageGrids = {
	'1': {rows: 1, columns: 1},
	'2': {rows: 2, columns: 1},
	'4': {rows: 2, columns: 2},
	'6': {rows: 3, columns: 2},
} as const satisfies Record<string, Size>;
export type PerPage = keyof typeof pageGrids;

export type BookletOptions = {
	readonly title: string;
	readonly paper: Paper;
	/** Without it, the size of the largest grid decides. */
	readonly perPage: PerPage | undefined;
	readonly hasAnswers: boolean;
};

export const defaultTitle = 'Battleship Solitaire';
export const longestTitle = 200;
export const mostPrintedPuzzles = 1000;

/** The most puzzles on a page that leave squares large enough to write in. */
export function defaultPerPage(largestSide: number): PerPage {
	if (largestSide <= 7) return '6';
	if (largestSide <= 12) return '4';
	return largestSide <= 15 ? '2' : '1';
}
