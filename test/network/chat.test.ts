// Chat's limits and delivery, between two chats joined in memory.
import fc from 'fast-check';
import {beforeEach, expect, test, vi} from 'vitest';
import {unwrap} from '../../source/common/result.js';
import {Chat} from '../../source/network/chat.js';
import {
	chatLimits,
	parseMessage,
	standardTimings,
	type MessageJson,
} from '../../source/network/protocol.js';

beforeEach(() => {
	vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']});
	return () => void vi.useRealTimers();
});

function deliver(chat: Chat, json: MessageJson) {
	const message = unwrap(parseMessage(JSON.stringify(json)));
	if (message.kind === 'chat' || message.kind === 'chat-ack') chat.receive(message);
}

/** Two chats. `link` joins them, with a delay of 1 ms, and loses the messages of one kind. */
function pair() {
	const [ada, grace] = [new Chat(standardTimings), new Chat(standardTimings)];
	function link(lost?: string) {
		for (const [from, to] of [
			[ada, grace],
			[grace, ada],
		]) {
			from.setLink({send: json => void (json.kind === lost || setTimeout(deliver, 1, to, json))});
		}
	}
	return {ada, grace, link};
}

const texts = (chat: Chat) => chat.state.history.map(({text}) => text);
const numbered = (count: number) => Array.from({length: count}, (_, index) => `message ${index}`);
const id = (number: number) => String(number).padStart(32, '0');

test('a message is one printable line within the limit, whoever wrote it', () => {
	const text = fc.oneof(fc.string({unit: 'binary'}), fc.string({unit: 'binary', minLength: 300}));
	fc.assert(
		fc.property(text, typed => {
			const {ada, grace} = pair();
			ada.send(typed);
			deliver(grace, {kind: 'chat', id: id(1), text: typed});
			for (const message of [...ada.state.outbox, ...grace.state.history]) {
				expect(message.text).toMatch(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Bidi_Control}]{0,200}$/u);
			}
		}),
		{seed: 1},
	);
});

test('escapes are shown as text, the limit counts characters, and a blank is not sent', () => {
	const {ada, grace, link} = pair();
	link();
	for (const text of ['\u001B[2J"}\n{"kind":"bye"}', '  ', '𝄞'.repeat(201)]) unwrap(ada.send(text));
	vi.runAllTimers();
	expect(texts(grace)).toEqual(['?[2J"}?{"kind":"bye"}', '𝄞'.repeat(200)]);
	expect(texts(ada)).toEqual(texts(grace));
});

test('a sixth message in five seconds is refused, and may be sent later', () => {
	const {ada, link} = pair();
	link();
	for (const text of numbered(5)) unwrap(ada.send(text));
	vi.advanceTimersByTime(4999);
	expect(ada.send('more')).toEqual({ok: false, fault: 'too-fast'});
	vi.advanceTimersByTime(1);
	expect(ada.send('more').ok).toBe(true);
});

test("a peer's flood is shown only at the allowed rate", () => {
	const {grace} = pair();
	for (const [index, text] of numbered(50).entries())
		deliver(grace, {kind: 'chat', id: id(index), text});
	expect(texts(grace)).toEqual(numbered(5));
});

test('a full outbox arrives whole and in order when the link is back, and leaves no timer', () => {
	const {ada, grace, link} = pair();
	for (const text of numbered(chatLimits.outbox)) {
		unwrap(ada.send(text));
		vi.advanceTimersByTime(2000);
	}
	expect(ada.send('more')).toEqual({ok: false, fault: 'outbox-full'});
	link();
	vi.advanceTimersByTime(10_000);
	expect(texts(grace)).toEqual(numbered(chatLimits.outbox));
	expect(ada.state.outbox).toEqual([]);
	expect(vi.getTimerCount()).toBe(0);
});

test.each(['chat', 'chat-ack'])('a message arrives once though its %s was lost', lost => {
	const {ada, grace, link} = pair();
	link(lost);
	unwrap(ada.send('hello'));
	vi.advanceTimersByTime(9000);
	expect(ada.state).toMatchObject({history: [], outbox: [{text: 'hello'}]});
	link();
	vi.runAllTimers();
	expect([texts(ada), texts(grace)]).toEqual([['hello'], ['hello']]);
});
