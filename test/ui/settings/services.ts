// The services that decide how the app looks, for the test harness.
import {defaultSettings, type Settings} from '../../../source/storage/settings.js';
import {makeTheme, type Palette} from '../../../source/ui/components/theme.js';

export type SettingsOptions = {palette?: Palette; isAscii?: boolean; settings?: Partial<Settings>};

/** Effects are off unless a test turns them on. */
export function settingsServices({palette = 'full', isAscii = false, settings}: SettingsOptions) {
	return {
		theme: makeTheme(palette, isAscii),
		settings: {...defaultSettings, effects: false, ...settings},
	};
}
