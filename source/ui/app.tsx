// The root component: keeps the stack of screens, and draws the top one.
import {useMemo, useReducer, useState, type ReactElement} from 'react';
import {makeTheme} from './components/theme.js';
import {ThemeContext} from './components/use-theme.js';
import {LocalGameScreen} from './game/local-game-screen.js';
import {DailyScreen} from './hunt/daily-screen.js';
import {HidingScreen} from './hunt/hiding-screen.js';
import {MenuScreen} from './menu/menu-screen.js';
import {InviteScreen} from './network/invite-screen.js';
import {NetworkGameScreen} from './network/network-game-screen.js';
import {PuzzleScreens} from './puzzle/puzzle-screens.js';
import {RecordScreen} from './record/record-screen.js';
import {ReplayScreen} from './replay/replay-screen.js';
import {SavesScreen} from './saves/saves-screen.js';
import {SettingsScreen} from './settings/settings-screen.js';
import {ConfigFileScreen} from './setup/config-file-screen.js';
import {ConfigScreen} from './setup/config-screen.js';
import {MakerScreen} from './setup/maker-screen.js';
import {NamesScreen} from './setup/names-screen.js';
import {RulesScreen} from './setup/rules-screen.js';
import {initialStack, navigate, NavigationContext, type Screen} from './shell/navigation.js';
import {ServicesContext, useServices, type Services} from './shell/services.js';
import {KeptCursorContext} from './shell/use-list-cursor.js';
import {useSettings} from './shell/use-settings.js';

/** The component for a screen. */
function draw(screen: Screen): ReactElement {
	switch (screen.name) {
		case 'menu':
			return <MenuScreen {...screen} />;
		case 'settings':
			return <SettingsScreen />;
		case 'config':
			return <ConfigScreen {...screen} />;
		case 'config-file':
			return <ConfigFileScreen {...screen} />;
		case 'maker':
			return <MakerScreen {...screen} />;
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
		case 'daily':
			return <DailyScreen />;
		case 'hiding':
			return <HidingScreen {...screen} />;
		case 'record':
			return <RecordScreen />;
		case 'saves':
			return <SavesScreen />;
		case 'replay':
			return <ReplayScreen {...screen} />;
		case 'puzzle':
			return <PuzzleScreens screen={screen} />;
	}
}

/** The top screen, in the theme that the settings ask for. */
function Screens({first}: {readonly first: Screen}): ReactElement {
	const {palette} = useServices();
	const {ascii, colours} = useSettings();
	const theme = useMemo(() => makeTheme(palette, ascii, colours), [palette, ascii, colours]);
	const [{screens, moveCount}, go] = useReducer(navigate, first, initialStack);
	const screen = screens[screens.length - 1];
	const [cursors] = useState(() => new WeakMap<Screen, string>());
	const kept = {name: cursors.get(screen), keep: (name: string) => void cursors.set(screen, name)};
	return (
		<ThemeContext value={theme}>
			<NavigationContext value={go}>
				<KeptCursorContext key={moveCount} value={kept}>
					{draw(screen)}
				</KeptCursorContext>
			</NavigationContext>
		</ThemeContext>
	);
}

/** The app. Its parent must provide `WindowContext` and `TerminalContext`. */
export function App({
	services,
	first,
}: {
	readonly services: Services;
	readonly first: Screen;
}): ReactElement {
	return (
		<ServicesContext value={services}>
			<Screens first={first} />
		</ServicesContext>
	);
}
