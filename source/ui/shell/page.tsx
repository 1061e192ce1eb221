// The frame of every screen: its header and footer, its keys, its help, and the questions it asks.
import {Box, useApp, useInput} from 'ink';
import {use, useState, type ReactElement, type ReactNode} from 'react';
import {
	arrowKeys,
	hasNonLatinLetter,
	keyName,
	labelOf,
	notLatinSentence,
	typedCharacter,
	type Action,
	type Question,
} from '../components/keymap.js';
import {Lines, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {FocusContext} from '../components/use-has-focus.js';
import {smallestWindow, useRoom} from '../components/use-room.js';
import {usePaste} from '../components/use-terminal.js';
import {useTheme} from '../components/use-theme.js';
import {useProvided, WindowContext} from '../terminal/contexts.js';
import {longestPaste} from '../terminal/pastes.js';
import {clip, padStart, widthOf} from '../terminal/width.js';
import {ConnectionContext} from './connection-context.js';
import {HelpPage, helpPageAfter, helpPages, helpPrompt} from './help.js';
import {useNavigation} from './navigation.js';
import {useServices} from './services.js';
import {useObserved} from './use-observed.js';

type Props = {
	readonly title: string;
	/** After the title, and quieter. */
	readonly subtitle?: string | undefined;
	/** At the right of the header. */
	readonly aside?: string | undefined;
	/** In the order of the footer. A key runs the first action that lists it, before the page's own. */
	readonly actions: readonly Action[];
	/** A few sentences for the help screen. */
	readonly about?: readonly string[];
	/** What the screen's symbols mean, as styled lines that fit the width. It comes first in the help. */
	readonly legend?: ((width: number) => readonly string[]) | undefined;
	/** What Esc does, if not to go back one screen; `null` for nothing. */
	readonly onBack?: (() => void) | null | undefined;
	/** Gets each key before the actions, with the same arguments. Returns whether it handled it. */
	readonly intercept?: ((key: string, character: string) => boolean) | undefined;
	/** Whether a text field is open, so that `q` and `?` are text. */
	readonly isTyping?: boolean;
	/** Whether there is a game or puzzle that leaving would lose if saving has failed. */
	readonly hasProgress?: boolean;
	readonly question?: Question | undefined;
	readonly children: ReactNode;
};

const shortestSubtitle = 12;

/** Fills the window, with the children in the middle of the room that `useRoom` gives. */
export function Page(props: Props): ReactElement {
	const {about = [], onBack, intercept, isTyping, hasProgress, children} = props;
	const {saves} = useServices();
	const theme = useTheme();
	const {paint, glyphs} = theme;
	const window = useProvided(WindowContext);
	const room = useRoom();
	const connection = use(ConnectionContext);
	const go = useNavigation();
	const {exit} = useApp();
	const saveWarning = useObserved(saves);
	const [helpPage, setHelpPage] = useState<number>();
	const isHelping = helpPage !== undefined;
	const [ownQuestion, setOwnQuestion] = useState<Question>();
	const [isNotLatin, setNotLatin] = useState(false);
	const isTooSmall = window.columns < smallestWindow.columns || window.rows < smallestWindow.rows;
	const chatField = isTooSmall ? undefined : connection.footer;
	// A question waits until the chat field closes, so that a typed letter cannot answer it.
	const question = chatField ? undefined : (ownQuestion ?? connection.question ?? props.question);
	const pasteNotice = usePasteNotice(!chatField && (isTooSmall || isHelping || !!question));

	/** Leaves at once, unless that would lose something that still cannot be saved, or there is another warning. */
	function leave(verb: string, act: () => void, other?: string): void {
		const loss = hasProgress && !saves.retry() ? 'This is not saved.' : other;
		if (loss === undefined) {
			act();
			return;
		}
		setOwnQuestion({
			text: `${loss} ${verb} anyway?`,
			answer(isYes) {
				setOwnQuestion(undefined);
				if (isYes) act();
			},
		});
	}

	const back: Action = {
		keys: ['esc'],
		name: 'back',
		isMinor: hasProgress === true,
		run: () => leave('Leave', onBack ?? (() => go({kind: 'back'}))),
	};
	const help: Action = {
		keys: ['?'],
		name: 'help',
		help: 'show this help',
		run: () => setHelpPage(0),
	};
	const quit: Action = {
		keys: ['q'],
		name: 'quit',
		run: () => leave('Quit', () => exit(connection.failure), connection.unsent),
	};
	const ownActions = [...props.actions, ...connection.actions, ...(onBack === null ? [] : [back])];
	const isQuitKeyTaken = ownActions.some(({keys}) => keys.includes('q'));
	const lastActions = isTyping ? [] : [help, ...(isQuitKeyTaken ? [] : [quit])];
	const actions = [...ownActions, ...lastActions];
	const pages = isHelping ? helpPages({actions, about, legend: props.legend}, room, theme) : [];
	// A larger window has fewer pages.
	const page = Math.min(helpPage ?? 0, pages.length - 1);

	useInput((input, inkKey) => {
		const key = keyName(input, inkKey);
		const character = typedCharacter(input);

		/** Runs the first of these actions that lists the key. */
		function runFrom(candidates: readonly Action[]): void {
			candidates.find(({keys}) => keys.includes(key))?.run(key, character);
		}

		if (chatField) return;
		const isOtherScript = hasNonLatinLetter(character) && !isHelping && (!isTyping || !!question);
		setNotLatin(isOtherScript);
		if (isOtherScript && question) return;
		if (question && 'answer' in question) question.answer(key === 'y');
		else if (question) runFrom(question.choices);
		else if (isTooSmall) runFrom([quit]);
		else if (isHelping && key === 'q' && !isQuitKeyTaken) runFrom([quit]);
		else if (isHelping) setHelpPage(helpPageAfter(key, page, pages.length));
		else if (!intercept?.(key, character)) runFrom(actions);
	});

	const asking = question && questionLine(question, room.width, theme);
	if (isTooSmall) {
		const {columns, rows} = smallestWindow;
		const need = `The window is ${window.columns}${glyphs.times}${window.rows}. Make it at least ${columns}${glyphs.times}${rows} to carry on.`;
		return <Lines lines={wrap(asking ?? need, window.columns)} width={window.columns} />;
	}

	const warning = (isNotLatin ? notLatinSentence : pasteNotice) ?? connection.notice ?? saveWarning;
	const header = headerLine(props, warning, room.width, theme);
	const prompt = asking ?? (isHelping ? paint.muted(helpPrompt(page, pages.length)) : undefined);
	const footer =
		prompt === undefined ? (
			<Footer actions={ownActions} always={lastActions} />
		) : (
			<Lines lines={[prompt]} width={room.width} />
		);
	return (
		<Box
			flexDirection="column"
			width={window.columns}
			height={window.rows}
			paddingX={1}
			flexShrink={0}
		>
			<Lines lines={[header]} width={room.width} />
			<Box flexDirection="column" height={room.height} alignItems="center" justifyContent="center">
				{/* While a question is open, a click must not change what it is about. */}
				<FocusContext value={!question && !chatField}>
					{isHelping ? <HelpPage lines={pages[page]} /> : (connection.body ?? children)}
				</FocusContext>
			</Box>
			{chatField ?? footer}
		</Box>
	);
}

/** The title and the subtitle, or a warning in their place, and the aside if there is room for it. */
function headerLine(
	{title, subtitle = '', aside = ''}: Props,
	warning: string | undefined,
	width: number,
	{paint, glyphs}: Theme,
): string {
	const heading = warning === undefined ? paint.strong(title) : paint.accent(warning);
	const spare = width - widthOf(heading);
	const right = widthOf(aside) < spare ? aside : '';
	const room = spare - widthOf(right) - 4;
	const middle =
		warning === undefined && room >= shortestSubtitle
			? `  ${clip(subtitle, room, glyphs.ellipsis)}`
			: '';
	return heading + paint.muted(middle + padStart(right, spare - widthOf(middle)));
}

/** The question with its keys. If both do not fit the width, a question with choices shows only those. */
function questionLine(question: Question, width: number, theme: Theme): string {
	const {paint} = theme;
	if ('answer' in question) return paint.accent(`${question.text} y/n`);
	const keys = question.choices
		.filter(choice => !choice.isMinor)
		.map(choice => `${paint.strong(labelOf(choice, theme, 'first'))} ${choice.name}`)
		.join('  ');
	const whole = `${paint.accent(question.text)}  ${keys}`;
	return widthOf(whole) <= width ? whole : keys;
}

/** Why the last paste was ignored, until the next key or paste. While `isBlocked`, every paste is. */
function usePasteNotice(isBlocked: boolean): string | undefined {
	const [notice, setNotice] = useState<string>();

	/** Takes a paste that has nowhere to go. */
	function ignore(): boolean {
		setNotice('Paste ignored: no text field here.');
		return true;
	}

	/** Stops a paste that nothing may take. */
	function guard(text: string): boolean {
		if (isBlocked) return ignore();
		const isTooLong = text.length > longestPaste;
		setNotice(isTooLong ? 'Paste ignored: it is too long.' : undefined);
		return isTooLong;
	}

	usePaste(guard, 'guard');
	usePaste(ignore, 'fallback');
	useInput(() => setNotice(undefined), {isActive: notice !== undefined});
	return notice;
}

type FooterProps = {readonly actions: readonly Action[]; readonly always: readonly Action[]};

const roomyWidth = 70;

/** As many of the actions as fit, from the first, and then those that every page has. */
function Footer({actions, always}: FooterProps): ReactElement {
	const theme = useTheme();
	const {width} = useRoom();

	/** A key and what it does. */
	function keyHelp(action: Action): string {
		return `${theme.paint.strong(labelOf(action, theme, 'first'))} ${theme.paint.muted(action.name)}`;
	}

	const shown = [...actions.filter(action => !action.isMinor), ...always];
	// Players try the arrows and `q` anyway, so those are dropped first in a narrow window.
	const obvious = shown.filter(({keys}) => ['q', arrowKeys.join()].includes(keys.join())).reverse();
	const dropOrder = [...(width < roomyWidth ? obvious : []), ...actions.toReversed()];
	let kept = shown;
	for (const action of dropOrder) {
		if (widthOf(kept.map(keyHelp).join('  ')) <= width) break;
		kept = kept.filter(other => other !== action);
	}
	const spacious = kept.map(keyHelp).join('   ');
	const line = widthOf(spacious) <= width ? spacious : kept.map(keyHelp).join('  ');
	return <Lines lines={[line]} width={width} />;
}
