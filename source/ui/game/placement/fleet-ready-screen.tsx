// The finished fleet, before it is confirmed.
import type {ReactElement} from 'react';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {gameTitle} from '../board/boards.js';
import {PlacementBoard} from './placement-board.js';
import type {PlacementControls} from './placement-controls.js';

/** Asks to confirm the fleet. A ship can still be picked up here, but not afterwards. */
export function FleetReadyScreen({controls}: {readonly controls: PlacementControls}): ReactElement {
	const theme = useTheme();
	const {draft} = controls;
	return (
		<Page
			title={gameTitle(draft.rules, theme)}
			aside={controls.aside}
			hasProgress
			onBack={controls.onBack}
			actions={[
				{
					keys: ['enter'],
					name: 'confirm',
					help: 'confirm the fleet, for good',
					run: controls.confirm,
				},
				controls.placeAtRandom,
				controls.nextShip,
				controls.undo,
			]}
		>
			<PlacementBoard
				controls={controls}
				fleet={draft}
				heading="your fleet is ready"
				status="Press Enter to confirm it."
				onMouse={(square, {action}) => {
					if (square && action === 'press') controls.choose(draft.at(square)?.ship);
				}}
			/>
		</Page>
	);
}
