// What the game has to say about a position: words, each with the squares that they are about.
import type {Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {Marking} from '../../solitaire/attempt.js';
import type {Hint} from '../../solitaire/hint.js';
import type {Case, Mark, Step} from '../../solitaire/step.js';

/** A few sentences, and what the grid shows while they are read. */
export type Slide = {
	readonly text: string;
	/** The squares to look at. */
	readonly lit?: readonly Square[];
	/** The squares that the words decide. */
	readonly decided?: readonly Square[];
	readonly wrong?: readonly Square[];
	/** Marks that hold only within a supposition. */
	readonly supposed?: readonly Mark[];
};

export type Note = {
	readonly heading?: string;
	readonly slides: readonly Slide[];
	/** What the hint key does next, in a word or two, and the move and the note that it leads to. */
	readonly next?: {readonly name: string; readonly move: readonly Marking[]; readonly note: Note};
};

/** A note that is only words. */
export function remark(text: string): Note {
	return {slides: [{text}]};
}

/** Where some marks are. */
function squaresOf(marks: readonly Marking[]): Square[] {
	return marks.map(({square}) => square);
}

/** A supposition link by link, with all that has been supposed so far. */
function caseSlides({suppose, marks, steps, conflict}: Case, outer: readonly Mark[]): Slide[] {
	let supposed = [...outer, ...marks];
	const slides: Slide[] = [{text: suppose, decided: squaresOf(marks), supposed}];
	for (const step of steps) {
		const isNested = step.cases.length > 0;
		if (isNested) slides.push(...reasonSlides(step, supposed));
		supposed = [...supposed, ...step.marks];
		const text = isNested
			? `That settles the inner question. Back to the outer one: ${suppose}`
			: step.text;
		slides.push({text, lit: step.basis, decided: squaresOf(step.marks), supposed});
	}
	const text = conflict === undefined ? 'This stays possible.' : `Contradiction. ${conflict}`;
	return [...slides, {text, supposed}];
}

/** A step's reason, and then each of its suppositions. */
function reasonSlides({text, basis, marks, cases}: Step, supposed: readonly Mark[]): Slide[] {
	return [
		{text, lit: basis, decided: squaresOf(marks), supposed},
		...cases.flatMap(each => caseSlides(each, supposed)),
	];
}

/** Where to look, then the reason, then the move. */
function stepNote(step: Step): Note {
	const amounts = (['ship', 'water'] as const).flatMap(kind => {
		const count = step.marks.filter(({state}) => state === kind).length;
		return count === 0 ? [] : `${plural(count, 'square')} as ${kind}`;
	});
	const moved: Note = {
		heading: 'Hint: the move',
		slides: [{text: `Marked ${amounts.join(' and ')}.`, decided: squaresOf(step.marks)}],
	};
	const reason: Note = {
		heading: 'Hint: why',
		slides: reasonSlides(step, []),
		next: {name: 'mark it', move: step.marks, note: moved},
	};
	return {
		heading: 'Hint: where to look',
		slides: [{text: step.look, lit: step.basis}],
		next: {name: 'why', move: [], note: reason},
	};
}

/** Shows wrong marks, and offers to clear them. */
function mistakeNote(text: string, wrong: readonly Square[]): Note {
	const cleared = {slides: [{text: `Cleared ${plural(wrong.length, 'wrong mark')}.`, lit: wrong}]};
	const move = wrong.map(square => ({square, state: 'unknown'}) as const);
	return {heading: 'Mistake', slides: [{text, wrong}], next: {name: 'clear', move, note: cleared}};
}

/** The first stage of a hint. */
export function hintNote(advice: Hint): Note {
	switch (advice.kind) {
		case 'step':
			return stepNote(advice.step);
		case 'mistake':
			return mistakeNote(advice.text, advice.squares);
		case 'finished':
			return remark('Nothing is left to find.');
		case 'no-step':
			return remark(advice.text);
	}
}

/** The result of a check for mistakes. */
export function checkNote(wrong: readonly Square[] | undefined): Note {
	if (!wrong) return remark('Your marks cannot be checked, since no solution was found.');
	if (wrong.length === 0) return remark('No mistakes so far.');
	return mistakeNote(
		`${plural(wrong.length, 'mark')} ${wrong.length === 1 ? 'is' : 'are'} wrong.`,
		wrong,
	);
}
