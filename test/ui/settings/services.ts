// The services for settings and the expert's memories, for the test harness.
import fs from 'node:fs';
import path from 'node:path';
import {Memories} from '../../../source/storage/memories.js';
import {SettingsFile} from '../../../source/storage/settings/settings-file.js';
import {
	defaultSettings,
	settingsText,
	type StoredSettings,
} from '../../../source/storage/settings/settings.js';
import type {Labels} from '../../../source/engine/labels.js';
import type {Palette} from '../../../source/ui/components/theme.js';
import {scratchFolder} from '../../program.js';

export type SettingsOptions = {
	palette?: Palette;
	/** As `--ascii`. */
	isAscii?: boolean;
	/** As `--labels`. */
	labelsFlag?: Labels;
	settings?: Partial<StoredSettings>;
	/** Takes the place of `settings`. */
	settingsFile?: SettingsFile;
	memories?: Memories;
};

/** A settings file in a new folder. Effects are off unless a test turns them on. */
export function settingsFileWith(settings?: Partial<StoredSettings>) {
	const folder = scratchFolder();
	const text = settingsText({...defaultSettings, effects: false, ...settings});
	fs.writeFileSync(path.join(folder, 'settings.json'), text);
	return new SettingsFile(folder);
}

export function settingsServices(options: SettingsOptions) {
	return {
		palette: options.palette ?? 'indexed',
		settingsFile: options.settingsFile ?? settingsFileWith(options.settings),
		memories: options.memories ?? new Memories(false, scratchFolder()),
		overrides: {ascii: options.isAscii ?? false, labels: options.labelsFlag},
	};
}
