// The settings file in the user's config folder: read at the start, and rewritten at each change.
import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import {Observable} from '../../common/observable.js';
import {ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {replaceFile} from '../replace-file.js';
import {defaultSettings, parseSettings, settingsText, type StoredSettings} from './settings.js';
import {describeFileError, readTextFile} from '../user-files/text-file.js';

/** Why changes last only until the program ends. `cause` is a clause. */
type SettingsFault = {readonly kind: 'unreadable' | 'unwritable'; readonly cause: string};

type State = {readonly settings: StoredSettings; readonly fault?: SettingsFault | undefined};

const largestMegabytes = 1;

/** The settings in a file, or the defaults if there is no file. */
function readSettings(file: string): Result<StoredSettings, string> {
	if (!fs.existsSync(file)) return ok(defaultSettings);
	const text = readTextFile(file, largestMegabytes);
	return text.ok ? parseSettings(text.value) : text;
}

/** The stored settings. A change always takes effect, even when it cannot be saved. */
export class SettingsFile extends Observable<State> {
	readonly path: string;
	/** The changes that have not reached the file. */
	#unsaved: Partial<StoredSettings> = {};

	/** `folder` is the platform's usual folder for a user's config, unless a test gives another. */
	constructor(folder: string = envPaths('battleship-tui', {suffix: ''}).config) {
		const file = path.join(folder, 'settings.json');
		const read = readSettings(file);
		super(
			read.ok
				? {settings: read.value}
				: {settings: defaultSettings, fault: {kind: 'unreadable', cause: read.fault}},
		);
		this.path = file;
	}

	/** A sentence on why changes are not being saved, if they are not. */
	get warning(): string | undefined {
		const {fault} = this.state;
		const verb = fault?.kind === 'unreadable' ? 'read' : 'written';
		return fault && `${printable(this.path)} cannot be ${verb}: ${fault.cause}.`;
	}

	/**
	 * Changes some fields. The file is read again first, so that changes made by another running copy are kept,
	 * and a file that cannot be read is left as it is.
	 */
	change(fields: Partial<StoredSettings>): void {
		this.#unsaved = {...this.#unsaved, ...fields};
		const read = readSettings(this.path);
		this.publish({
			settings: {...this.state.settings, ...fields},
			fault: read.ok
				? this.#write({...read.value, ...this.#unsaved})
				: {kind: 'unreadable', cause: read.fault},
		});
	}

	/** Replaces the file, whatever is in it, with the settings in use. Ask the user first. */
	overwrite(): void {
		const {settings} = this.state;
		this.publish({settings, fault: this.#write(settings)});
	}

	/** Writes the whole file. */
	#write(settings: StoredSettings): SettingsFault | undefined {
		try {
			replaceFile(this.path, [settingsText(settings)], {isPrivate: true});
			this.#unsaved = {};
			return undefined;
		} catch (error) {
			return {kind: 'unwritable', cause: describeFileError(error)};
		}
	}
}
