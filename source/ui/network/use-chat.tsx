// Chat on the screens of a network game: its key, its field and its lines.
import {useMemo, useState, type ReactElement} from 'react';
import {plural} from '../../common/text.js';
import type {Session} from '../../match/remote/session.js';
import {hasStopped, type SessionState} from '../../match/remote/state.js';
import type {ChatFault, ChatState} from '../../network/chat.js';
import {chatLimits} from '../../network/protocol.js';
import type {Action} from '../components/keymap.js';
import type {Theme} from '../components/theme.js';
import {useTheme} from '../components/use-theme.js';
import {useObserved} from '../shell/use-observed.js';
import {clip} from '../terminal/width.js';
import {ChatField} from './chat-field.js';
import {ChatHistory} from './chat-history.js';

type ChatParts = {
	readonly actions: readonly Action[];
	readonly lines: readonly string[];
	/** The field, while it is open. */
	readonly field: ReactElement | undefined;
	/** The history, while it is open above the field. */
	readonly history: ReactElement | undefined;
	/** Why the text in the open field is not sent. */
	readonly notice: string | undefined;
	/** `2 unsent messages`, while some wait to be sent. */
	readonly unsent: string | undefined;
};

const widestName = 12;

const faultSentences: Record<ChatFault, string> = {
	'too-fast': `Too fast: ${chatLimits.messages} messages in ${chatLimits.seconds} seconds.`,
	'outbox-full': `${chatLimits.outbox} messages are already waiting.`,
};

/** The messages as styled lines, newest last, and then a line if the peer has no chat. */
function chatLines({history, outbox}: ChatState, state: SessionState, theme: Theme): string[] {
	if (!state.game) return [];
	const {paint, glyphs} = theme;
	const peer = clip(state.game.peerName, widestName, glyphs.ellipsis);
	const canDeliver = state.hasChat && !hasStopped(state);
	const waiting = state.kind === 'connected' ? 'You' : 'You (waiting)';
	return [
		...history.map(
			({isMine, text}) => `${isMine ? paint.strong('You:') : paint.accent(`${peer}:`)} ${text}`,
		),
		...outbox.map(({text}) => paint.muted(`${canDeliver ? waiting : 'You (not sent)'}: ${text}`)),
		...(state.hasChat ? [] : [paint.muted(`${peer} has no chat.`)]),
	];
}

/** Why nothing can be sent, if it cannot. */
function unavailableReason(state: SessionState): string | undefined {
	if (hasStopped(state)) return 'The chat has ended.';
	return state.hasChat
		? undefined
		: 'No chat: the other player is in line mode, or runs an older version.';
}

/**
 * Keeps the chat's field and draft, above the screens, so that they survive a change of screen. The
 * field opens and stays open even when nothing can be sent, so that the letters of a message never
 * act as commands.
 */
export function useChat({chat}: Session, state: SessionState): ChatParts {
	const theme = useTheme();
	const messages = useObserved(chat);
	const [isOpen, setOpen] = useState(false);
	const lines = useMemo(() => chatLines(messages, state, theme), [messages, state, theme]);
	const [isHistoryOpen, setHistoryOpen] = useState(false);
	const [draft, setDraft] = useState('');
	const [fault, setFault] = useState<ChatFault>();
	const unavailable = unavailableReason(state);

	/** Closes the field, and keeps the draft for the next time. */
	function close(): void {
		setOpen(false);
		setHistoryOpen(false);
		setFault(undefined);
	}

	/** Sends the draft and closes the field. Past a limit, the field stays open with the draft. */
	function send(): void {
		if (unavailable === undefined) {
			const sent = chat.send(draft);
			if (!sent.ok) {
				setFault(sent.fault);
				return;
			}
			setDraft('');
		}
		close();
	}

	const waiting = unavailable === undefined ? messages.outbox.length : 0;
	const open: Action = {
		keys: ['/'],
		name: 'chat',
		help: `chat: ${chatLimits.length} characters, ${chatLimits.messages} messages in ${chatLimits.seconds} s; then up shows them all`,
		isMinor: !state.hasChat,
		run: () => setOpen(true),
	};
	return {
		actions: state.game && !hasStopped(state) ? [open] : [],
		lines,
		field: isOpen ? (
			<ChatField
				value={draft}
				onChange={setDraft}
				onSend={send}
				onShowHistory={() => setHistoryOpen(true)}
				onClose={close}
			/>
		) : undefined,
		history: isHistoryOpen ? <ChatHistory messages={lines} /> : undefined,
		notice: isOpen ? (unavailable ?? (fault && faultSentences[fault])) : undefined,
		unsent: waiting > 0 ? plural(waiting, 'unsent message') : undefined,
	};
}
