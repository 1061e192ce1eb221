// Picks the save that `resume`, `replay` and Continue mean when no file is named.

import {readSave, type Save, type Summary} from './save.js';
import type {Entry, Saves} from './saves.js';

/** The save, if there is one, and a sentence for each newer file that had to be passed over. */
export type Newest = {
	readonly found: {readonly path: string; readonly summary: Summary} | undefined;
	readonly faults: readonly string[];
};

/** The first wanted entry that opens. A bad file hides no other. */
function firstSound(
	entries: Iterable<Entry>,
	isWanted: (summary: Summary, entry: Entry) => boolean,
): Newest {
	const faults: string[] = [];
	for (const entry of entries) {
		const {path, summary} = entry;
		if (!summary.ok) faults.push(summary.fault);
		if (!summary.ok || !isWanted(summary.value, entry)) continue;
		const save = readSave(path);
		if (save.ok) return {found: {path, summary: summary.value}, faults};
		faults.push(save.fault);
	}
	return {found: undefined, faults};
}

/** The newest unfinished save of these kinds that no live process has open. */
export function newestUnfinished(saves: Saves, kinds: readonly Save['kind'][]): Newest {
	return firstSound(
		saves.entries('unfinished'),
		({kind}, {isBusy}) => !isBusy && kinds.includes(kind),
	);
}

/** The newest game that someone won. */
export function newestWon(saves: Saves): Newest {
	return firstSound(
		saves.entries('all'),
		summary => 'winner' in summary && summary.winner !== undefined,
	);
}

/** The save of a day's puzzle, solved or not, if it was begun. No save from before that day is read. */
export function dailySave(saves: Saves, day: string): string | undefined {
	const dawn = new Date(`${day}T00:00`);
	for (const {path, savedAt, summary} of saves.entries('all')) {
		if (savedAt < dawn) break;
		if (summary.ok && summary.value.kind === 'puzzle' && summary.value.day === day) return path;
	}
	return undefined;
}

/** The newest unfinished save of the puzzle with this ID that no live process has open. */
export function unfinishedPuzzle(saves: Saves, id: string): string | undefined {
	return firstSound(
		saves.entries('unfinished'),
		(summary, {isBusy}) => !isBusy && summary.kind === 'puzzle' && summary.id === id,
	).found?.path;
}
