// The app: holds the trail of screens, and draws the one at its end.
import {Fragment, useReducer, type ReactElement} from 'react';
import {NavigationContext, ServicesContext, type Services} from './contexts.js';
import {navigate, trailTo, type Screen} from './navigation.js';
import {ConfigScreen} from './screens/config.js';
import {InviteScreen} from './screens/invite.js';
import {LocalGame} from './screens/local-game.js';
import {Menu} from './screens/menu.js';
import {Names} from './screens/names.js';
import {NetworkGame} from './screens/network-game.js';
import {PuzzleScreens} from './screens/puzzle/screen.js';
import {Replay} from './screens/replay.js';
import {RulesScreen} from './screens/rules.js';
import {SavesScreen} from './screens/saves.js';

/** The component for a screen. */
function draw(screen: Screen): ReactElement {
	switch (screen.name) {
		case 'menu':
			return <Menu {...screen} />;
		case 'config':
			return <ConfigScreen {...screen} />;
		case 'rules':
			return <RulesScreen {...screen} />;
		case 'invite':
			return <InviteScreen />;
		case 'names':
			return <Names {...screen} />;
		case 'local':
			return <LocalGame {...screen} />;
		case 'network':
			return <NetworkGame {...screen} />;
		case 'saves':
			return <SavesScreen />;
		case 'replay':
			return <Replay {...screen} />;
		case 'puzzle':
			return <PuzzleScreens screen={screen} />;
	}
}

/** It needs the window and the pointer from whoever runs it. */
export function App({
	services,
	first,
}: {
	readonly services: Services;
	readonly first: Screen;
}): ReactElement {
	const [{screens, visit}, go] = useReducer(navigate, first, trailTo);
	return (
		<ServicesContext value={services}>
			<NavigationContext value={go}>
				<Fragment key={visit}>{draw(screens[screens.length - 1])}</Fragment>
			</NavigationContext>
		</ServicesContext>
	);
}
