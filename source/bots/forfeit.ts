// Words a bot's forfeit for its author.
import {printable} from '../common/text.js';
import {longestLineBytes, type NoAnswer} from './bot-process.js';
import type {Exit} from './process-group.js';
import type {Forfeit} from '../match/contestant.js';

/** What is known about a question that went wrong. */
export type Exchange = {
	readonly question: string;
	/** Empty if nothing came. */
	readonly answer: string;
	readonly reason: string;
	readonly advice?: string;
};

const longestAnswerShown = 200;

const flushAdvice =
	'If it did answer, it must end the line and flush its output: print(..., flush=True) in Python, fflush(stdout) in C.';

const printingAdvice =
	'Every line on standard output is taken as an answer. Print anything else to standard error.';

const afterOverAdvice =
	'This was the first question after "over". A bot must answer nothing to that line, and keep running for the next game.';

/** The exchange in which an answer was refused. No answer has a word of three letters, so such a line is a stray print. */
export function refused(question: string, answer: string, reason: string): Exchange {
	return {question, answer, reason, ...(/\p{L}{3}/u.test(answer) && {advice: printingAdvice})};
}

/** The exchange, for the first question of a bot's next game. The fault may lie in how it handled the last one's end. */
export function afterOver(exchange: Exchange): Exchange {
	return {...exchange, advice: exchange.advice ?? afterOverAdvice};
}

/** How a process ended, as the rest of a sentence that starts with "It". */
function describeExit({status, cause}: Exit): string {
	return status === null
		? `was ended by ${printable(cause ?? '')}`
		: `exited with status ${status}`;
}

/** The exchange in which a question got no usable line within `milliseconds`. */
export function unanswered(question: string, fault: NoAnswer, milliseconds: number): Exchange {
	switch (fault.kind) {
		case 'exited':
			return {question, answer: '', reason: `It ${describeExit(fault)}.`};
		case 'too-long': {
			const reason = `It wrote a line of over ${longestLineBytes / 1024} KB.`;
			return {question, answer: fault.partial, reason};
		}
		case 'late': {
			const reason = `It did not answer within ${milliseconds / 1000} s.`;
			return {question, answer: fault.partial, reason, advice: flushAdvice};
		}
	}
}

/** The forfeit for an exchange, with the last lines of the bot's standard error. */
export function forfeitOf(
	{question, answer, reason, advice}: Exchange,
	errorLines: readonly string[],
): Forfeit {
	const shown =
		printable(answer.slice(0, longestAnswerShown)) +
		(answer.length > longestAnswerShown ? '...' : '');
	return {
		reason,
		details: [
			`Asked:    ${question}`,
			`Answered: ${shown || '(nothing)'}`,
			...(errorLines.length > 0 ? ['The end of its standard error:'] : []),
			...errorLines.map(line => `  ${line}`),
			...(advice === undefined ? [] : [advice]),
		],
	};
}
