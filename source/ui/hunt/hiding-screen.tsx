// Making a challenge: hiding a fleet, and then the line to send.
import type {ReactElement} from 'react';
import {joinLine} from '../../match/hunt/challenge.js';
import {glanceNote} from '../../match/hunt/hunt.js';
import {Lines, prose, wrap} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useExitMessage} from '../components/use-terminal.js';
import {useTheme} from '../components/use-theme.js';
import {FleetPlacement} from '../game/placement/fleet-placement.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useObserved} from '../shell/use-observed.js';

const usualWidth = 62;

/** Shows the placement until the fleet is confirmed. */
export function HidingScreen({match}: ScreenProps<'hiding'>): ReactElement {
	const {view, seats} = useObserved(match);
	const go = useNavigation();
	const [fleet] = view.fleets;
	return fleet ? (
		<SendScreen line={joinLine({fleet, sender: {name: seats[0].name}})} />
	) : (
		<FleetPlacement match={match} player={0} onBack={() => go({kind: 'back'})} />
	);
}

/** Draws the line to send. Nothing here takes the mouse, so that the terminal can select it. */
function SendScreen({line}: {readonly line: string}): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const width = Math.min(room.width, Math.max(usualWidth, line.length));
	useExitMessage(`Send this line to a friend. ${glanceNote}\n${line}`);
	const heading = prose(
		'Your fleet is hidden. Send this line to a friend:',
		'strong',
		width,
		theme,
	);
	const note = prose(
		`Select it to copy it. It also stays in the shell when you quit. ${glanceNote}`,
		'muted',
		width,
		theme,
	);
	const whole = [...heading, '', ...wrap(line, width), '', ...note];
	const tooLong =
		'Your fleet is hidden. The line to send is too long for this window: quit, and it is printed in the shell.';
	return (
		<Page
			title="Challenge a friend"
			onBack={null}
			actions={[{keys: ['m', 'esc'], name: 'menu', run: () => go({kind: 'menu'})}]}
		>
			<Lines lines={whole.length <= room.height ? whole : wrap(tooLong, width)} width={width} />
		</Page>
	);
}
