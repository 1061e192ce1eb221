// What the game has to say about a position: words, each with the squares that they are about.
import type {Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {Marking} from '../../solitaire/attempt.js';
import type {Hint} from '../../solitaire/hint.js';
import type {Case, Mark, Step} from '../../solitaire/step.js';

/** A few sentences, and what the grid shows while they are read. */
export type Paragraph = {
	readonly text: string;
	/** The squares to look at. */
	readonly lit?: readonly Square[];
	/** The squares that the words decide. */
	readonly decided?: readonly Square[];
	readonly wrong?: readonly Square[];
	/** Marks that hold only within a supposition. */
	readonly supposed?: readonly Mark[];
};

export type Message = {
	readonly heading?: string;
	readonly paragraphs: readonly Paragraph[];
	/** What the hint key does next, in a word or two, and the move and the message that it leads to. */
	readonly next?: {
		readonly name: string;
		readonly move: readonly Marking[];
		readonly message: Message;
	};
};

/** A message that is only words. */
export function plainMessage(text: string): Message {
	return {paragraphs: [{text}]};
}

/** Where some marks are. */
function squaresOf(marks: readonly Marking[]): Square[] {
	return marks.map(({square}) => square);
}

/** A supposition link by link, with all that has been supposed so far. */
function caseParagraphs(
	{suppose, marks, steps, conflict}: Case,
	outer: readonly Mark[],
): Paragraph[] {
	let supposed = [...outer, ...marks];
	const paragraphs: Paragraph[] = [{text: suppose, decided: squaresOf(marks), supposed}];
	for (const step of steps) {
		const isNested = step.cases.length > 0;
		if (isNested) paragraphs.push(...reasonParagraphs(step, supposed));
		supposed = [...supposed, ...step.marks];
		const text = isNested
			? `That settles the inner question. Back to the outer one: ${suppose}`
			: step.text;
		paragraphs.push({text, lit: step.basis, decided: squaresOf(step.marks), supposed});
	}
	const text = conflict === undefined ? 'This stays possible.' : `Contradiction. ${conflict}`;
	return [...paragraphs, {text, supposed}];
}

/** A step's reason, and then each of its suppositions. */
function reasonParagraphs(
	{text, basis, marks, cases}: Step,
	supposed: readonly Mark[],
): Paragraph[] {
	return [
		{text, lit: basis, decided: squaresOf(marks), supposed},
		...cases.flatMap(each => caseParagraphs(each, supposed)),
	];
}

/** Where to look, then the reason, then the move. */
function stepMessage(step: Step): Message {
	const amounts = (['ship', 'water'] as const).flatMap(kind => {
		const count = step.marks.filter(({state}) => state === kind).length;
		return count === 0 ? [] : `${plural(count, 'square')} as ${kind}`;
	});
	const moved: Message = {
		heading: 'Hint: the move',
		paragraphs: [{text: `Marked ${amounts.join(' and ')}.`, decided: squaresOf(step.marks)}],
	};
	const reason: Message = {
		heading: 'Hint: why',
		paragraphs: reasonParagraphs(step, []),
		next: {name: 'mark it', move: step.marks, message: moved},
	};
	return {
		heading: 'Hint: where to look',
		paragraphs: [{text: step.look, lit: step.basis}],
		next: {name: 'why', move: [], message: reason},
	};
}

/** Shows wrong marks, and offers to clear them. */
function mistakeMessage(text: string, wrong: readonly Square[]): Message {
	const cleared = {
		paragraphs: [{text: `Cleared ${plural(wrong.length, 'wrong mark')}.`, lit: wrong}],
	};
	const move = wrong.map(square => ({square, state: 'unknown'}) as const);
	return {
		heading: 'Mistake',
		paragraphs: [{text, wrong}],
		next: {name: 'clear', move, message: cleared},
	};
}

/** The first stage of a hint. */
export function hintMessage(hint: Hint): Message {
	switch (hint.kind) {
		case 'step':
			return stepMessage(hint.step);
		case 'mistake':
			return mistakeMessage(hint.text, hint.squares);
		case 'finished':
			return plainMessage('Nothing is left to find.');
		case 'no-step':
			return plainMessage(hint.text);
	}
}

/** The result of a check for mistakes. */
export function checkMessage(wrong: readonly Square[] | undefined): Message {
	if (!wrong) return plainMessage('Your marks cannot be checked, since no solution was found.');
	if (wrong.length === 0) return plainMessage('No mistakes so far.');
	return mistakeMessage(
		`${plural(wrong.length, 'mark')} ${wrong.length === 1 ? 'is' : 'are'} wrong.`,
		wrong,
	);
}
