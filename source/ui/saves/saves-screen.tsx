// The list of saved games and puzzles.
import {useMemo, useState, type ReactElement} from 'react';
import {fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {readSave} from '../../storage/saves/save.js';
import type {Entry} from '../../storage/saves/saves.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import type {Action} from '../components/keymap.js';
import {Lines, prose, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {describeTime} from '../../common/time.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {resumedGame} from '../game/start-game.js';
import {describeSave} from '../shell/describe-save.js';
import {useNavigation, type Screen} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';
import {clip, padEnd} from '../terminal/width.js';

const widest = 110;
const timeWidth = 12;
const noteHeight = 3;

/** One line of the list: who, the result, when, and what if there is room. */
function rowOf({summary, savedAt, isBusy}: Entry, width: number, now: Date, theme: Theme): Choice {
	const {who, what, result} = summary.ok
		? describeSave(summary.value, theme)
		: {who: 'Cannot be read', what: '', result: ''};
	const isWide = width >= 70;
	const share = Math.floor((width - timeWidth - 8) / (isWide ? 3 : 2));
	const widths = isWide ? [share + 8, share - 6, share - 1] : [share + 4, share - 2];
	const cells = (isWide ? [who, what] : [who]).concat(isBusy ? 'open elsewhere' : result);
	const fitted = cells.map((text, index) =>
		padEnd(clip(text, widths[index], theme.glyphs.ellipsis), widths[index]),
	);
	return {label: [...fitted, describeTime(savedAt, now)].join('  ')};
}

/** The replay of a finished game. A network game may have ended without a winner. */
function replayOf(path: string): Result<Screen, string> {
	const save = readSave(path);
	if (!save.ok) return save;
	return save.value.kind === 'game' && save.value.record.game.view().phase === 'over'
		? ok({name: 'replay', record: save.value.record})
		: fail('This game was left unfinished, so it cannot be replayed.');
}

/** Lists the saves. Enter resumes an unfinished one, and replays a finished game. */
export function SavesScreen(): ReactElement {
	const services = useServices();
	const {saves, now} = services;
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [entries, setEntries] = useState(() => [...saves.entries('all')]);
	const [selected, setSelected] = useState(0);
	const [refusal, setRefusal] = useState<{entry: Entry; sentence: string}>();
	const [isDeleting, setDeleting] = useState(false);
	const width = Math.min(room.width, widest);
	const choices = useMemo(
		() => entries.map(entry => rowOf(entry, width, now(), theme)),
		[entries, width, now, theme],
	);
	const entry = entries.at(selected);

	/** Opens an entry, or says why it cannot be. */
	function open(chosen: Entry): void {
		const {path, summary} = chosen;
		const isPlayed = summary.ok && summary.value.kind === 'game' && summary.value.finished;
		const screen = isPlayed ? replayOf(path) : resumedGame(services, path);
		if (screen.ok) go({kind: 'open', screen: screen.value});
		else setRefusal({entry: chosen, sentence: screen.fault});
	}

	/** Deletes the selected entry, if the player is sure. */
	function answer(isYes: boolean): void {
		setDeleting(false);
		if (!isYes || !entry) return;
		const removed = saves.remove(entry.path);
		if (removed.ok) {
			setEntries(entries.filter(other => other !== entry));
			setSelected(Math.max(0, Math.min(selected, entries.length - 2)));
		} else {
			setRefusal({entry, sentence: removed.fault});
		}
	}

	const isFinished = entry?.summary.ok === true && entry.summary.value.finished;
	// The row for a folder that cannot be read is only a message.
	const entryActions: Action[] =
		entry && entry.path !== saves.folder
			? [
					{
						keys: ['enter'],
						name: isFinished ? 'open' : 'resume',
						isMinor: !entry.summary.ok,
						run: () => open(entry),
					},
					{keys: ['d', 'delete'], name: 'delete', run: () => setDeleting(true)},
				]
			: [];
	const refused = refusal?.entry === entry ? refusal?.sentence : undefined;
	const fault = refused ?? (entry?.summary.ok === false ? entry.summary.fault : undefined);
	const note = prose(
		fault ?? printable(entry?.path ?? ''),
		fault === undefined ? 'muted' : 'bad',
		width,
		theme,
	);
	const described =
		entry?.summary.ok && fault === undefined ? describeSave(entry.summary.value, theme) : undefined;
	const about = described
		? wrap([described.who, described.what, described.result].filter(Boolean).join(', '), width)
		: [];
	const height = room.height - noteHeight - 1;
	return (
		<Page
			title="Saved games"
			aside={entry && `${selected + 1} of ${entries.length}`}
			actions={[...choosingActions(selected, entries.length, setSelected), ...entryActions]}
			question={isDeleting ? {text: 'Delete this save for good?', answer} : undefined}
			about={[
				`The saves are in ${printable(saves.folder)}. Deleting one does not change your record.`,
			]}
		>
			<Choices
				choices={choices}
				selected={selected}
				onClick={index => (index === selected ? open(entries[index]) : setSelected(index))}
				width={width}
				height={height}
			/>
			<Lines
				lines={entry ? [] : ['Nothing yet. Every game and puzzle is saved here as you play.']}
				width={width}
				height={height - Math.min(height, entries.length) + 1}
			/>
			<Lines
				lines={described ? [...about, ...note] : note.slice(-noteHeight)}
				width={width}
				height={noteHeight}
			/>
		</Page>
	);
}
