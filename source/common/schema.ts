// Checks JSON from outside against a schema, and says in plain words what is wrong with it.
import * as v from 'valibot';
import {fail, ok, type Result} from './result.js';
import {listWords, printable, quote} from './text.js';
import {isDay} from './time.js';

const longestPath = 80;

/** JSON's types, by the names that the schema library has for them. */
const typeWords = new Map([
	['string', 'text'],
	['number', 'a number'],
	['boolean', 'true or false'],
	['Array', 'a list'],
	['Object', 'an object'],
]);

/** A whole number within bounds. */
export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
	return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A whole number from 0 up. */
export const countSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);

/** A date of the calendar. */
export const daySchema = v.pipe(v.string(), v.check(isDay, 'should be a date, such as 2026-01-31'));

/** Text of bounded length, which comes out printable. */
export function shownText(longest: number): v.GenericSchema<string> {
	return v.pipe(v.string(), v.maxLength(longest), v.transform(printable));
}

/** Where the bad value is: `seats[1].level`. */
function describeField({path}: v.BaseIssue<unknown>): string {
	if (!path) return 'it';
	const steps = path.map(({key}) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
	return printable(steps.join('').replace(/^\./, '').slice(0, longestPath));
}

/** The value that was refused, in short. */
function describeFound({input, received}: v.BaseIssue<unknown>): string {
	return typeof input === 'string' ? quote(input) : (typeWords.get(received) ?? received);
}

/** The types or values that would have done, which the library lists as `("a" | "b")`. */
function describeChoices(expected: string): string {
	const choices = expected.replaceAll(/[()]/g, '').split(' | ');
	const words = choices.map(choice => typeWords.get(choice) ?? choice);
	return listWords(words, 'or');
}

/** What a sentence says of the bad field. A pattern or a check brings its own words, in this form. */
function complaintOf(issue: v.BaseIssue<unknown>): string {
	const {kind, type, input, expected, requirement, message} = issue;
	if (input === undefined) return 'is missing';
	if (expected === 'never') return 'is one item too many';
	const found = describeFound(issue);
	if (kind === 'schema') return `should be ${describeChoices(expected ?? '')}, not ${found}`;
	switch (type) {
		case 'integer':
			return `should be a whole number, not ${found}`;
		case 'min_value':
			return `should be at least ${String(requirement)}, not ${found}`;
		case 'max_value':
			return `should be at most ${String(requirement)}, not ${found}`;
		case 'max_length':
			return `is longer than ${String(requirement)} ${Array.isArray(input) ? 'items' : 'characters'}`;
		case 'non_empty':
			return 'is empty';
		default:
			return message;
	}
}

/** Checks a value against a schema. The fault is a printable clause that names the first bad field. */
export function check<Output>(
	schema: v.GenericSchema<unknown, Output>,
	value: unknown,
): Result<Output, string> {
	const parsed = v.safeParse(schema, value, {abortEarly: true});
	if (parsed.success) return ok(parsed.output);
	const [issue] = parsed.issues;
	return fail(`${describeField(issue)} ${complaintOf(issue)}`);
}
