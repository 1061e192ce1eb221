// The main menu.
import {Box, useApp} from 'ink';
import {useState, type ReactElement} from 'react';
import {dayOf} from '../../common/time.js';
import {describeStatus} from '../../storage/record/days.js';
import {newestUnfinished} from '../../storage/saves/newest.js';
import {namedGames} from '../../storage/user-files/named-games.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import {Lines, prose} from '../components/lines.js';
import {logo} from '../components/logo.js';
import type {Theme} from '../components/theme.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {resumedGame} from '../game/start-game.js';
import {describeSave} from '../shell/describe-save.js';
import {useNavigation, type Opponent, type Screen, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';
import {useListCursor} from '../shell/use-list-cursor.js';
import {useRemembered, useSettingsWarning} from '../shell/use-settings.js';
import {padEnd, widthOf} from '../terminal/width.js';
import {usePlayAgain} from './use-play-again.js';

type Entry = Choice & {readonly run: () => void};

/** The list's width with details beside the labels, and without. */
const wideList = 60;
const narrowList = 24;
const labelWidth = 19;

/** Lists the entries under the title. Continue and Play again come first, when there is a game for them. */
export function MenuScreen({ruleFlags = {}}: ScreenProps<'menu'>): ReactElement {
	const services = useServices();
	const {saves} = services;
	const {level} = useRemembered();
	const settingsWarning = useSettingsWarning();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {exit} = useApp();
	const [{found, faults}] = useState(() => newestUnfinished(saves, ['game', 'puzzle']));
	// Continue names the game only for a hunt, and reading the named games would slow the start.
	const [named] = useState(() =>
		found?.summary.kind === 'game' && found.summary.hunt ? namedGames() : [],
	);
	const [daily] = useState(() => saves.record.dailyStatus('hunt', dayOf(services.now())));
	const [refusal, setRefusal] = useState(
		faults.length > 0 ? 'A saved game cannot be read: see Saved games.' : undefined,
	);
	const again = usePlayAgain(ruleFlags);

	/** An entry that opens a screen. */
	function opens(label: string, detail: string, screen: Screen): Entry {
		return {label, detail, run: () => go({kind: 'open', screen})};
	}

	/** The screen that starts setting up a game. */
	function against(opponent: Opponent): Screen {
		return {name: 'config', opponent, ruleFlags};
	}

	/** Resumes a save, unless another window has opened it meanwhile. */
	function resume(path: string): void {
		const opened = resumedGame(services, path);
		if (opened.ok) go({kind: 'open', screen: opened.value});
		else setRefusal(opened.fault);
	}

	const recent: Entry[] = again ? [{label: 'Play again', ...again}] : [];
	const games = [
		opens(
			'Play the computer',
			'from easy to expert, with a coach',
			against({kind: 'computer', level}),
		),
		opens('Two players', 'at this keyboard', against({kind: 'person'})),
		opens('Host a network game', 'invite a friend on another machine', against({kind: 'guest'})),
		opens('Join a network game', "with a friend's invite or challenge", {name: 'invite'}),
		opens('Solitaire', 'the newspaper puzzle, with hints', {name: 'puzzle', at: 'menu'}),
		opens('Daily fleet', describeStatus(daily), {name: 'daily'}),
		opens('Challenge a friend', 'hide a fleet, and send it by chat', against({kind: 'hunter'})),
	];
	const others = [
		opens('Record', 'your results and habits', {name: 'record'}),
		opens('Saved games', 'resume or replay', {name: 'saves'}),
		opens('Settings', 'colours, labels, effects', {name: 'settings'}),
		{label: 'Quit', run: () => exit()},
	];
	if (found) {
		const {who, result} = describeSave(found.summary, named, theme);
		recent.unshift({
			label: 'Continue',
			detail: `${who}, ${result}`,
			run: () => resume(found.path),
		});
	}

	const groups = [recent, games, others].filter(group => group.length > 0);
	const entries = groups.flat();
	const [selected, setSelected] = useListCursor(entries.map(({label}) => label));
	const isWide = room.width >= wideList;
	const warnings = [refusal, settingsWarning]
		.flatMap(text => (text === undefined ? [] : prose(text, 'bad', room.width, theme)))
		.slice(0, 4);
	const longestDetail = Math.max(...entries.map(({detail = ''}) => widthOf(detail)));
	// A narrow window has no room for details beside the labels, so the selected one goes under the list.
	const detail = isWide ? [] : [theme.paint.muted(entries[selected].detail ?? '')];
	const notes = warnings.length > 0 ? warnings : detail;
	const below = entries.length + notes.length < room.height ? ['', ...notes] : notes;
	const spare = room.height - entries.length - below.length;
	const picture = titlePicture(theme, room.width, spare);
	const gap = Number(spare - picture.length >= groups.length - 1);
	const width = isWide
		? Math.min(room.width, Math.max(wideList, narrowList + longestDetail))
		: narrowList;
	return (
		<Page
			title=""
			onBack={null}
			actions={[
				...(again ? [{keys: ['a'], name: 'play again', run: again.run}] : []),
				...choosingActions(selected, entries.length, setSelected),
				{keys: ['enter'], name: 'open', run: () => entries[selected].run()},
			]}
			about={['Every game and puzzle is saved after each move, so you can quit at any time.']}
		>
			<Lines lines={picture} width={room.width} isCentred />
			<Box flexDirection="column" rowGap={gap} flexShrink={0}>
				{groups.map(group => (
					<Choices
						key={group[0].label}
						choices={group.map(({label, detail = ''}) => ({
							label: padEnd(label, labelWidth),
							detail,
						}))}
						selected={group.indexOf(entries[selected])}
						onClick={index => {
							setSelected(entries.indexOf(group[index]));
							group[index].run();
						}}
						width={width}
						height={group.length}
					/>
				))}
			</Box>
			<Lines lines={below} width={room.width} isCentred />
		</Page>
	);
}

const lettering = [
	'█▀▄ ▄▀▄ ▀█▀ ▀█▀ █   █▀▀ ▄▀▀ █ █ █ █▀▄',
	'█▀▄ █▀█  █   █  █   █▀   ▀▄ █▀█ █ █▀ ',
	'▀▀  ▀ ▀  ▀   ▀  ▀▀▀ ▀▀▀ ▀▀  ▀ ▀ ▀ ▀  ',
];

const asciiLettering = ['B A T T L E S H I P', ''];

/** As much of the picture as fits the room. The ship is dropped first. */
function titlePicture(theme: Theme, width: number, height: number): string[] {
	const name = (theme.isAscii ? asciiLettering : lettering).map(line => theme.paint.accent(line));
	const ship = logo(theme, width, height - name.length);
	return height <= name.length ? [] : [...name, ...(ship.length > 0 ? ship : [''])];
}
