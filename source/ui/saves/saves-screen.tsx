// The list of saved games and puzzles.
import {Box} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {fail, ok, type Result} from '../../common/result.js';
import {printable} from '../../common/text.js';
import {isFirstTryInPlay, readSave} from '../../storage/saves/save.js';
import type {SaveEntry} from '../../storage/saves/saves.js';
import {namedGames} from '../../storage/user-files/named-games.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import type {Action} from '../components/keymap.js';
import {Lines, prose} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {describeTime} from '../../common/time.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {resumedGame} from '../game/start-game.js';
import {describeSave} from '../shell/describe-save.js';
import {useNavigation, type Screen} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';
import {useListCursor} from '../shell/use-list-cursor.js';
import {clip, padEnd, widthOf} from '../terminal/width.js';

const noteHeight = 3;
const gap = '  ';

/** The list's rows: who, what, the result and when. They take one line each if that cuts nothing, and else two. */
function rowsOf(entries: readonly SaveEntry[], width: number, now: Date, theme: Theme): Choice[] {
	const games = namedGames();
	const rows = entries.map(({summary, savedAt, isBusy}) => {
		const {who, what, result} = summary.ok
			? describeSave(summary.value, games, theme)
			: {who: 'Cannot be read', what: '', result: ''};
		return [who, what, isBusy ? 'open elsewhere' : result, describeTime(savedAt, now)];
	});
	const widths = [0, 1, 2, 3].map(column =>
		rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
	);
	if (widths.reduce((sum, each) => sum + gap.length + each, 0) <= width) {
		return rows.map(row => ({
			label: row.map((text, column) => padEnd(text, widths[column])).join(gap),
		}));
	}
	const whoWidth = width - widths[3] - 2 * gap.length;
	return rows.map(([who, what, result, when]) => ({
		label: padEnd(clip(who, whoWidth, theme.glyphs.ellipsis), whoWidth) + gap + when,
		note: [result, what].filter(text => text !== '').join(', '),
	}));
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
	const [selected, setSelected] = useListCursor(entries.map(({path}) => path));
	const [refusal, setRefusal] = useState<{entry: SaveEntry; sentence: string}>();
	const [isDeleting, setDeleting] = useState(false);
	const {width} = room;
	const choices = useMemo(() => rowsOf(entries, width, now(), theme), [entries, width, now, theme]);
	const entry = entries.at(selected);

	/** Opens an entry, or says why it cannot be. */
	function open(chosen: SaveEntry): void {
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
	const question =
		entry?.summary.ok && isFirstTryInPlay(entry.summary.value)
			? 'Give up this daily fleet, and delete its save?'
			: 'Delete this save for good?';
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
	const note = fault === undefined ? [] : prose(fault, 'bad', width, theme).slice(-noteHeight);
	const height = room.height - 2 - note.length;
	return (
		<Page
			title="Saved games"
			aside={entry && `${selected + 1} of ${entries.length}`}
			actions={[...choosingActions(selected, entries.length, setSelected), ...entryActions]}
			question={isDeleting ? {text: question, answer} : undefined}
			about={[
				entry
					? `This save is ${printable(entry.path)}`
					: `The saves go in ${printable(saves.folder)}`,
				'Deleting a save takes nothing from your record.',
			]}
		>
			<Box flexDirection="column" height={height + 2} paddingTop={1} flexShrink={0}>
				<Choices
					choices={choices}
					selected={selected}
					onClick={index => (index === selected ? open(entries[index]) : setSelected(index))}
					width={width}
					height={height}
				/>
				{!entry && (
					<Lines
						lines={['Nothing yet. Every game and puzzle is saved here as you play.']}
						width={width}
					/>
				)}
			</Box>
			<Lines lines={note} width={width} />
		</Page>
	);
}
