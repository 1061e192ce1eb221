// The screen between two placements, with no ship on it.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Rules} from '../../../engine/rules.js';
import {Lines, prose} from '../../components/lines.js';
import {logo} from '../../components/logo.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {useGameTitle} from '../../shell/use-game-title.js';

type Props = {
	readonly rules: Rules;
	/** Who places next. */
	readonly name: string;
	readonly onReady: () => void;
	readonly onBack: () => void;
};

/** Waits until the next player has the keyboard to themselves. */
export function HandoverScreen({rules, name, onReady, onBack}: Props): ReactElement {
	const theme = useTheme();
	const {width, height} = useRoom();
	const gameTitle = useGameTitle(rules);
	const request = prose(`Pass the keyboard to ${name}`, 'accent', width, theme);
	return (
		<Page
			title={gameTitle}
			hasProgress
			onBack={onBack}
			actions={[{keys: ['enter'], name: 'ready', run: onReady}]}
		>
			<Lines
				lines={[...logo(theme, width, height - request.length - 3), ...request, '']}
				width={width}
				isCentred
			/>
			<Box>
				<Text>Press Enter when nobody else can see the screen.</Text>
			</Box>
		</Page>
	);
}
