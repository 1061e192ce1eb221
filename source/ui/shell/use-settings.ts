// The settings, for a component.
import type {Remembered, Settings} from '../../storage/settings/settings.js';
import {useServices} from './services.js';
import {useObserved} from './use-observed.js';

/** The settings in force: the flags over the settings file. */
export function useSettings(): Settings {
	const {settingsFile, overrides} = useServices();
	const {settings} = useObserved(settingsFile);
	return {
		...settings,
		labels: overrides.labels ?? settings.labels,
		ascii: overrides.ascii || settings.ascii,
	};
}

/** The names, level and game that were last played. */
export function useRemembered(): Remembered {
	return useObserved(useServices().settingsFile).settings;
}

/** A short warning, if the settings file cannot be read or written. The Settings screen has the details. */
export function useSettingsWarning(): string | undefined {
	const {fault} = useObserved(useServices().settingsFile);
	return fault && `The settings file is ${fault.kind}: see Settings.`;
}
