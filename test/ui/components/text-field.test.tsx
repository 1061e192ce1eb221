// Editing in a text field, tried in the field for a name.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {insert, visiblePart} from '../../../source/ui/components/text-field-editing.js';
import {widthOf} from '../../../source/ui/terminal/width.js';
import {alt, ctrl, keys, pasted} from '../../terminal/keys.js';
import {atNames} from '../game/games.js';
import {open} from '../harness.js';

const {left, right, home, end, backspace} = keys;
const family = '👩‍👩‍👧';

function fieldOf({screen}: {screen: string}) {
	return /❯ ?(.*)/.exec(screen)?.[1];
}

test.each([
	['Left and Right', `abc${left}${left}${right}`, 'ab|c'],
	['Left at the start, and Right at the end', `a${left.repeat(3)}b${right.repeat(3)}`, 'ba|'],
	['Home', `abc${home}`, '|abc'],
	['End', `abc${home}${end}`, 'abc|'],
	['Ctrl+A', `abc${ctrl('a')}`, '|abc'],
	['Ctrl+E', `abc${home}${ctrl('e')}`, 'abc|'],
	['Backspace', `abc${left}${backspace}`, 'a|c'],
	['Delete', `abc${home}${right}${keys.delete}`, 'a|c'],
	['Delete at the end', `abc${keys.delete}`, 'abc|'],
	['Ctrl+K', `abc${home}${right}${ctrl('k')}`, 'a|'],
	['Ctrl+U', `abc${left}${ctrl('u')}`, '|c'],
	['Ctrl+W', `one two ${ctrl('w')}`, 'one |'],
	['Alt+Backspace', `dir/file${alt(backspace)}`, 'dir/|'],
	['Alt+B and Alt+F', `a bb cc${alt('b')}${alt('b')}${alt('f')}`, 'a bb| cc'],
	['Ctrl+Left', 'a 😀b\u001B[1;5D', 'a |😀b'],
	['Alt+D', `one two${home}${alt('d')}`, '| two'],
	['other Alt and Ctrl keys', `a${alt('c')}${ctrl('g')}\u001B[[A`, 'a|'],
	['Backspace after an accent', `ae\u0301${backspace}`, 'a|'],
	['Backspace after a joined emoji', `a${family}${backspace}`, 'a|'],
	['Backspace after two flags', `🇳🇴🇯🇵${backspace}`, '🇳🇴|'],
	[
		'Delete and Right before an emoji',
		`${family}${family}a${home}${keys.delete}${right}`,
		`${family}|a`,
	],
	['a paste in the middle', `ad${left}${pasted('bc')}`, 'abc|d'],
	['a paste of several lines', pasted('\none\ntwo\n'), 'one two|'],
	['a paste with controls', pasted('a\u001B[2J\tb'), 'a?[2J b|'],
])('%s', async (_, typed, expected) => {
	const app = await atNames();
	await app.type(typed, '|');
	expect(fieldOf(app)).toBe(expected);
	expect(app.screen).toContain('Player 1, what is your name?');
});

test('a long text scrolls to keep the cursor in view', async () => {
	const app = await open({name: 'invite'}, {columns: 40, rows: 16});
	await app.paste(`first${'-'.repeat(100)}last`);
	expect(fieldOf(app)).toMatch(/^-+last$/);
	await app.type(home);
	expect(fieldOf(app)).toMatch(/^first-+$/);
	expect(app.styled).toContain('\u001B[7mf');
});

test('a full field keeps its text, and takes only whole graphemes', () => {
	expect(insert({before: 'a', after: 'z'}, `b${family}c`, 8)).toEqual({before: 'ab', after: 'z'});
	expect(insert({before: 'a', after: 'z'}, 'b', 2)).toEqual({before: 'a', after: 'z'});
});

test('the visible part fits its width, with room for the cursor', () => {
	const text = fc.array(fc.constantFrom('a', '船', 'e\u0301', family)).map(parts => parts.join(''));
	fc.assert(
		fc.property(text, text, fc.integer({min: 8, max: 20}), (before, after, width) => {
			const visible = visiblePart({before, after}, width);
			expect(widthOf(visible.before + (visible.after || ' '))).toBeLessThanOrEqual(width);
			expect(before.endsWith(visible.before) && after.startsWith(visible.after)).toBe(true);
			expect(visible.after === '').toBe(after === '');
		}),
	);
});
