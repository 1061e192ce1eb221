// Asking the names of the people at this keyboard.
import {Box, Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {ok, unwrap} from '../../common/result.js';
import {parseName} from '../../engine/parse-input.js';
import {defaultName, longestName} from '../../engine/player.js';
import {privacyNote} from '../../network/sentences.js';
import {namedGames} from '../../storage/user-files/named-games.js';
import {Lines, prose} from '../components/lines.js';
import {logo} from '../components/logo.js';
import {TextField} from '../components/text-field.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {startGame, startHunt} from '../game/start-game.js';
import {useNavigation, type Plan, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {localPlayers, suggestName, takenNames, toRemember} from '../shell/remembered-game.js';
import {useServices} from '../shell/services.js';
import {gameTitle} from '../shell/use-game-title.js';
import {useRemembered, useSettingsWarning} from '../shell/use-settings.js';
import {clip} from '../terminal/width.js';

const width = 36;
const footerNameWidth = 12;

/** What is about to be played. */
function titleOf(plan: Plan): string {
	if ('challenge' in plan)
		return gameTitle(namedGames(), plan.challenge.fleet.rules, plan.challenge);
	if ('invite' in plan) return 'Join a network game';
	return plan.opponent.kind === 'hunter'
		? 'Challenge a friend'
		: gameTitle(namedGames(), plan.rules);
}

/** Asks one name at a time. Enter alone takes the default, and typing replaces it. */
export function NamesScreen({plan}: ScreenProps<'names'>): ReactElement {
	const services = useServices();
	const remembered = useRemembered();
	const warning = useSettingsWarning();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [names, setNames] = useState<readonly string[]>([]);
	const [text, setText] = useState('');
	const [title] = useState(() => titleOf(plan));
	const [refusal, setRefusal] = useState<string>();
	const asked = localPlayers(plan);
	const player = asked[names.length];

	const suggested = suggestName(remembered, plan, names);
	const name = unwrap(parseName(text.trim() || suggested, player));
	const isTaken = takenNames(plan, names).includes(name);

	/** Accepts the name, and starts the game after the last one. */
	function submit(): void {
		if (isTaken) return;
		const all = [...names, name];
		if (all.length === asked.length) {
			services.settingsFile.change(toRemember(remembered, plan, all));
			const started =
				'challenge' in plan
					? startHunt(services, plan.challenge, name)
					: ok(startGame(services, plan, all));
			if (started.ok) go({kind: 'open', screen: started.value});
			else setRefusal(started.fault);
		} else {
			setNames(all);
			setText('');
		}
	}

	/** Goes back to the first name, or else to the previous screen. */
	function back(): void {
		if (names.length === 0) go({kind: 'back'});
		setText(names.at(0) ?? '');
		setNames([]);
	}

	const {paint, glyphs} = theme;
	const given = names.map(each => `${paint.muted(glyphs.done)} ${each}`);
	const isInternet =
		'invite' in plan
			? 'internet' in plan.invite
			: 'opponent' in plan && plan.opponent.kind === 'guest' && plan.opponent.internet;
	const notes = [
		...(isInternet ? prose(privacyNote, 'muted', room.width, theme) : []),
		...[refusal, warning].flatMap(note =>
			note === undefined ? [] : prose(note, 'bad', room.width, theme),
		),
	];
	return (
		<Page
			title={title}
			isTyping
			onBack={back}
			actions={[
				{
					keys: ['enter'],
					name:
						text === '' ? `play as ${clip(suggested, footerNameWidth, glyphs.ellipsis)}` : 'next',
					run: submit,
				},
			]}
		>
			<Lines
				lines={logo(theme, room.width, room.height - 6 - notes.length)}
				width={room.width}
				isCentred
			/>
			<Lines lines={[given.at(0) ?? '', '']} width={width} />
			<Box width={width}>
				<Text>{paint.strong(`${defaultName(player)}, what is your name?`)}</Text>
			</Box>
			<TextField
				key={player}
				value={text}
				placeholder={suggested === defaultName(player) ? '' : suggested}
				onChange={setText}
				longest={longestName}
				width={width}
			/>
			<Lines lines={[isTaken ? paint.bad('The other player has that name.') : '']} width={width} />
			<Lines lines={notes} width={room.width} isCentred />
		</Page>
	);
}
