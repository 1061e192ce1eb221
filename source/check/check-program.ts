// Plays the cases against one program, and decides which rule each mistake belongs to.
import {isDeepStrictEqual} from 'node:util';
import {adviceRule, cleanRule, type TestCase, type CheckRule} from './cases.js';
import {compare, compareExactly, hasCrashed, splitAtPrompts} from './compare.js';
import type {Mismatch, Part} from './compare.js';
import type {Input, Run} from './run-program.js';
import {inputLines, type Script} from './script.js';

export type CheckStatus = 'pass' | 'fail' | 'advice' | 'skipped';

/** A case with its script, whose config can be read at the path that it gives. */
export type ReadyCase = {readonly case: TestCase; readonly script: Script};

export type Verdict = ReadyCase & {
	readonly status: CheckStatus;
	/** A sentence, unless it passed. */
	readonly reason?: string;
	/** What went wrong, with the program's standard error. */
	readonly evidence?: Mismatch & {readonly errors: string};
};

export type CheckOptions = {readonly rule: CheckRule | undefined; readonly isExact: boolean};

/** What may be wrong in the first game while the other rules can still be judged, least first. */
const ignorable: readonly (readonly Part[])[] = [
	[],
	['results'],
	['boards'],
	['results', 'boards'],
];

/** One program under test, with what its first game showed about it. */
class ProgramUnderTest {
	readonly #run: (input: Input) => Promise<Run>;
	readonly #isExact: boolean;
	#first: (ReadyCase & {readonly run: Run}) | undefined;
	/** Whether it must be given one answer at a time. */
	#isPaced = false;
	/** The parts that are wrong even in the first game. Only their own rules judge them. */
	#ignored: readonly Part[] = [];
	/** The rules in which it has reached the time limit. Their other cases would wait as long. */
	readonly #lateRules = new Set<CheckRule>();

	constructor(run: (input: Input) => Promise<Run>, isExact: boolean) {
		this.#run = run;
		this.#isExact = isExact;
	}

	/**
	 * Plays the first game. Answers are sent all at once, since C does not flush its prompts into a
	 * pipe. But a Java program with a new Scanner for each answer then loses all but the first, and
	 * works at a keyboard. So one that prompts and then fails is tried again, an answer at a time.
	 */
	async playFirst(ready: ReadyCase): Promise<Verdict> {
		const {script} = ready;
		let run = await this.#play(script);
		const mayHaveLostInput =
			(hasCrashed(run) || run.ending.kind === 'flooded') &&
			splitAtPrompts(run.output, script).length > 1;
		if (!this.#learnFrom(script, run) && mayHaveLostInput) {
			this.#isPaced = true;
			const paced = await this.#play(script);
			if (this.#learnFrom(script, paced)) run = paced;
		}
		this.#first = {...ready, run};
		return this.#judge(ready, run);
	}

	/** Plays any later game. */
	async play(ready: ReadyCase): Promise<Verdict> {
		const {rule} = ready.case;
		if (this.#lateRules.has(rule)) return skip(ready, 'An earlier case reached the time limit.');
		// Some rules judge the first game again, which needs no new run.
		if (this.#first && isDeepStrictEqual(ready.case.game, this.#first.case.game)) {
			return this.#judge({...ready, script: this.#first.script}, this.#first.run);
		}
		const run = await this.#play(ready.script);
		if (run.ending.kind === 'late') this.#lateRules.add(rule);
		return this.#judge(ready, run);
	}

	/** Runs the program on a script's answers. */
	async #play(script: Script): Promise<Run> {
		const lines = inputLines(script);
		if (!this.#isPaced) return this.#run({lines});
		return this.#run({lines, countAsked: output => splitAtPrompts(output, script).length - 1});
	}

	/** Notes which parts of the first game are wrong. Gives whether the rest of it is right. */
	#learnFrom(script: Script, run: Run): boolean {
		const parts = ignorable.find(ignored => !compare(script, run, ignored));
		if (parts && !this.#isExact) this.#ignored = parts;
		return parts !== undefined;
	}

	/** The verdict on one run, taken alone. */
	#judge(ready: ReadyCase, run: Run): Verdict {
		const {
			script,
			case: {rule},
		} = ready;
		const ignored = this.#ignored.filter(part => part !== rule);
		const mismatch =
			compare(script, run, ignored) ?? (this.#isExact ? compareExactly(script, run) : undefined);
		if (!mismatch) return {...ready, status: 'pass'};
		return {
			...ready,
			status: rule === adviceRule ? 'advice' : 'fail',
			reason: mismatch.reason,
			evidence: {...mismatch, errors: run.errors},
		};
	}
}

/** The verdict on a case that was not judged. */
function skip({case: skipped, script}: ReadyCase, reason: string): Verdict {
	return {case: skipped, script, status: 'skipped', reason};
}

/** Skips a case that stopped at a mistake for which another rule has failed, so that one mistake fails one rule. */
function withoutDoubleBlame(verdict: Verdict, all: readonly Verdict[]): Verdict {
	const cause = verdict.evidence?.cause;
	if (!cause || cause.rule === verdict.case.rule) return verdict;
	const isBlamedThere = all.some(
		({case: {rule}, evidence}) =>
			rule === cause.rule && evidence?.cause?.rule === rule && evidence.cause.kind === cause.kind,
	);
	return isBlamedThere ? skip(verdict, `It cannot be judged until ${cause.rule} passes.`) : verdict;
}

/**
 * A verdict for each case, or for those of one rule. The clean games are always played, and one that
 * fails is always reported. Cases run one at a time, since a command may compile into its folder.
 */
export async function checkProgram(
	cases: readonly ReadyCase[],
	run: (input: Input) => Promise<Run>,
	{rule, isExact}: CheckOptions,
): Promise<Verdict[]> {
	const program = new ProgramUnderTest(run, isExact);
	const verdicts: Verdict[] = [];
	let canPlay = true;
	for (const ready of cases) {
		const isClean = ready.case.rule === cleanRule;
		const isWanted = rule === undefined || rule === ready.case.rule;
		if (!canPlay) {
			if (isWanted) verdicts.push(skip(ready, 'The clean game failed.'));
		} else if (isWanted || isClean) {
			const verdict: Verdict = await (ready === cases[0]
				? program.playFirst(ready)
				: program.play(ready));
			canPlay = !isClean || verdict.status === 'pass';
			if (isWanted || !canPlay) verdicts.push(verdict);
		}
	}
	return verdicts.map(verdict => withoutDoubleBlame(verdict, verdicts));
}

/** The status of each rule that has cases among the verdicts. */
export function ruleStatuses(verdicts: readonly Verdict[]): Map<CheckRule, CheckStatus> {
	const worstFirst = ['fail', 'advice', 'pass'] as const;
	return new Map(
		[...new Set(verdicts.map(verdict => verdict.case.rule))].map(rule => {
			const own = verdicts.filter(verdict => verdict.case.rule === rule);
			return [
				rule,
				worstFirst.find(status => own.some(each => each.status === status)) ?? 'skipped',
			];
		}),
	);
}
