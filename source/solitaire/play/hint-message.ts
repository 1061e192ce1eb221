// Turns a hint into its three messages: where to look, why, and the move.
import type {Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {Hint} from './hint.js';
import type {Case, Mark, Step} from '../step.js';
import {techniques} from '../techniques.js';
import {mistakeMessage, plainMessage, type Message, type Paragraph} from './message.js';

/** The squares of some marks. */
export function squaresOf(marks: readonly Mark[]): Square[] {
	return marks.map(({square}) => square);
}

/** `Way 2 of 3: `, or nothing if there is only one. */
function numbering(noun: string, index: number, total: number): string {
	return total === 1 ? '' : `${noun} ${index + 1} of ${total}: `;
}

/** One case, link by link, on top of what the `outer` cases suppose. A case with no steps is one paragraph. */
function caseParagraphs(label: string, each: Case, outer: readonly Mark[]): Paragraph[] {
	const {suppose, marks, steps, conflict, clash} = each;
	const outcome = conflict === undefined ? 'This stays possible.' : `Contradiction. ${conflict}`;
	let supposed = [...outer, ...marks];
	if (steps.length === 0) return [{text: `${label}${suppose} ${outcome}`, clash, supposed}];
	const paragraphs: Paragraph[] = [{text: label + suppose, decided: squaresOf(marks), supposed}];
	for (const step of steps) {
		const hasDetail = step.ways.length + step.cases.length > 0;
		if (hasDetail) paragraphs.push(...reasonParagraphs(step, supposed));
		supposed = [...supposed, ...step.marks];
		const text = hasDetail ? `That is settled. Back to this case: ${suppose}` : step.text;
		paragraphs.push({text, basis: step.basis, decided: squaresOf(step.marks), supposed});
	}
	return [...paragraphs, {text: outcome, clash, supposed}];
}

/** A step's reason, and then each of its cases and ways drawn on the grid. */
export function reasonParagraphs(step: Step, supposed: readonly Mark[] = []): Paragraph[] {
	const {text, basis, marks, ways, cases} = step;
	const decided = squaresOf(marks);
	return [
		{text, basis, decided, supposed},
		...cases.flatMap((each, index) =>
			caseParagraphs(numbering('Case', index, cases.length), each, supposed),
		),
		...ways.map((way, index) => ({
			text: numbering('Way', index, ways.length) + way.text,
			basis: way.ships,
			decided,
			supposed: [...supposed, ...way.marks],
		})),
	];
}

/** `Marked 2 squares as ship and 1 square as water.` */
function markedSentence(marks: readonly Mark[]): string {
	const amounts = (['ship', 'water'] as const).flatMap(kind => {
		const count = marks.filter(({state}) => state === kind).length;
		return count === 0 ? [] : `${plural(count, 'square')} as ${kind}`;
	});
	return `Marked ${amounts.join(' and ')}.`;
}

/** The first message of a step, which leads to the other two. The `pencilled` marks are made with its move. */
function stepMessage(step: Step, pencilled: readonly Mark[]): Message {
	const {name, summary, isBookkeeping} = techniques[step.rule];
	const heading = `Hint: ${name}`;
	const hasPencilled = pencilled.length > 0;
	const moved: Paragraph = {
		text: `${markedSentence(step.marks)}${hasPencilled ? ' The pencilled squares are marked too.' : ''}`,
		decided: squaresOf(step.marks),
		...(isBookkeeping && {tip: 'Press a to fill all the obvious water at once.'}),
	};
	const reason: Message = {
		heading,
		paragraphs: reasonParagraphs(step).map(paragraph => ({...paragraph, pencilled})),
		next: {
			name: 'mark it',
			move: [...pencilled, ...step.marks],
			message: {heading, paragraphs: [moved]},
		},
	};
	const text = `${hasPencilled ? 'The obvious squares are pencilled in. ' : ''}${step.look}`;
	return {
		heading,
		paragraphs: [{text, tip: summary, basis: step.basis, pencilled}],
		next: {name: 'why', move: [], message: reason},
	};
}

/** The first message of a hint. */
export function hintMessage(hint: Hint): Message {
	switch (hint.kind) {
		case 'step':
			return stepMessage(hint.step, hint.obvious);
		case 'mistake':
			return mistakeMessage(hint);
		case 'finished':
			return plainMessage('Nothing is left to find.');
		case 'no-step':
			return plainMessage(hint.text);
	}
}
