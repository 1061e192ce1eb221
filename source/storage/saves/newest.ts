// Picks the save that `resume`, `replay` and Continue mean when no file is named.

import {readSave, type Save, type Summary} from './save.js';
import type {SaveEntry, Saves} from './saves.js';

/** The save, if there is one, and a sentence for each newer file that had to be passed over. */
export type Newest = {
	readonly found: {readonly path: string; readonly summary: Summary} | undefined;
	readonly faults: readonly string[];
	/** Whether a wanted save was passed over because another process has it open. */
	readonly isAnyBusy: boolean;
};

/** The first wanted entry that opens. A bad file is reported and passed over. */
function firstReadable(
	entries: Iterable<SaveEntry>,
	isWanted: (summary: Summary) => boolean,
	busy: 'skip' | 'allow',
): Newest {
	const faults: string[] = [];
	let isAnyBusy = false;
	for (const {path, summary, isBusy} of entries) {
		if (!summary.ok) faults.push(summary.fault);
		if (!summary.ok || !isWanted(summary.value)) continue;
		if (isBusy && busy === 'skip') {
			isAnyBusy = true;
			continue;
		}
		const save = readSave(path);
		if (save.ok) return {found: {path, summary: summary.value}, faults, isAnyBusy};
		faults.push(save.fault);
	}
	return {found: undefined, faults, isAnyBusy};
}

/** The newest unfinished save of these kinds that no live process has open. */
export function newestUnfinished(saves: Saves, kinds: readonly Save['kind'][]): Newest {
	return firstReadable(saves.entries('unfinished'), ({kind}) => kinds.includes(kind), 'skip');
}

/** The newest game that someone won. */
export function newestWon(saves: Saves): Newest {
	return firstReadable(
		saves.entries('all'),
		summary => 'winner' in summary && summary.winner !== undefined,
		'allow',
	);
}

/** The save of a day's puzzle, solved or not, if it was begun. No save from before that day is read. */
export function dailySave(saves: Saves, day: string): string | undefined {
	const midnight = new Date(`${day}T00:00`);
	for (const {path, savedAt, summary} of saves.entries('all')) {
		if (savedAt < midnight) break;
		if (summary.ok && summary.value.kind === 'puzzle' && summary.value.day === day) return path;
	}
	return undefined;
}

/** The newest unfinished save of the puzzle with this ID that no live process has open. */
export function unfinishedPuzzle(saves: Saves, id: string): string | undefined {
	return firstReadable(
		saves.entries('unfinished'),
		summary => summary.kind === 'puzzle' && summary.id === id,
		'skip',
	).found?.path;
}
