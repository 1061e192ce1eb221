// A network session with no game to show: the invite, the wait for a connection, or why it ended.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {hasStopped, type Status} from '../../match/remote/state.js';
import {Lines, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import {useProvided, WindowContext} from '../terminal/contexts.js';

type Props = {
	readonly status: Status;
	readonly chat: readonly string[];
	readonly onBack: () => void;
};

const widest = 78;
const chatRows = 6;

/** Shows the session's status. Mouse reporting stays off, so that the invite can be selected and copied. */
export function LobbyScreen({status, chat, onBack}: Props): ReactElement {
	const {paint} = useTheme();
	const room = useRoom();
	const window = useProvided(WindowContext);
	const width = Math.min(room.width, widest);
	const sentence = wrap(hasStopped(status) ? paint.bad(status.sentence) : status.sentence, width);
	if (status.kind !== 'listening') {
		const note =
			status.kind === 'connecting' && status.note !== undefined ? [paint.muted(status.note)] : [];
		const below = [...note, ...chat]
			.slice(-chatRows)
			.flatMap(line => wrap(line, width))
			.slice(-chatRows);
		return (
			<Page title="Network game" onBack={onBack} actions={[]}>
				<Lines
					lines={below.length > 0 ? [...sentence, '', ...below] : sentence}
					width={width}
					isCentred
				/>
			</Page>
		);
	}

	// An invite may need the page's margins. Only a window narrower than it is breaks it.
	const invites = status.invites.map(
		invite => invite.match(new RegExp(`.{1,${window.columns}}`, 'g')) ?? [],
	);
	const advice = [...wrap(status.advice[0], width), ''];
	const after = ['', ...sentence, ...wrap(status.advice[1], width)].map(line => paint.muted(line));
	const lines = invites.flat().slice(0, room.height - advice.length - sentence.length - 1);
	return (
		<Page title="Waiting for a guest" onBack={onBack} actions={[]}>
			<Lines lines={advice} width={width} isCentred />
			<Box
				flexDirection="column"
				width={Math.max(...lines.map(line => line.length))}
				flexShrink={0}
			>
				<Text>{paint.accent(lines.join('\n'))}</Text>
			</Box>
			<Lines
				lines={after.slice(0, room.height - advice.length - lines.length)}
				width={width}
				isCentred
			/>
		</Page>
	);
}
