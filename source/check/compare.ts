// Finds the first place where a program's output leaves the script, and says why in a sentence.
import {stripVTControlCharacters} from 'node:util';
import {shellFailures, type Exit} from '../bots/process-group.js';
import {quote, splitLines} from '../common/text.js';
import {names, type CheckRule} from './cases.js';
import {runLimits, type Run} from './run-program.js';
import {stepText, type Prompt, type Script, type ScriptStep} from './script.js';

/** The parts of a step that a comparison can leave out. Each is also the rule that covers it. */
export type Part = 'results' | 'boards';

export type Mismatch = {
	readonly reason: string;
	/** How many answers had been given. */
	readonly answered: number;
	readonly expected: readonly string[];
	readonly came: readonly string[];
	/** Whether the output ended there, so that standard error is about this moment. */
	readonly isAtEnd?: boolean;
	/** The rule that tests this kind of mistake, and the kind. */
	readonly cause?:
		{readonly rule: CheckRule; readonly kind: 'valid' | 'invalid' | 'text'} | undefined;
};

type Finding = Omit<Mismatch, 'answered'>;

/** What a program printed up to a prompt, or up to the end. It has no blank lines. */
type Printed = {readonly lines: readonly string[]; readonly prompt: Prompt | undefined};

/** C writes to a pipe in blocks of this size, or of a multiple. */
const bufferBytes = 4096;

const answerNouns: Record<Prompt['kind'], string> = {
	config: 'a path',
	name: 'a name',
	orientation: 'an orientation',
	location: 'a location',
	shot: 'a shot',
	win: 'an answer',
};

/** The text without any white space. Texts are compared in this form. */
function squash(text: string | undefined): string | undefined {
	return text?.replace(/\s/g, '');
}

/** Cuts the output at each prompt of the dialogue, however it is spaced. The last piece has no prompt. */
export function splitAtPrompts(output: string, {prompts}: Script): Printed[] {
	const patterns = prompts.map(({text}) =>
		(text.match(/\S/g) ?? []).map(letter => letter.replace(/\W/, '\\$&')).join('\\s*'),
	);
	const byText = new Map(prompts.map(prompt => [squash(prompt.text), prompt]));
	const pieces = stripVTControlCharacters(output).split(new RegExp(`(${patterns.join('|')})`));
	return pieces
		.filter((_, index) => index % 2 === 0)
		.map((text, index) => ({
			lines: splitLines(text.trim()).filter(line => line.trim() !== ''),
			prompt: byText.get(squash(pieces[2 * index + 1])),
		}));
}

/** Whether a signal ended it, or on Windows an exception. */
function isKilled({status}: Exit): boolean {
	return status === null || (status > 128 && !shellFailures.includes(status));
}

/** Whether it ended in an error. A status alone is none, since C's `void main` leaves any number there. */
export function hasCrashed({ending, errors}: Run): boolean {
	if (ending.kind !== 'exited' || ending.status === 0) return false;
	return isKilled(ending) || errors.trim() !== '';
}

/** How a run ended, as a sentence. `when` is a clause such as ` after "h"`. */
function describeEnding(run: Run, when: string): string {
	const {ending, output, errors} = run;
	if (ending.kind !== 'exited') {
		return ending.kind === 'late'
			? `It was still running${when}, and was stopped at the limit of ${runLimits.seconds} seconds.`
			: `It printed without end${when}, and was stopped at the limit of ${runLimits.kilobytes} KB.`;
	}
	if (output === '' && shellFailures.includes(ending.status ?? 0))
		return 'It could not be started.';
	if (!hasCrashed(run)) return `It ended${when}, before the game was over.`;
	const how = errors.trim() === '' ? ` (${ending.cause ?? `status ${ending.status ?? ''}`})` : '';
	return `It ${output === '' ? 'stopped with an error' : 'crashed'}${how}${when}.`;
}

/** Whether it was killed with output still in C's buffer. */
function hasLostOutput({ending, output}: Run): boolean {
	const wasKilled = ending.kind === 'exited' ? isKilled(ending) : ending.kind === 'late';
	return wasKilled && output.length % bufferBytes === 0;
}

/** An answer, for a sentence. */
function describeAnswer({prompt, answer}: ScriptStep): string {
	if (prompt.kind === 'config') return "the config's path";
	return answer.text === '' ? 'an empty answer' : quote(answer.text);
}

/** The lines, and then the prompt. */
function allOf({lines, prompt}: Printed): string[] {
	return [...lines, ...(prompt ? [prompt.text] : [])];
}

/** The first index at which `came` lacks a line of `expected`, or -1. */
function firstDifference(expected: readonly string[], came: readonly string[]): number {
	return expected.findIndex((line, index) => squash(line) !== squash(came.at(index)));
}

/** Whether one of the lines announces a shot. */
function hasResult(lines: readonly string[]): boolean {
	const name = `(${names.join('|')})`;
	const announcement = new RegExp(`^${name}(missed\\.|(hit|destroyed)${name}'s.!)$`);
	return lines.some(line => announcement.test(squash(line) ?? ''));
}

/** One run, compared with its script step by step. */
class Comparison {
	readonly #steps: readonly ScriptStep[];
	readonly #run: Run;
	readonly #ignored: readonly Part[];
	readonly #printed: readonly Printed[];
	readonly #titles: ReadonlySet<string | undefined>;

	constructor(script: Script, run: Run, ignored: readonly Part[]) {
		const {steps} = script;
		this.#steps = steps;
		this.#run = run;
		this.#ignored = ignored;
		this.#titles = new Set(steps.flatMap(({boards}) => boards.map(([title]) => squash(title))));
		// A program may echo each answer, as a terminal would.
		this.#printed = splitAtPrompts(run.output, script).map(({lines, prompt}, index) => {
			const isEcho = index > 0 && squash(lines[0]) === squash(steps.at(index - 1)?.answer.text);
			return {lines: lines.slice(Number(isEcho)), prompt};
		});
	}

	/** The first mismatch, if there is one. */
	find(): Mismatch | undefined {
		for (const index of this.#steps.keys()) {
			const isRefusal = index > 0 && this.#steps[index - 1].answer.fault !== undefined;
			const finding = isRefusal ? this.#checkRefusal(index) : this.#checkStep(index);
			if (!finding) continue;
			const isLast = !this.#printed[index].prompt;
			if (isLast && hasLostOutput(this.#run)) {
				const reason = `${describeEnding(this.#run, '')} Its last output may be lost: flush after each prompt, with fflush(stdout) in C.`;
				return {...finding, reason, answered: index, isAtEnd: true, cause: undefined};
			}
			const wasStoppedHere = isLast && this.#run.ending.kind !== 'exited';
			const more = wasStoppedHere && !finding.isAtEnd ? ` ${describeEnding(this.#run, '')}` : '';
			return {...finding, reason: finding.reason + more, answered: index};
		}
		const finding = this.#checkEnd();
		return finding && {...finding, answered: this.#steps.length - 1};
	}

	/** The cause, when the answer before a step was handled wrongly. */
	#answerCause(index: number): Mismatch['cause'] {
		const {rule, fault} = this.#steps[index - 1].answer;
		return rule && {rule, kind: fault === undefined ? 'valid' : 'invalid'};
	}

	/** The finding when the output stops before `expected`. */
	#stopped(index: number, expected: readonly string[], came: readonly string[] = []): Finding {
		const when =
			index === 0 ? ' before its first prompt' : ` after ${describeAnswer(this.#steps[index - 1])}`;
		const cause = index > 0 ? this.#answerCause(index) : undefined;
		return {reason: describeEnding(this.#run, when), expected, came, isAtEnd: true, cause};
	}

	/** After a bad answer, a program may print any words of its own, and must then ask again. */
	#checkRefusal(index: number): Finding | undefined {
		const printed = this.#printed[index];
		const expected = [this.#steps[index].prompt.text];
		const hasBoard = printed.lines.some(line => this.#titles.has(squash(line)));
		if (!hasBoard && !hasResult(printed.lines)) {
			if (!printed.prompt) return this.#stopped(index, expected, printed.lines);
			if (printed.prompt.text === expected[0]) {
				return this.#isStuck(index) ? this.#stopped(index, expected, this.#from(index)) : undefined;
			}
		}
		const last = this.#steps[index - 1];
		const came = allOf(printed);
		if (last.prompt.kind === 'location' && printed.prompt?.text === last.prompt.text) {
			const reason = `It refused ${describeAnswer(last)}, but asked for the location again instead of the orientation.`;
			return {reason, expected, came, cause: {rule: 'placement', kind: 'text'}};
		}
		const reason = this.#describeBadRefusal(index, hasBoard);
		return {reason, expected, came, cause: this.#answerCause(index)};
	}

	/** What was printed in a few steps from this one. */
	#from(index: number): string[] {
		return this.#printed.slice(index, index + 4).flatMap(allOf);
	}

	/** Whether it asks the same thing for ever from here, as C's `scanf("%d")` does at a letter. */
	#isStuck(index: number): boolean {
		const asked = [this.#steps[index - 1].prompt.text, this.#steps[index].prompt.text];
		return (
			this.#run.ending.kind === 'flooded' &&
			this.#printed.slice(index).every(({prompt}) => !prompt || asked.includes(prompt.text))
		);
	}

	/** Why what followed a bad answer was no refusal. */
	#describeBadRefusal(index: number, hasBoard: boolean): string {
		const last = this.#steps[index - 1];
		const {lines, prompt} = this.#printed[index];
		const answer = describeAnswer(last);
		const hasOnlyBoards = hasBoard && !hasResult(lines);
		if (hasOnlyBoards && prompt?.text === this.#steps[index].prompt.text) {
			return `It refused ${answer}, but printed a board before it asked again.`;
		}
		if (this.#lacksOnlyRepeatedPrompts(index)) {
			return `After ${answer} it did not ask again in the words of the dialogue.`;
		}
		if (last.prompt.kind === 'shot' && hasOnlyBoards) {
			return `After ${answer} it went on to the next turn, instead of asking the same player again.`;
		}
		const though = last.answer.fault ? `, though ${last.answer.fault}` : '';
		return `It took ${answer} as ${answerNouns[last.prompt.kind]}${though}.`;
	}

	/** Whether the rest of the game has the right prompts, except for those that follow a bad answer. */
	#lacksOnlyRepeatedPrompts(index: number): boolean {
		const expected = this.#steps
			.filter((_, at) => at >= index && this.#steps[at - 1].answer.fault === undefined)
			.map(({prompt}) => prompt.text);
		const came = this.#printed.slice(index, -1).map(({prompt}) => prompt?.text);
		return expected.join() === came.join();
	}

	/** After a valid answer come the results, the boards and the prompt, and nothing else. */
	#checkStep(index: number): Finding | undefined {
		const step = this.#steps[index];
		const printed = this.#printed[index];
		const {lines, prompt} = printed;
		const expected = [...step.results, ...step.boards.flat(), step.prompt.text];
		if (!prompt && firstDifference(lines, expected) < 0) {
			return this.#stopped(index, expected.slice(lines.length, lines.length + 1));
		}
		if (this.#isAskedAgain(index) && !hasResult(lines)) {
			const last = this.#steps[index - 1];
			const before = this.#steps.at(index - 2);
			const start =
				before?.answer.fault === undefined ? 'It' : `After ${describeAnswer(before)} it also`;
			return {
				reason: `${start} refused ${describeAnswer(last)}, which is valid as ${answerNouns[last.prompt.kind]}.`,
				expected: step.results.length > 0 ? step.results : (step.boards.at(0) ?? expected),
				came: allOf(printed),
				cause: this.#answerCause(index),
			};
		}
		const boardsAt = lines.findIndex(line => /board\W*$|^\s*\d/i.test(line));
		const resultCount = step.results.length === 0 ? 0 : boardsAt < 0 ? lines.length : boardsAt;
		const rest = lines.slice(resultCount);
		// With another player's boards and prompt, the prompt shows best what is wrong.
		const isOtherTurn =
			step.boards.length === 2 &&
			prompt !== undefined &&
			prompt.text !== step.prompt.text &&
			squash(rest.at(0)) !== squash(step.boards[0][0]);
		const skipsBoards = isOtherTurn || (this.#ignored.includes('boards') && step.boards.length > 0);
		return (
			(this.#ignored.includes('results')
				? undefined
				: checkResults(step, lines.slice(0, resultCount))) ??
			(skipsBoards ? undefined : checkBoards(step, {lines: rest, prompt})) ??
			this.#checkPrompt(index, skipsBoards ? [] : rest.slice(step.boards.flat().length))
		);
	}

	/** Whether the program asked for the last answer again, or went back to the orientation. */
	#isAskedAgain(index: number): boolean {
		if (index === 0) return false;
		const {prompt} = this.#steps[index - 1];
		const again = prompt.kind === 'location' ? [prompt, this.#steps[index - 2].prompt] : [prompt];
		return again.some(({text}) => text === this.#printed[index].prompt?.text);
	}

	/** Checks the prompt that ends a step. `extra` is what came between the boards and it. */
	#checkPrompt(index: number, extra: readonly string[]): Finding | undefined {
		const {prompt: due, boards} = this.#steps[index];
		const {prompt} = this.#printed[index];
		const expected = [due.text];
		if (extra.length > 0) {
			const reason =
				prompt?.text === due.text
					? 'It printed something that is not part of the dialogue.'
					: `It did not ${due.kind === 'win' ? 'name the winner' : `ask for ${answerNouns[due.kind]}`} in the words of the dialogue.`;
			const isInBoards = boards.length > 0 && prompt?.text === due.text;
			const cause = isInBoards ? ({rule: 'boards', kind: 'text'} as const) : undefined;
			return {reason, expected, came: extra, cause};
		}
		if (!prompt) return this.#stopped(index, expected);
		if (prompt.text === due.text) return undefined;
		const came = [prompt.text];
		if (prompt.ship && due.ship && prompt.ship.mark !== due.ship.mark) {
			const reason = `It asked for ship ${prompt.ship.mark} when ${due.ship.mark} was next.`;
			return {reason, expected, came, cause: {rule: 'ship-order', kind: 'text'}};
		}
		return {reason: describeWrongPrompt(due, prompt), expected, came};
	}

	/** After the winner is named, a program must end. */
	#checkEnd(): Finding | undefined {
		const came = this.#from(this.#steps.length);
		const expected = ['(nothing more)'];
		if (came.length > 0)
			return {reason: 'It printed more after it named the winner.', expected, came};
		if (this.#run.ending.kind === 'exited' && !hasCrashed(this.#run)) return undefined;
		const reason = describeEnding(this.#run, ' after it named the winner');
		return {reason, expected, came, isAtEnd: true};
	}
}

/** Why one prompt of the dialogue is wrong in place of another. */
function describeWrongPrompt(due: Prompt, came: Prompt): string {
	if (due.kind === 'win') {
		return came.kind === 'win'
			? 'It named the wrong winner.'
			: "The game went on after a player's last ship was destroyed.";
	}
	if (came.kind === 'win') return 'It named a winner while both players still had ships.';
	return came.kind === due.kind
		? 'It asked the wrong player.'
		: `It asked for ${answerNouns[came.kind]} instead of ${answerNouns[due.kind]}.`;
}

/** Checks the lines that announce a shot. */
function checkResults({results}: ScriptStep, came: readonly string[]): Finding | undefined {
	const at = firstDifference(results, came);
	if (at < 0 && came.length === results.length) return undefined;
	const reason =
		at < 0
			? `It said ${quote(came[results.length].trim())}, which should not follow this shot.`
			: at < came.length
				? `It said ${quote(came[at].trim())} instead of ${quote(results[at])}`
				: `It did not say ${quote(results[at])}`;
	return {reason, expected: results, came, cause: {rule: 'results', kind: 'text'}};
}

/** Checks the boards of a step, one after the other. */
function checkBoards({boards}: ScriptStep, printed: Printed): Finding | undefined {
	let rest = allOf(printed);
	for (const board of boards) {
		const at = firstDifference(board, rest);
		const hasExtraRow = /^\s*\d/.test(rest.at(board.length) ?? '');
		if (at >= 0 || hasExtraRow) {
			const [title] = board;
			const reasons = [
				`The next line should have been "${title}".`,
				`The column numbers of ${title} are wrong.`,
			];
			const reason =
				at < 0
					? `${title} has too many rows.`
					: (reasons.at(at) ?? `Row ${at - 2} of ${title} is wrong.`);
			const came = rest.slice(0, board.length + Number(hasExtraRow));
			return {reason, expected: board, came, cause: {rule: 'boards', kind: 'text'}};
		}
		rest = rest.slice(board.length);
	}
	return undefined;
}

/** The first mismatch, apart from spacing, colours, echoed answers, reasons for refusals and the `ignored` parts. */
export function compare(script: Script, run: Run, ignored: readonly Part[]): Mismatch | undefined {
	return new Comparison(script, run, ignored).find();
}

/** The first line that differs from line mode's in any character but its line end. */
export function compareExactly({steps}: Script, run: Run): Mismatch | undefined {
	let rest = run.output.replaceAll('\r\n', '\n');
	for (const [answered, step] of steps.entries()) {
		const isLast = answered === steps.length - 1;
		// The empty line after the last stands for the end of the output.
		for (const line of [...stepText(step).split(/(?<=\n)/), ...(isLast ? [''] : [])]) {
			if (line === '' ? rest !== '' : !rest.startsWith(line)) {
				const came = /^.{0,200}\n?/.exec(rest)?.[0] ?? '';
				return {
					reason:
						'It differs from the dialogue in spacing or in words of its own, which --exact does not allow.',
					answered,
					expected: [JSON.stringify(line)],
					came: [JSON.stringify(came)],
				};
			}
			rest = rest.slice(line.length);
		}
	}
	return undefined;
}
