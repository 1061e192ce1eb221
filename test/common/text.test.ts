// Text from outside.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {jsonText, printable} from '../../source/common/text.js';

test('JSON escapes C1 controls, direction overrides and line separators, and leaves other text', () => {
	expect(jsonText('\u001B\u007F\u009B\u202E\u2066\u2028船😀')).toBe(
		String.raw`"\u001b\u007f\u009b\u202e\u2066\u2028船😀"`,
	);
});

test('any text is read back from its JSON, which is printable', () => {
	fc.assert(
		fc.property(fc.string({unit: 'binary'}), text => {
			const json = jsonText({text});
			expect([JSON.parse(json).text, printable(json)]).toEqual([text, json]);
		}),
	);
});
