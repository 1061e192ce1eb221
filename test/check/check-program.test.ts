// The checker's verdicts on right and wrong programs, which run in this process.
import {describe, expect, test} from 'vitest';
import {checkProgram, type Verdict} from '../../source/check/check-program.js';
import type {Input, Run} from '../../source/check/run-program.js';
import {unwrap} from '../../source/common/result.js';
import {standardRules} from '../../source/engine/rules.js';
import {Match, newRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';
import {Dialogue} from '../../source/plain/dialogue.js';
import {playMatch} from '../../source/plain/play.js';
import {askName, askRules} from '../../source/plain/questions.js';
import {scratchFile} from '../program.js';
import {checkVariant, mistakes, ready} from './students.js';

/** Plays a case in line mode, with a dialogue that needs no process. */
async function playLineMode({lines}: Input): Promise<Run> {
	const answers = lines.with(0, scratchFile('config', ready[Number(lines[0])].script.config));
	let output = '';
	const dialogue = Object.assign(Object.create(Dialogue.prototype), {
		say: (...said: string[]) => (output += `${said.join('\n')}\n`),
		ask: async (prompt: string) => ((output += prompt), answers.shift()),
		remark() {},
	});
	const rules = unwrap(await askRules(dialogue, standardRules));
	const seats = [person(await askName(dialogue, 0)), person(await askName(dialogue, 1))] as const;
	await playMatch(dialogue, new Match(newRecord(rules, seats, 1)));
	return {output, errors: '', ending: {kind: 'exited', status: 0, cause: null}};
}

const failures = (verdicts: Verdict[]) => verdicts.filter(({status}) => status === 'fail');
const failedRules = (verdicts: Verdict[]) => [
	...new Set(failures(verdicts).map(each => each.case.rule)),
];
const statuses = (verdicts: Verdict[]) => [...new Set(verdicts.map(({status}) => status))];
const refusing = (words: string) => ['return void why;', `print(${words});`];

test('line mode passes every case exactly', async () => {
	const verdicts = await checkProgram(ready, playLineMode, {rule: undefined, isExact: true});
	expect(statuses(verdicts)).toEqual(['pass']);
});

test("a crash that loses C's buffered output is not put at the wrong answer", async () => {
	const ending = {kind: 'exited', status: null, cause: 'SIGSEGV'} as const;
	const crash = async () => ({output: '', errors: '', ending});
	const [{reason}] = await checkProgram(ready, crash, {rule: 'game', isExact: false});
	expect(reason).toMatch(/^It stopped with an error \(SIGSEGV\)\. .*fflush/);
});

test('after a case that runs out of time, the rest of its rule is skipped', async () => {
	const late = {output: '', errors: '', ending: {kind: 'late'}} as const;
	const run = async (input: Input) => (input.lines.includes('\n') ? late : playLineMode(input));
	const verdicts = await checkProgram(ready, run, {rule: 'orientation', isExact: false});
	expect(statuses(verdicts)).toEqual(['pass', 'fail', 'skipped']);
	expect(failures(verdicts)[0].reason).toContain('limit of 10 seconds');
});

describe('a right program', () => {
	test('passes every case exactly, with CRLF too', async () => {
		const verdicts = await checkVariant([], {isExact: true}, text => text.replaceAll('\n', '\r\n'));
		expect(statuses(verdicts)).toEqual(['pass']);
	});

	test.each<[string, string[], ((text: string) => string)?]>([
		[
			'wider spacing and blank lines',
			[],
			text => text.replaceAll(' ', ' \t').replaceAll('\n', ' \n\n'),
		],
		['no spaces', [], text => text.replaceAll(' ', '')],
		['prompts that end their line', [], text => text.replaceAll(': ', ':\n')],
		['colours', [], text => text.replaceAll('X', '\u001B[31mX\u001B[0m')],
		['echoed answers', ['const shot =', 'print(text); const shot =']],
		['reasons for refusals', refusing('why')],
		[
			'reasons like the dialogue',
			refusing(
				'"Ada missed. The Firing Board has no such square.\\nAda, enter the location again"',
			),
		],
	])('passes with %s, unless it must be exact', async (_, edits, reshape) => {
		expect(statuses(await checkVariant(edits, {rule: 'repeat'}, reshape))).toEqual(['pass']);
		const exact = await checkVariant(edits, {rule: 'repeat', isExact: true}, reshape);
		expect(failures(exact)[0].reason).toContain('--exact');
	});
});

test.each(Object.entries(mistakes))(
	'each mistake in %s fails that rule alone, with its reason',
	async (rule, list) => {
		const reasons: Record<string, string | undefined> = {};
		for (const [name, edits] of Object.entries(list)) {
			const verdicts = await checkVariant(edits);
			expect.soft(failedRules(verdicts), name).toEqual([rule]);
			reasons[name] = failures(verdicts)[0]?.reason;
		}
		expect(reasons).toMatchSnapshot();
	},
);

test('one mistake does not hide another', async () => {
	const verdicts = await checkVariant([
		...mistakes.placement['takes a negative column'],
		...mistakes.overlap['refuses touching'],
		...mistakes.results['a ship of one square'],
		...mistakes.firing['crashes at letters'],
		...mistakes.boards['no column numbers'],
	]);
	expect(failedRules(verdicts)).toEqual(['placement', 'overlap', 'firing', 'results', 'boards']);
});

test.each([undefined, 'wide'] as const)(
	'a failed clean game is said once, with rule %s',
	async rule => {
		const [first, ...rest] = await checkVariant(mistakes.game['another dialogue'], {rule});
		expect([first.case.rule, first.status]).toEqual(['game', 'fail']);
		expect(statuses(rest)).toEqual(['skipped']);
	},
);

test('trouble with ships called X and O is only advice', async () => {
	const verdicts = await checkVariant(["mark === '*' ?", "'*XO'.includes(mark) ?"], {
		rule: 'marks',
	});
	expect(statuses(verdicts)).toEqual(['advice']);
});
