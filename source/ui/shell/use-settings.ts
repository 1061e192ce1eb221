// The settings in force, for a component.
import {defaultSettings, type Settings} from '../../storage/settings.js';
import {useServices} from './services.js';

/** The settings in force: the flags over the settings file. */
export function useSettings(): Settings {
	return useServices().settings ?? {...defaultSettings, effects: false};
}
