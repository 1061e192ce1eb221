// What every page does: keys, questions, help, pastes, the bell and the exit message.
import {useState, type ComponentProps} from 'react';
import {expect, test, vi} from 'vitest';
import {TextField} from '../../../source/ui/components/text-field.js';
import {useBell, useExitMessage, usePaste} from '../../../source/ui/components/use-terminal.js';
import {ConnectionContext} from '../../../source/ui/shell/connection-context.js';
import {Page} from '../../../source/ui/shell/page.js';
import {longestPaste} from '../../../source/ui/terminal/pastes.js';
import {keys} from '../../terminal/keys.js';
import {show} from '../harness.js';

function TestPage(props: Partial<ComponentProps<typeof Page>>) {
	return <Page title="Test" actions={[]} children={null} {...props} />;
}

function Field() {
	const [text, setText] = useState('');
	return <TextField value={text} onChange={setText} longest={20} width={30} />;
}

test('actions get the key, and the character in its own case', async () => {
	const run = vi.fn();
	const app = await show(
		<TestPage actions={[{keys: ['b', 'space', 'enter', 'up'], name: 'act', run}]} />,
	);
	await app.type(`bB \r${keys.up}`);
	expect(run.mock.calls).toEqual([
		['b', 'b'],
		['b', 'B'],
		['space', ' '],
		['enter', ''],
		['up', ''],
	]);
});

test('a letter of another script is named as the trouble, and answers no question', async () => {
	const answer = vi.fn();
	const app = await show(<TestPage question={{text: 'Sure?', answer}} />);
	await app.type('н');
	expect(app.screen).toContain('The keyboard is not set to Latin letters.');
	await app.type('y');
	expect(app.screen).not.toContain('Latin');
	expect(answer.mock.calls).toEqual([[true]]);
	const typing = await show(<TestPage isTyping children={<Field />} />);
	await typing.type('Аня');
	expect(typing.screen).not.toContain('Latin');
});

test('an action on q takes the place of quit', async () => {
	const run = vi.fn();
	const app = await show(<TestPage actions={[{keys: ['q'], name: 'row', run}]} />);
	expect(app.screen).not.toContain('quit');
	await app.type('q?');
	expect(run).toHaveBeenCalledOnce();
	expect(app.screen).toContain('show this help');
	expect(app.screen).not.toContain('quit');
});

test('a question with choices takes only their keys, and no paste or typing gets past it', async () => {
	const [leave, other] = [vi.fn(), vi.fn()];
	const app = await show(
		<TestPage
			actions={[{keys: ['y'], name: 'other', run: other}]}
			question={{text: 'Leave?', choices: [{keys: ['l'], name: 'leave', run: leave}]}}
		>
			<Field />
		</TestPage>,
	);
	expect(app.screen).toMatch(/Leave\? +l leave/);
	await app.type('yl');
	await app.paste('l');
	expect([leave.mock.calls.length, other.mock.calls.length]).toEqual([1, 0]);
	expect(app.screen).toMatch(/Paste ignored[^]*❯\n/);
});

test('an open chat field gets the keys and pastes, and a question waits for it', async () => {
	const answer = vi.fn();
	const app = await show(
		<ConnectionContext value={{actions: [], chat: [], footer: <Field />}}>
			<TestPage question={{text: 'Sure?', answer}} />
		</ConnectionContext>,
	);
	await app.type('y?q');
	await app.paste('!');
	expect(app.screen).toMatch(/❯ y\?q!$/);
	expect(answer).not.toHaveBeenCalled();
});

test('a paste with nowhere to go presses no key, and is reported until the next key', async () => {
	const run = vi.fn();
	const app = await show(<TestPage actions={[{keys: ['enter'], name: 'fire', run}]} />);
	await app.paste('q\n');
	expect(app.screen).toContain('Paste ignored: no text field here.');
	expect(run).not.toHaveBeenCalled();
	await app.type('\r');
	expect(app.screen).not.toContain('Paste');
	expect(run).toHaveBeenCalledOnce();
});

test('a screen is offered a paste before its field, unless it is too long', async () => {
	const taken: string[] = [];
	function Screen() {
		usePaste(text => text.includes('\n') && taken.push(text) > 0);
		return (
			<TestPage isTyping>
				<Field />
			</TestPage>
		);
	}
	const app = await show(<Screen />);
	await app.paste('one\ntwo');
	await app.paste('three');
	await app.paste('\n'.repeat(longestPaste + 1));
	expect(taken).toEqual(['one\ntwo']);
	expect(app.screen).toMatch(/Paste ignored: it is too long[^]*❯ three\n/);
});

test('help that does not fit has pages, which lose nothing and survive a resize', async () => {
	const actions = [...'abcdefghijklmnop'].map(key => ({
		keys: [key],
		name: `does-${key}`,
		run() {},
	}));
	const app = await show(
		<TestPage actions={actions} legend={() => ['legend']} about={['About.']} />,
		{columns: 40, rows: 16},
	);
	await app.type('?');
	expect(app.screen).toMatch(/legend[^]*1\/3/);
	let seen = app.screen;
	for (const page of [2, 3]) {
		await app.type(' ');
		expect(app.screen).toContain(`${page}/3`);
		seen += app.screen;
	}
	for (const text of [...actions.map(({name}) => name), 'About.']) expect(seen).toContain(text);
	await app.resize({columns: 80, rows: 40});
	expect(app.screen).toMatch(/legend[^]*does-p[^]*About\.[^]*Press any key/);
	await app.type(' ');
	expect(app.screen).not.toContain('legend');
});

test('a screen can ring the bell, and its exit message outlives it', async () => {
	function Message() {
		useExitMessage('Saved.');
		return null;
	}
	function Screen() {
		const ring = useBell();
		const [hasMessage, setHasMessage] = useState(true);
		const run = () => (ring(), setHasMessage(false));
		return (
			<TestPage actions={[{keys: ['b'], name: 'ring', run}]}>{hasMessage && <Message />}</TestPage>
		);
	}
	const app = await show(<Screen />);
	await app.type('bb');
	expect([app.bells, app.exitMessage]).toEqual([2, 'Saved.']);
});
