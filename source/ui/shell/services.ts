// The services that screens depend on: saves, settings, the worker, seeds and the clock.
import {createContext} from 'react';
import type {Saves} from '../../storage/saves.js';
import type {Settings} from '../../storage/settings.js';
import type {Theme} from '../components/theme.js';
import type {RunJob} from '../jobs/jobs.js';
import {useProvided} from '../terminal/contexts.js';

/** Tests replace these. */
export type Services = {
	readonly theme: Theme;
	readonly settings?: Settings;
	readonly saves: Saves;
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
