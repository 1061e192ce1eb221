// The services that screens depend on: saves, settings, the worker, seeds and the clock.
import {createContext} from 'react';
import type {Memories} from '../../storage/memories.js';
import type {Saves} from '../../storage/saves/saves.js';
import type {SettingsFile} from '../../storage/settings/settings-file.js';
import type {Settings} from '../../storage/settings/settings.js';
import type {Palette} from '../components/theme.js';
import type {RunJob} from '../jobs/jobs.js';
import {useProvided} from '../terminal/contexts.js';

/** The settings that the command line fixes for this run. `ascii` can only be turned on. */
export type Overrides = Pick<Settings, 'labels' | 'ascii'>;

/** Everything outside the app that a screen may use. Tests replace these. */
export type Services = {
	readonly palette: Palette;
	readonly settingsFile: SettingsFile;
	readonly overrides: Overrides;
	readonly saves: Saves;
	readonly memories: Memories;
	readonly run: RunJob;
	/** A seed for the next game or puzzle. The first is the one that was asked for. */
	readonly nextSeed: () => number;
	readonly now: () => Date;
};

export const ServicesContext = createContext<Services | undefined>(undefined);

/** The services that the app was started with. */
export function useServices(): Services {
	return useProvided(ServicesContext);
}
