// The checker's results as text: a student's report, and a teacher's table.
import process from 'node:process';
import {stripVTControlCharacters} from 'node:util';
import wrapAnsi from 'wrap-ansi';
import {adviceRule, ruleTexts, type CheckRule} from '../../check/cases.js';
import {
	ruleStatuses,
	type CheckOptions,
	type CheckStatus,
	type Verdict,
} from '../../check/check-program.js';
import {plural, printable, splitLines} from '../../common/text.js';
import {shellArgument} from '../../storage/user-files/shell-argument.js';
import {clip} from '../../ui/terminal/width.js';
import {alignColumns} from './table.js';

/** One program's row of the table. */
export type ProgramResult = {
	readonly name: string;
	readonly statuses: ReadonlyMap<CheckRule, CheckStatus>;
};

type ReportOptions = CheckOptions & {
	readonly command: string;
	readonly saveFolder: string | undefined;
	readonly isAscii: boolean;
};

const signs = {
	unicode: {pass: '✓', fail: '✗', advice: '!', skipped: '-'},
	ascii: {pass: '+', fail: 'x', advice: '!', skipped: '-'},
} as const;

const mostShown = {lines: 15, columns: 160, nameColumns: 30};

/** A sentence, broken at spaces to fit the window. Through a pipe it stays on one line. */
function wrap(text: string, indent: number): string[] {
	const width = process.stdout.isTTY ? process.stdout.columns : Infinity;
	const lines = wrapAnsi(text, Math.max(20, width - indent)).split('\n');
	return lines.map(line => ' '.repeat(indent) + line);
}

/** A heading, with lines of a program's text under it. */
function block(heading: string, lines: readonly string[]): string[] {
	const shown = lines
		.slice(0, mostShown.lines)
		.map(line => clip(printable(line.slice(0, 2 * mostShown.columns)), mostShown.columns, '...'));
	if (lines.length > mostShown.lines) shown.push('...');
	return [`    ${heading}`, ...shown.map(line => `      ${line}`.trimEnd())];
}

/** The last lines of a program's standard error. */
function lastLines(errors: string): string[] {
	const lines = splitLines(stripVTControlCharacters(errors)).filter(line => line.trim() !== '');
	return lines.slice(-mostShown.lines);
}

/** The line of a traceback that names the error. Python puts it last, but Java and Node do not. */
function errorMessage(errors: string): string | undefined {
	const lines = splitLines(stripVTControlCharacters(errors));
	return lines.findLast(line => /^\S*(Error|Exception)\b/.test(line)) ?? lastLines(errors).at(-1);
}

/** What was typed, what should have come next, and what came. */
function evidenceLines({script: {steps}, case: {name, game}, evidence}: Verdict): string[] {
	if (!evidence) return [];
	const {answered, expected, came, errors, isAtEnd} = evidence;
	// A location means little without its orientation.
	const count = answered > 0 && steps[answered - 1].prompt.kind === 'location' ? 2 : 1;
	const typed = steps
		.slice(Math.max(0, answered - count), answered)
		.map(({prompt, answer}) => prompt.text + (answer.text || '(just Enter)'));
	const errorLines = lastLines(errors);
	const errorHeading = `The end of its standard error${isAtEnd ? '' : ', perhaps from later in the game'}:`;
	return [
		...wrap(
			`In the case ${name}, on a board of ${game.size[0]} rows and ${game.size[1]} columns:`,
			4,
		),
		...block('Typed:', typed.length > 0 ? typed : ['(nothing yet)']),
		...block('Should have come next:', expected),
		...block('Came:', came.length > 0 ? came : ['(nothing)']),
		...(errorLines.length > 0 ? block(errorHeading, errorLines) : []),
	];
}

/** The cases that a rule's status rests on, unless it passed. */
function casesBehind(
	rule: CheckRule,
	status: CheckStatus,
	verdicts: readonly Verdict[],
): Verdict[] {
	return verdicts.filter(
		each => each.case.rule === rule && each.status === status && status !== 'pass',
	);
}

/** How many of the rules that count have this status. */
function countOf(statuses: ProgramResult['statuses'], wanted: CheckStatus): number {
	return [...statuses].filter(([rule, status]) => rule !== adviceRule && status === wanted).length;
}

/** Words the results of one call of `check`. */
export class CheckReport {
	readonly #options: ReportOptions;
	readonly #signs: Record<CheckStatus, string>;

	constructor(options: ReportOptions) {
		this.#options = options;
		this.#signs = signs[options.isAscii ? 'ascii' : 'unicode'];
	}

	/** A sign for each rule, then each failure, then the total. */
	inFull(verdicts: readonly Verdict[]): string[] {
		const statuses = ruleStatuses(verdicts);
		const rules = [...statuses].map(([rule, status]) => ({
			rule,
			status,
			behind: casesBehind(rule, status, verdicts),
		}));
		const broken = rules.filter(({status}) => status === 'fail' || status === 'advice');
		const failed = countOf(statuses, 'fail');
		const skipped = countOf(statuses, 'skipped');
		const total = [
			failed === 0
				? 'No rule failed.'
				: `${plural(failed, 'rule')} failed, and ${countOf(statuses, 'pass')} passed.`,
			...(skipped > 0 ? [`${skipped} cannot be judged until that is put right.`] : []),
		];
		const {saveFolder} = this.#options;
		return [
			...rules.map(
				({rule, status}) =>
					`${this.#signs[status]} ${rule}${status === 'advice' || status === 'skipped' ? ` (${status})` : ''}`,
			),
			...broken.flatMap(({rule, status, behind}) => [
				'',
				...this.#failureLines(rule, status, behind),
			]),
			'',
			total.join(' '),
			...(saveFolder !== undefined && broken.length > 0
				? [`The failed cases are saved in ${printable(saveFolder)}.`]
				: []),
		];
	}

	/** The first reason for each rule that a program failed. */
	inBrief(name: string, verdicts: readonly Verdict[]): string[] {
		const lines = [...ruleStatuses(verdicts)].flatMap(([rule, status]) => {
			if (status !== 'fail') return [];
			const [{reason = '', evidence}] = casesBehind(rule, status, verdicts);
			const error = evidence?.isAtEnd ? errorMessage(evidence.errors) : undefined;
			const cause =
				error === undefined ? [] : wrap(printable(error.trim().slice(0, mostShown.columns)), 6);
			return [...wrap(`${this.#signs.fail} ${rule}: ${reason}`, 2), ...cause];
		});
		return lines.length === 0 ? [] : [printable(name), ...lines, ''];
	}

	/** A row for each program and a numbered column for each rule, then how the class did in each. */
	table(results: readonly ProgramResult[], rules: readonly CheckRule[]): string[] {
		const counted = rules.filter(rule => rule !== adviceRule).length;
		const rows = results.map(({name, statuses}) => [
			clip(printable(name), mostShown.nameColumns, '...'),
			...rules.map(rule => this.#signs[statuses.get(rule) ?? 'skipped']),
			`${countOf(statuses, 'pass')} of ${counted}`,
		]);
		const key = rules.map((rule, index) => [
			`${String(index + 1).padStart(2)} ${rule}`,
			`${results.filter(({statuses}) => statuses.get(rule) === 'pass').length} of ${results.length} passed`,
		]);
		const passed = results.filter(({statuses}) => countOf(statuses, 'fail') === 0).length;
		return [
			...alignColumns([['Program', ...rules.map((_, index) => `${index + 1}`), 'Passed'], ...rows]),
			'',
			...alignColumns(key),
			'',
			Object.entries(this.#signs)
				.map(([status, sign]) => `${sign} ${status}`)
				.join('   '),
			`${passed} of ${plural(results.length, 'program')} failed no rule.`,
			'For the whole report on one, run this in its folder:',
			`  ${this.#call(this.#options.rule)}`,
		];
	}

	/** A rule's first failed case in full, and the other cases' reasons. */
	#failureLines(
		rule: CheckRule,
		status: CheckStatus,
		[first, ...others]: readonly Verdict[],
	): string[] {
		const reasons = new Set(
			others.flatMap(({reason}) => (reason === first.reason ? [] : (reason ?? []))),
		);
		return [
			...wrap(`${this.#signs[status]} ${rule}: ${first.reason ?? ''}`, 0),
			...wrap(`The rule: ${ruleTexts[rule]}`, 4),
			...evidenceLines(first),
			...(reasons.size > 0 ? ['    In other cases:'] : []),
			...[...reasons].flatMap(reason => wrap(reason, 6)),
			'    To repeat it:',
			`      ${this.#call(rule)}`,
		];
	}

	/** The command that checks the program in the current folder. */
	#call(rule: CheckRule | undefined): string {
		const {command, isExact} = this.#options;
		const flags = [...(rule ? ['--rule', rule] : []), ...(isExact ? ['--exact'] : [])];
		return ['battleship-tui check --run', shellArgument(command), ...flags].join(' ');
	}
}
