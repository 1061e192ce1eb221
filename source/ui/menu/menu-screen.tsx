// The menu: every way to play.
import {useApp} from 'ink';
import {useState, type ReactElement} from 'react';
import {standardRules} from '../../engine/rules.js';
import {newestUnfinished} from '../../storage/newest.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import {Lines, prose} from '../components/lines.js';
import {logo} from '../components/logo.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {resumedGame} from '../game/start-game.js';
import {describeSave} from '../shell/describe-save.js';
import {useNavigation, type Opponent, type Screen, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';

type Entry = Choice & {readonly run: () => void};

const maxWidth = 66;

/** Continue comes first, when there is something to continue. */
export function MenuScreen({houseRules = standardRules}: ScreenProps<'menu'>): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {exit} = useApp();
	const [{found, faults}] = useState(() => newestUnfinished(saves, ['game', 'puzzle']));
	const [selected, setSelected] = useState(0);
	const [refusal, setRefusal] = useState(
		faults.length > 0 ? 'A saved game cannot be read: see Saved games.' : '',
	);

	/** An entry that opens a screen. */
	function opens(label: string, detail: string, screen: Screen): Entry {
		return {label, detail, run: () => go({kind: 'open', screen})};
	}

	/** The screen that starts setting up a game. */
	function against(opponent: Opponent): Screen {
		return {name: 'config', opponent, houseRules};
	}

	/** Carries on with a save, unless another window took it meanwhile. */
	function resume(path: string): void {
		const opened = resumedGame(saves, path);
		if (opened.ok) go({kind: 'open', screen: opened.value});
		else setRefusal(opened.fault);
	}

	const entries: Entry[] = [
		opens(
			'Play the computer',
			'three levels, and a coach',
			against({kind: 'computer', level: 'medium'}),
		),
		opens('Two players', 'at this keyboard', against({kind: 'person'})),
		opens('Host a network game', 'invite a friend on another machine', against({kind: 'guest'})),
		opens('Join a network game', "with a friend's invite", {name: 'invite'}),
		opens('Solitaire', 'the newspaper puzzle, with hints', {name: 'puzzle', at: 'menu'}),
		opens('Saved games', 'resume, replay, and your record', {name: 'saves'}),
		{label: 'Quit', run: () => exit()},
	];
	if (found) {
		const {who, result} = describeSave(found.summary, theme);
		entries.unshift({
			label: 'Continue',
			detail: `${who}, ${result}`,
			run: () => resume(found.path),
		});
	}

	const width = Math.min(room.width, maxWidth) - 6;
	const notes = refusal === '' ? [] : ['', ...prose(refusal, 'bad', room.width, theme).slice(0, 3)];
	return (
		<Page
			title=""
			onBack={null}
			actions={[
				...choosingActions(selected, entries.length, setSelected),
				{keys: ['enter'], name: 'open', run: () => entries[selected].run()},
			]}
			about={['Every game and puzzle is saved after each move, so you can quit at any time.']}
		>
			<Lines
				lines={logo(theme, room.width, room.height - entries.length - notes.length)}
				width={room.width}
				isCentred
			/>
			<Choices
				choices={room.width < maxWidth ? entries.map(({label}) => ({label})) : entries}
				selected={selected}
				onClick={index => entries[index].run()}
				width={room.width < maxWidth ? 24 : width}
				height={entries.length}
			/>
			<Lines lines={notes} width={room.width} isCentred />
		</Page>
	);
}
