// The root component: keeps the stack of screens, and draws the top one.
import {Fragment, useReducer, type ReactElement} from 'react';
import {ThemeContext} from './components/use-theme.js';
import {LocalGameScreen} from './game/local-game-screen.js';
import {MenuScreen} from './menu/menu-screen.js';
import {InviteScreen} from './network/invite-screen.js';
import {NetworkGameScreen} from './network/network-game-screen.js';
import {PuzzleScreens} from './puzzle/puzzle-screens.js';
import {ReplayScreen} from './replay/replay-screen.js';
import {SavesScreen} from './saves/saves-screen.js';
import {ConfigScreen} from './setup/config-screen.js';
import {NamesScreen} from './setup/names-screen.js';
import {RulesScreen} from './setup/rules-screen.js';
import {initialStack, navigate, NavigationContext, type Screen} from './shell/navigation.js';
import {ServicesContext, type Services} from './shell/services.js';

/** The component for a screen. */
function draw(screen: Screen): ReactElement {
	switch (screen.name) {
		case 'menu':
			return <MenuScreen {...screen} />;
		case 'config':
			return <ConfigScreen {...screen} />;
		case 'rules':
			return <RulesScreen {...screen} />;
		case 'invite':
			return <InviteScreen />;
		case 'names':
			return <NamesScreen {...screen} />;
		case 'local':
			return <LocalGameScreen {...screen} Replay={ReplayScreen} />;
		case 'network':
			return <NetworkGameScreen {...screen} Replay={ReplayScreen} />;
		case 'saves':
			return <SavesScreen />;
		case 'replay':
			return <ReplayScreen {...screen} />;
		case 'puzzle':
			return <PuzzleScreens screen={screen} />;
	}
}

/** The app. Its parent must provide `WindowContext` and `MouseContext`. */
export function App({
	services,
	first,
}: {
	readonly services: Services;
	readonly first: Screen;
}): ReactElement {
	const [{screens, moveCount}, go] = useReducer(navigate, first, initialStack);
	return (
		<ServicesContext value={services}>
			<ThemeContext value={services.theme}>
				<NavigationContext value={go}>
					<Fragment key={moveCount}>{draw(screens[screens.length - 1])}</Fragment>
				</NavigationContext>
			</ThemeContext>
		</ServicesContext>
	);
}
