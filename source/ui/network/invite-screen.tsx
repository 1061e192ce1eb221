// Typing or pasting a host's invite, or a challenge.
import {Box, Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {isChallenge, longestCode} from '../../match/hunt/challenge.js';
import {parseInvite} from '../../network/invite.js';
import {readChallenge} from '../../storage/saves/hunt-save.js';
import {Lines, prose} from '../components/lines.js';
import {TextField} from '../components/text-field.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';

const widest = 84;
/** The longest challenge, with the message that it came in. */
const longestInvite = 2 * longestCode;

/** Reads an invite: the host's whole `join` command, or only its last word. */
export function InviteScreen(): ReactElement {
	const theme = useTheme();
	const {now} = useServices();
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
		if (isChallenge(text)) {
			const challenge = readChallenge(text, now());
			if (challenge.ok)
				go({kind: 'open', screen: {name: 'names', plan: {challenge: challenge.value}}});
			else setRefusal(challenge.fault);
			return;
		}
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
				<Text>{theme.paint.strong("Paste the host's invite, or a challenge.")}</Text>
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
