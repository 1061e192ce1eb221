// The finished fleet, before it is confirmed.
import type {ReactElement} from 'react';
import {Page} from '../components/page.js';
import {useTheme} from '../contexts.js';
import type {Docks} from '../game/docks.js';
import {gameTitle} from '../game/seas.js';
import {Shipyard} from '../game/shipyard.js';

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
