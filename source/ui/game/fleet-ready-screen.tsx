// The finished fleet, before it is confirmed.
import type {ReactElement} from 'react';
import {Page} from '../shell/page.js';
import {useTheme} from '../shell/services.js';
import {gameTitle} from './boards.js';
import type {Docks} from './fleet-placement.js';
import {Shipyard} from './placement-board.js';

/** Once it is confirmed, there is no way back into it. */
export function FleetReady({docks}: {readonly docks: Docks}): ReactElement {
	const theme = useTheme();
	const {name, draft} = docks;
	return (
		<Page
			title={gameTitle(draft.rules, theme)}
			aside={docks.aside}
			holdsPlay
			onBack={docks.onBack}
			actions={[
				{keys: ['enter'], name: 'confirm', help: 'confirm the fleet, for good', run: docks.confirm},
				docks.deal,
				docks.takeBack,
			]}
		>
			<Shipyard
				name={name}
				fleet={draft}
				heading={`${name}, your fleet is ready`}
				status="Press Enter to confirm it."
			/>
		</Page>
	);
}
