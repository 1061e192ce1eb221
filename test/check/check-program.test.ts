// The checker's verdicts on right and wrong programs, which run in this process.
import {describe, expect, test} from 'vitest';
import type {CheckRule} from '../../source/check/cases.js';
import type {Verdict} from '../../source/check/check-program.js';
import {checkVariant, mistakes} from './students.js';

const failures = (verdicts: Verdict[]) => verdicts.filter(({status}) => status === 'fail');
const failedRules = (verdicts: Verdict[]) => [
	...new Set(failures(verdicts).map(each => each.case.rule)),
];
const statuses = (verdicts: Verdict[]) => [...new Set(verdicts.map(({status}) => status))];
const refusing = (words: string) => ['return void why;', `print(${words});`];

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

// `npm run bench:class` checks every mistake against every rule.
describe.each(Object.entries(mistakes))('the rule %s', (rule, list) => {
	test('catches each of its mistakes, and says what it is', async () => {
		const reasons: Record<string, string | undefined> = {};
		for (const [name, edits] of Object.entries(list)) {
			const verdicts = await checkVariant(edits, {rule: rule as CheckRule});
			expect(failedRules(verdicts), name).toEqual([rule]);
			reasons[name] = failures(verdicts)[0].reason;
		}
		expect(reasons).toMatchSnapshot();
	});
});

test.each([
	['ship-order', 'sorted by size'],
	['placement', 'refuses the top edge'],
	['placement', 'keeps the orientation'],
	['firing', 'one past the bottom'],
	['results', 'other words'],
	['boards', 'other water'],
	['boards', 'a low vertical ship is cut short'],
] as const)('only %s fails for: %s', async (rule, name) => {
	expect(failedRules(await checkVariant(mistakes[rule][name]))).toEqual([rule]);
});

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
