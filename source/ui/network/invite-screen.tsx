// Typing or pasting a host's invite.
import {Box, Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {parseInvite} from '../../network/invite.js';
import {Lines, prose} from '../components/lines.js';
import {TextField} from '../components/text-field.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

const widest = 84;
const longestInvite = 400;

/** Reads an invite: the host's whole `join` command, or only its last word. */
export function InviteScreen(): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const width = Math.min(useRoom().width, widest);
	const [text, setText] = useState('');
	const [refusal, setRefusal] = useState('');

	/** Updates the text, and clears the error about the old text. */
	function change(next: string): void {
		setText(next);
		setRefusal('');
	}

	/** Goes on to the name, or says what is wrong with the invite. */
	function submit(): void {
		const invite = parseInvite(text);
		if (invite.ok) go({kind: 'open', screen: {name: 'names', plan: {invite: invite.value}}});
		else setRefusal(invite.fault);
	}

	return (
		<Page
			title="Join a network game"
			isTyping
			actions={[{keys: ['enter'], name: 'next', run: submit}]}
		>
			<Box width={width} marginBottom={1}>
				<Text>{theme.paint.strong("Paste the host's invite.")}</Text>
			</Box>
			<TextField
				value={text}
				onChange={change}
				placeholder="battleship-tui join CODE, or ADDRESS:PORT/CODE"
				longest={longestInvite}
				width={width}
			/>
			<Lines lines={['', ...prose(refusal, 'bad', width, theme)]} width={width} height={6} />
		</Page>
	);
}
