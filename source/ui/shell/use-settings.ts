// The settings, for a component.
import {printable} from '../../common/text.js';
import type {Remembered, Settings} from '../../storage/settings.js';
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

/** A warning if the settings file cannot be read or written: one short sentence, and the details. */
export function useSettingsWarning(): {readonly brief: string; readonly full: string} | undefined {
	const {settingsFile} = useServices();
	const {fault} = useObserved(settingsFile);
	if (!fault) return undefined;
	const verb = fault.kind === 'unreadable' ? 'read' : 'written';
	return {
		brief: `The settings file cannot be ${verb}: see Settings.`,
		full: `${printable(settingsFile.path)} cannot be ${verb}: ${fault.cause}. Changes last until you quit.`,
	};
}
