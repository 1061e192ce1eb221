// The Solitaire menu.
import {useState, type ReactElement} from 'react';
import {blankDraft} from '../../solitaire/play/draft.js';
import {describeStatus} from '../../storage/record/days.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import {Lines, prose, wrap} from '../components/lines.js';
import {dayOf} from '../../common/time.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import type {PuzzleScreen} from '../shell/puzzle-navigation.js';
import {useServices} from '../shell/services.js';
import {useListCursor} from '../shell/use-list-cursor.js';
import {useDailyPuzzle} from './open/days-screen.js';
import {rules} from '../../solitaire/play/sentences.js';

const widest = 60;
const narrowestDetailed = 48;

/** Lists the ways to get a puzzle, under a short statement of the rules. */
export function PuzzleMenuScreen(): ReactElement {
	const {saves, now} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {open, refusal} = useDailyPuzzle();
	const [daily] = useState(() => saves.record.dailyStatus('puzzle', dayOf(now())));

	/** An entry that opens a screen. */
	function opens(label: string, detail: string, screen: PuzzleScreen): Choice & {run: () => void} {
		return {label, detail, run: () => go({kind: 'open', screen})};
	}

	const entries = [
		opens('New puzzle', 'choose its size and grade', {name: 'puzzle', at: 'new'}),
		{label: "Today's puzzle", detail: describeStatus(daily), run: () => open(dayOf(now()))},
		opens('Learn to play', 'new to this? start here', {name: 'puzzle', at: 'lesson'}),
		opens('Techniques', 'each explained, with practice', {name: 'puzzle', at: 'techniques'}),
		opens('Type in a puzzle', 'from a newspaper', {
			name: 'puzzle',
			at: 'editor',
			draft: blankDraft,
		}),
		opens('Open or paste', 'a file, an ID or a link', {name: 'puzzle', at: 'open'}),
		opens('Print a booklet', 'a PDF to hand out', {name: 'puzzle', at: 'print'}),
		opens('Design a puzzle', 'from your own fleet', {name: 'puzzle', at: 'design'}),
		opens('Past days', 'the daily puzzles, on a calendar', {name: 'puzzle', at: 'days'}),
	];
	const [selected, setSelected] = useListCursor(entries.map(({label}) => label));
	const width = Math.min(room.width, widest);
	// The smallest window has no lines to spare, so a refusal takes the place of the rules.
	const lines = refusal === undefined ? wrap(rules, width) : prose(refusal, 'bad', width, theme);
	return (
		<Page
			title="Solitaire"
			actions={[
				...choosingActions(selected, entries.length, setSelected),
				{keys: ['enter'], name: 'open', run: () => entries[selected].run()},
			]}
		>
			<Lines
				lines={lines}
				width={width}
				height={Math.min(lines.length + 1, room.height - entries.length)}
			/>
			<Choices
				choices={width < narrowestDetailed ? entries.map(({label}) => ({label})) : entries}
				selected={selected}
				onClick={index => {
					setSelected(index);
					entries[index].run();
				}}
				width={width}
				height={entries.length}
			/>
		</Page>
	);
}
