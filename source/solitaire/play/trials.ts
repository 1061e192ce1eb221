// Starts, keeps and rejects a player's trials, and puts them into words.
import {indexOf} from '../../common/square.js';
import {shipAt, waterAt} from '../deductions/change.js';
import {changesClause} from '../deductions/words.js';
import {cellOf} from '../grid.js';
import type {Mark} from '../step.js';
import {deepestTrial, type Attempt, type Trial} from './attempt.js';
import {plainMessage, type Message} from './message.js';

/** The attempt after a command, which is the same one if the command was refused, and what to say. */
export type Outcome = {readonly attempt: Attempt; readonly message: Message};

const noTrial: Message = {
	paragraphs: [{text: 'No trial is open. Press p to start one.', spoken: 'No trial is open.'}],
};

/** What a trial supposes: the marks that now stand on the squares of its first move. */
export function supposedBy({before, supposed}: Trial, attempt: Attempt): Mark[] {
	return supposed.flatMap(square => {
		const state = attempt.stateAt(square);
		const isNew = state !== before[indexOf(square, attempt.puzzle)];
		return isNew && state !== 'unknown' ? {square, state} : [];
	});
}

/** `row 3, column 4 is water` */
export function marksClause(marks: readonly Mark[]): string {
	return changesClause(
		marks.map(({square, state}) =>
			(state === 'ship' ? shipAt : waterAt)(cellOf(square.row, square.column)),
		),
	);
}

/** What each open trial supposes, outermost first. */
export function trialSentences(attempt: Attempt): string[] {
	return attempt.trials.map((trial, index) => {
		const marks = supposedBy(trial, attempt);
		const supposition =
			marks.length === 0 ? 'nothing is supposed' : `suppose ${marksClause(marks)}`;
		return `Trial ${index + 1}: ${supposition}.`;
	});
}

/** Opens a trial inside the others, unless the innermost is still empty. */
export function startTrial(before: Attempt): Outcome {
	const attempt = before.play('try');
	const depth = attempt.trials.length;
	const task = 'Mark the square that you suppose.';
	if (attempt !== before)
		return {
			attempt,
			message: {paragraphs: [{text: task, spoken: `Started trial ${depth}. ${task}`}]},
		};
	const refusal =
		depth === deepestTrial
			? `Trials nest only ${deepestTrial} deep. Keep or reject this one first.`
			: `Trial ${depth} has no mark yet. ${task}`;
	return {attempt, message: plainMessage(refusal)};
}

/** Closes the innermost trial. Its marks join the trial round it, or become ordinary. */
export function keepTrial(attempt: Attempt): Outcome {
	const depth = attempt.trials.length;
	if (depth === 0) return {attempt, message: noTrial};
	const text = `Kept trial ${depth}${depth > 1 ? `, as part of trial ${depth - 1}` : ''}.`;
	return {attempt: attempt.play('keep'), message: plainMessage(text)};
}

/** Goes back to before the innermost trial. If it supposed one square, the opposite mark is offered. */
export function rejectTrial(before: Attempt): Outcome {
	const trial = before.trials.at(-1);
	if (!trial) return {attempt: before, message: noTrial};
	const attempt = before.play('reject');
	const text = `Rejected trial ${before.trials.length}.`;
	const supposed = supposedBy(trial, before);
	if (supposed.length !== 1 || attempt.stateAt(supposed[0].square) !== 'unknown') {
		return {attempt, message: plainMessage(text)};
	}
	const [{square, state}] = supposed;
	const opposite: Mark = {square, state: state === 'ship' ? 'water' : 'ship'};
	const spoken = `${text} If it broke a rule, ${marksClause([opposite])}.`;
	const offer = {text: `${spoken} Press o to mark that.`, spoken, decided: [opposite]};
	return {attempt, message: {paragraphs: [offer], opposite}};
}
