// The frame of every screen: its header and footer, its keys, its help, and the questions it asks.
import {Box, useApp, useInput} from 'ink';
import {use, useState, type ReactElement, type ReactNode} from 'react';
import {keyName, type Action, type Question} from '../components/keymap.js';
import {Lines, wrap} from '../components/lines.js';
import {roomyRows, smallestWindow, useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {MouseContext, useProvided, WindowContext} from '../terminal/contexts.js';
import {Mouse} from '../terminal/mouse.js';
import {padStart, widthOf} from '../terminal/width.js';
import {ConnectionContext} from './connection-context.js';
import {Footer} from './footer.js';
import {Help} from './help.js';
import {useNavigation} from './navigation.js';
import {useServices} from './services.js';
import {useObserved} from './use-observed.js';

type Props = {
	readonly title: string;
	/** At the right of the header. */
	readonly aside?: string | undefined;
	/** In the order of the footer. The first that has a key takes it, before the page's own. */
	readonly actions: readonly Action[];
	/** A few sentences for the help screen. */
	readonly about?: readonly string[];
	/** What Esc does, if not to go back one screen; `null` for nothing. */
	readonly onBack?: (() => void) | null | undefined;
	/** Sees each key first, and says whether it took it. */
	readonly intercept?: ((key: string) => boolean) | undefined;
	/** Whether a text field has the letters. */
	readonly isTyping?: boolean;
	/** Whether leaving would lose play, should it not be saved. */
	readonly hasProgress?: boolean;
	readonly question?: Question | undefined;
	readonly children: ReactNode;
};

/** Fills the window, with the children in the middle of the room that `useRoom` gives. */
export function Page(props: Props): ReactElement {
	const {title, aside = '', about = [], onBack, intercept, isTyping, hasProgress, children} = props;
	const {saves} = useServices();
	const theme = useTheme();
	const {paint, glyphs} = theme;
	const window = useProvided(WindowContext);
	const room = useRoom();
	const connection = use(ConnectionContext);
	const go = useNavigation();
	const {exit} = useApp();
	const saveWarning = useObserved(saves);
	const mouse = useProvided(MouseContext);
	// While a question is open, a click must not change what it is about.
	const [idleMouse] = useState(() => new Mouse());
	const [isHelping, setHelping] = useState(false);
	const [ownQuestion, setOwnQuestion] = useState<Question>();
	const question = ownQuestion ?? connection.question ?? props.question;
	const isTooSmall = window.columns < smallestWindow.columns || window.rows < smallestWindow.rows;

	/** Leaves at once, unless that would lose something. */
	function leave(verb: string, act: () => void): void {
		if (!hasProgress || saveWarning === undefined) {
			act();
			return;
		}
		setOwnQuestion({
			text: `This is not saved. ${verb} anyway?`,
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
		run: () => setHelping(true),
	};
	const quit: Action = {
		keys: ['q'],
		name: 'quit',
		run: () => leave('Quit', () => exit(connection.failure)),
	};
	const ownActions = [...props.actions, ...connection.actions, ...(onBack === null ? [] : [back])];
	const lastActions = isTyping ? [] : [help, quit];
	const actions = [...ownActions, ...lastActions];

	useInput((input, inkKey) => {
		const key = keyName(input, inkKey);
		if (question) question.answer(key === 'y');
		else if ((isTooSmall || isHelping) && key === 'q') quit.run(key);
		else if (isHelping) setHelping(false);
		else if (!isTooSmall && !intercept?.(key))
			actions.find(({keys}) => keys.includes(key))?.run(key);
	});

	const asking = question && paint.warning(` ${question.text} y/n `);
	if (isTooSmall) {
		const {columns, rows} = smallestWindow;
		const need = `The window is ${window.columns}${glyphs.times}${window.rows}. Make it at least ${columns}${glyphs.times}${rows} to carry on.`;
		return <Lines lines={wrap(asking ?? need, window.columns)} width={window.columns} />;
	}

	const warning = connection.notice ?? saveWarning;
	const notice = warning === undefined ? undefined : paint.warning(` ${warning} `);
	const heading = `${paint.banner(' BATTLESHIP ')}  ${paint.strong(title)}`;
	const spare = room.width - widthOf(heading);
	const header = heading + (widthOf(aside) < spare ? padStart(paint.muted(aside), spare) : '');
	return (
		<Box
			flexDirection="column"
			width={window.columns}
			height={window.rows}
			paddingX={1}
			flexShrink={0}
		>
			<Lines
				lines={window.rows >= roomyRows ? [header, notice ?? ''] : [notice ?? header]}
				width={room.width}
			/>
			<Box flexDirection="column" height={room.height} alignItems="center" justifyContent="center">
				<MouseContext value={question ? idleMouse : mouse}>
					{isHelping ? <Help actions={actions} about={about} /> : children}
				</MouseContext>
			</Box>
			{asking !== undefined || isHelping ? (
				<Lines
					lines={[asking ?? paint.muted('Press any key to go back.')]}
					width={room.width}
					isCentred
				/>
			) : (
				<Footer actions={ownActions} always={lastActions} />
			)}
		</Box>
	);
}
