// Messages about a position: text, with the squares that the grid highlights while it is read.
import type {Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {Marking} from './attempt.js';
import {squaresName} from '../deductions/words.js';
import type {Mistakes} from './mistakes.js';
import type {Layout} from '../puzzle.js';
import type {Mark} from '../step.js';

/** What the grid shows on top of the player's marks. */
export type Highlights = {
	/** Obvious marks that a hint relies on, and that the player has not made. */
	readonly obvious?: readonly Mark[];
	/** Marks that are true only within a supposition or an arrangement. */
	readonly supposed?: readonly Mark[];
	/** The squares to look at. */
	readonly basis?: readonly Square[];
	/** The marks that a reason decides. */
	readonly decided?: readonly Mark[];
	/** The squares where a supposition breaks a rule. */
	readonly clash?: readonly Square[];
	readonly wrong?: readonly Square[];
	/** The run that is being selected. */
	readonly run?: readonly Square[];
};

/** A few sentences, and what the grid shows while they are read. */
export type Paragraph = Highlights & {
	readonly text: string;
	/** For line mode, in place of a text that names a key or relies on what the grid shows. */
	readonly spoken?: string;
	/** What is supposed while it is read, outermost first. The text that opens one starts with it. */
	readonly suppositions?: readonly string[];
	/** Further advice, shown only where there is room. */
	readonly tip?: string;
};

export type Message = {
	readonly heading?: string;
	readonly paragraphs: readonly Paragraph[];
	/** What the hint key does next: its name in a word or two, its move, and the message after it. */
	readonly next?: {
		readonly name: string;
		readonly move: readonly Marking[];
		readonly message: Message;
		/** Whether the key leads there even after this message is closed, until a mark changes. */
		readonly isKept?: boolean;
	};
	/** Offers to undo moves until the marks agree with this solution. */
	readonly undoTo?: Layout;
	/** Offers this mark, the opposite of what a rejected trial supposed. */
	readonly opposite?: Mark;
};

/** Up to this many wrong marks are named one by one. */
const mostNamed = 3;

/** A message that is only text. */
export function plainMessage(text: string): Message {
	return {paragraphs: [{text}]};
}

/** Names the wrong squares, or counts them if they are many. */
export function mistakeSentence(squares: readonly Square[], most = mostNamed): string {
	if (squares.length > most) return `${squares.length} of your marks are wrong.`;
	const names = squaresName(squares);
	return squares.length === 1
		? `Your mark at ${names} is wrong.`
		: `Your marks at ${names} are wrong.`;
}

/** Shows the wrong marks, and offers to clear them or to go back to before them. */
export function mistakeMessage({squares, solution}: Mistakes): Message {
	const isOne = squares.length === 1;
	const offer = `Press g to go back to just before ${isOne ? 'it' : 'the first'}, or h to clear ${isOne ? 'it' : 'them'}.`;
	const cleared = {text: `Cleared ${plural(squares.length, 'wrong mark')}.`, basis: squares};
	const move = squares.map(square => ({square, state: 'unknown'}) as const);
	const spoken = mistakeSentence(squares, Infinity);
	return {
		heading: 'Mistake',
		paragraphs: [{text: `${mistakeSentence(squares)} ${offer}`, spoken, wrong: squares}],
		next: {name: 'clear', move, message: {paragraphs: [cleared]}},
		undoTo: solution,
	};
}

/** The result of a check for mistakes. */
export function checkMessage(mistakes: Mistakes | undefined): Message {
	if (!mistakes) return plainMessage('Your marks cannot be checked, since no solution was found.');
	return mistakes.squares.length === 0
		? plainMessage('No mistakes so far.')
		: mistakeMessage(mistakes);
}
