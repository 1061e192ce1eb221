// Turns a hint into its three messages: where to look, why, and the move.
import {plural} from '../../common/text.js';
import type {Hint} from './hint.js';
import {shipsName} from '../deductions/words.js';
import type {Case, Mark, Step, Way} from '../step.js';
import {techniques, type Rule} from '../techniques.js';
import {mistakeMessage, plainMessage, type Message, type Paragraph} from './message.js';

/** The marks and the sentences of the suppositions that a paragraph is inside. */
type Context = {readonly supposed: readonly Mark[]; readonly suppositions: readonly string[]};

/** The techniques whose ways fill lines. The ways of any other place whole ships. */
const lineRules: readonly Rule[] = ['line-ways', 'two-lines'];

/** `Way 2 of 3: `, or nothing if there is only one. */
function numbering(noun: string, index: number, total: number): string {
	return total === 1 ? '' : `${noun} ${index + 1} of ${total}: `;
}

/** The context with one more supposition. */
function inside(outer: Context, sentence: string, marks: readonly Mark[]): Context {
	return {supposed: [...outer.supposed, ...marks], suppositions: [...outer.suppositions, sentence]};
}

/** `Suppose a cruiser lies at row 3, columns 1 to 3.` */
function waySentence(rule: Rule, {text, ships}: Way): string {
	const place = text[0].toLowerCase() + text.slice(1);
	if (lineRules.includes(rule)) return `Suppose the hidden ship squares are at ${place}`;
	// Ships never touch, so each has one square with no neighbour above it or at its left.
	const count = ships.filter(
		({row, column}) =>
			!ships.some(
				other =>
					other.row <= row &&
					other.column <= column &&
					row - other.row + column - other.column === 1,
			),
	).length;
	return `Suppose ${shipsName(count, ships.length / count)} ${count === 1 ? 'lies' : 'lie'} at ${place}`;
}

/** The ways that get a paragraph each. A lone way supposes nothing: it is what the step decides. */
function shownWays({ways}: Step): readonly Way[] {
	return ways.length > 1 ? ways : [];
}

/** One case, link by link, inside the `outer` ones. A case with no steps is one paragraph. */
function caseParagraphs(label: string, each: Case, outer: Context): Paragraph[] {
	const {suppose, marks, steps, conflict, clash} = each;
	const opening = label + suppose;
	const outcome = conflict === undefined ? 'This stays possible.' : `Contradiction. ${conflict}`;
	let context = inside(outer, opening, marks);
	if (steps.length === 0) return [{text: `${opening} ${outcome}`, clash, ...context}];
	const paragraphs: Paragraph[] = [{text: opening, ...context}];
	for (const step of steps) {
		const hasDetail = shownWays(step).length + step.cases.length > 0;
		if (hasDetail) paragraphs.push(...reasonParagraphs(step, context));
		const text = hasDetail ? 'That is settled. Back to this case.' : step.text;
		paragraphs.push({text, basis: step.basis, decided: step.marks, ...context});
		context = {...context, supposed: [...context.supposed, ...step.marks]};
	}
	return [...paragraphs, {text: outcome, clash, ...context}];
}

/** A step's reason, and then each of its cases and ways drawn on the grid. */
export function reasonParagraphs(
	step: Step,
	outer: Context = {supposed: [], suppositions: []},
): Paragraph[] {
	const {rule, text, basis, marks: decided, cases} = step;
	const ways = shownWays(step);
	return [
		{text, basis, decided, ...outer},
		...cases.flatMap((each, index) =>
			caseParagraphs(numbering('Case', index, cases.length), each, outer),
		),
		...ways.map((way, index) => {
			const opening = numbering('Way', index, ways.length) + waySentence(rule, way);
			return {text: opening, basis: way.ships, decided, ...inside(outer, opening, way.marks)};
		}),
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

/**
 * The first message of a step, which leads to its reason and its move. The `obvious` marks are made with
 * that move. A step that only rules out a place has none, and leads to the `following` step.
 */
function stepMessage(step: Step, obvious: readonly Mark[], following?: Message): Message {
	const {name, summary, isBookkeeping} = techniques[step.rule];
	const heading = `Hint: ${name}`;
	const hasObvious = obvious.length > 0;
	const moved: Paragraph = {
		text: `${markedSentence(step.marks)}${hasObvious ? ' The obvious squares are marked too.' : ''}`,
		decided: step.marks,
		...(isBookkeeping && {tip: 'Press a to fill all the obvious water at once.'}),
	};
	const reason: Message = {
		heading,
		paragraphs: reasonParagraphs(step).map(paragraph => ({...paragraph, obvious})),
		next: following
			? {name: 'next hint', move: [], message: following, isKept: true}
			: {
					name: 'mark it',
					move: [...obvious, ...step.marks],
					message: {heading, paragraphs: [moved]},
				},
	};
	const text = `${hasObvious ? 'The obvious marks are dimmed. ' : ''}${step.look}`;
	return {
		heading,
		paragraphs: [{text, spoken: step.look, tip: summary, basis: step.basis, obvious}],
		next: {name: 'why', move: [], message: reason},
	};
}

/** The first message of a hint. */
export function hintMessage(hint: Hint): Message {
	switch (hint.kind) {
		case 'step':
			return hint.rulingOut.reduceRight(
				(following, step) => stepMessage(step, hint.obvious, following),
				stepMessage(hint.step, hint.obvious),
			);
		case 'mistake':
			return mistakeMessage(hint);
		case 'finished':
			return plainMessage('Nothing is left to find.');
		case 'no-step':
			return plainMessage(hint.text);
	}
}
