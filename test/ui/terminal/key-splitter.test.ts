// Splitting a terminal's input into keys, mouse reports and pastes.
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {KeySplitter} from '../../../source/ui/terminal/key-splitter.js';
import {longestPaste} from '../../../source/ui/terminal/pastes.js';
import {alt, ctrl, keys, pasted} from '../../terminal/keys.js';

function split(...chunks: string[]) {
	const splitter = new KeySplitter();
	return [...chunks.flatMap(chunk => splitter.push(chunk)), ...splitter.flush()];
}

const [escapeKey] = split(keys.escape);

test('input gives the same keys wherever it is cut', () => {
	const text = [
		`ab${keys.up}${keys.enter}\u001B[<0;10;5M\u001BOB${keys.backspace}\u001B[1;2C船`,
		`\u001B[[A${alt('b')}${alt(keys.up)}${pasted('one\ntwo\u001B[20')}\u001B[3$${keys.interrupt}`,
	].join('');
	const whole = split(text);
	expect(whole).toHaveLength(14);
	for (let cut = 1; cut < text.length; cut++) {
		expect(split(text.slice(0, cut), text.slice(cut))).toEqual(whole);
	}
	expect(split(...text)).toEqual(whole);
});

test('the middle, Back and Forward buttons do nothing', () => {
	const reports = [1, 33, 17, 128, 129, 130, 160].map(
		code => `\u001B[<${code};10;5M\u001B[<${code};10;5m`,
	);
	expect(split(...reports, '\u001B[M!*%')).toEqual([]);
});

test('mouse reports become clicks, and the wheel arrows', () => {
	expect(split('\u001B[<2;10;5M\u001B[<65;1;1M\u001B[M *%')).toEqual([
		{kind: 'mouse', event: {action: 'press', button: 'right', x: 9, y: 4}},
		{kind: 'key', sequence: keys.down},
		{kind: 'mouse', event: {action: 'press', button: 'left', x: 9, y: 4}},
	]);
});

test.each([
	['F1 on the Linux console', '\u001B[[A'],
	['F5 on the Linux console', '\u001B[[E'],
	['F1', '\u001BOP'],
	['Shift+F1 in Konsole', '\u001BO2P'],
	['F5', '\u001B[15~'],
	['Shift+F11 in rxvt', '\u001B[23$'],
	['a stray end of a paste', '\u001B[201~'],
	['Ctrl+B', ctrl('b')],
	['Alt+C', alt('c')],
	['Alt+Enter', alt(keys.enter)],
])('%s is dropped, and the next key is kept', (_, sequence) => {
	expect(split(`${sequence}x`)).toEqual(split('x'));
});

test('the keypad in application mode types its characters', () => {
	expect(split('\u001BOM\u001BOp\u001BOy\u001BOj')).toEqual(split('\r09*'));
});

test('Alt with any key is never Esc, and never types', () => {
	const characters = Array.from({length: 256}, (_, code) => String.fromCharCode(code));
	for (const key of [...characters, '船', '😀', keys.up, keys.delete, '\u001BOA']) {
		if (key === keys.escape) continue;
		expect(split(alt(key))).not.toContainEqual(escapeKey);
		expect(split(alt(key))).not.toContainEqual({
			kind: 'key',
			sequence: expect.stringMatching(/^\P{Cc}/u),
		});
	}
});

test('Esc is a key when it is repeated, or followed by a click or a paste', () => {
	expect(split(keys.escape.repeat(3))).toEqual([escapeKey, escapeKey, escapeKey]);
	for (const next of ['\u001B[<0;1;1M', pasted('x')]) {
		expect(split(keys.escape + next)).toEqual([escapeKey, ...split(next)]);
	}
});

test('a sequence that is never finished swallows no later key', () => {
	const splitter = new KeySplitter();
	expect([...splitter.push('\u001B['), ...splitter.flush(), ...splitter.push('q')]).toEqual(
		split('q'),
	);
});

test('whatever is pasted is one paste, and no key', () => {
	const piece = fc.constantFrom(
		'q',
		'\n',
		'船',
		keys.escape,
		keys.up,
		keys.interrupt,
		'\u001B[200~',
		'\u001B[201',
	);
	fc.assert(
		fc.property(fc.array(piece), pieces => {
			const text = pieces.join('');
			expect(split(`${pasted(text)}x`)).toEqual([{kind: 'paste', text}, ...split('x')]);
		}),
	);
});

test('a paste whose end is lost ends with a pause, and Ctrl+C works meanwhile', () => {
	const splitter = new KeySplitter();
	expect(splitter.push('\u001B[200~one\r\ntwo')).toEqual([]);
	expect(splitter.push(keys.interrupt)).toEqual([{kind: 'interrupt'}]);
	expect(splitter.flush()).toEqual([{kind: 'paste', text: 'one\ntwo'}]);
	expect(splitter.push('q')).toEqual(split('q'));
});

test('where pastes have no brackets, a burst of text is one paste, up to the next pause', () => {
	const splitter = new KeySplitter(true);
	expect([...splitter.push('meet at 3 4\r'), ...splitter.push('q')]).toEqual([]);
	expect(splitter.timeout).toBeLessThan(200);
	expect(splitter.flush()).toEqual([{kind: 'paste', text: 'meet at 3 4\nq'}]);
	for (const typed of ['b7\rc8\r', 'x'.repeat(30), keys.up.repeat(9), pasted('meet at 3 4')]) {
		expect(splitter.push(typed)).toEqual(split(typed));
	}
});

test('an endless paste takes bounded memory, and is still too long', () => {
	const chunks = Array<string>(100).fill('\r\n'.repeat(50_000));
	const [paste] = split('\u001B[200~', ...chunks, '\u001B[201~');
	const length = paste.kind === 'paste' ? paste.text.length : 0;
	expect(length).toBeGreaterThan(longestPaste);
	expect(length).toBeLessThan(2 * longestPaste);
});
