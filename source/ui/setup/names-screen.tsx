// Asking the names of the people at this keyboard.
import {useState, type ReactElement} from 'react';
import {unwrap} from '../../common/result.js';
import {parseName} from '../../engine/parse-input.js';
import {defaultName, longestName, type Player} from '../../engine/player.js';
import {computer} from '../../match/seat.js';
import {Lines} from '../components/lines.js';
import {logo} from '../components/logo.js';
import {TextField} from '../components/text-field.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {gameTitle} from '../game/boards.js';
import {plannedGame} from '../game/start-game.js';
import {useNavigation, type Plan, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';

const width = 36;

/** The players whose names are asked here. */
function askedIn(plan: Plan): Player[] {
	if ('invite' in plan) return [1];
	return plan.opponent.kind === 'person' ? [0, 1] : [0];
}

/** One name at a time. Enter alone takes the default. */
export function NamesScreen({plan}: ScreenProps<'names'>): ReactElement {
	const {saves, nextSeed} = useServices();
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [names, setNames] = useState<readonly string[]>([]);
	const [text, setText] = useState('');
	const asked = askedIn(plan);
	const player = asked[names.length];

	const name = unwrap(parseName(text, player));
	const rival =
		'opponent' in plan && plan.opponent.kind === 'computer'
			? [computer(plan.opponent.level).name]
			: names;
	const isTaken = rival.includes(name);

	/** Takes the name, and starts the game after the last. */
	function submit(): void {
		if (isTaken) return;
		const all = [...names, name];
		if (all.length === asked.length) {
			go({kind: 'open', screen: plannedGame(saves, plan, all, nextSeed())});
		} else {
			setNames(all);
			setText('');
		}
	}

	/** Goes back to the first name, or else to the screen before. */
	function back(): void {
		if (names.length === 0) go({kind: 'back'});
		setText(names.at(0) ?? '');
		setNames([]);
	}

	const {paint, glyphs} = theme;
	const given = names.map(each => `${paint.good(glyphs.done)} ${each}`);
	return (
		<Page
			title={'invite' in plan ? 'Join a network game' : gameTitle(plan.rules, theme)}
			isTyping
			onBack={back}
			actions={[
				{
					keys: ['enter'],
					name: text === '' ? `play as ${defaultName(player)}` : 'next',
					run: submit,
				},
			]}
		>
			<Lines lines={logo(theme, room.width, room.height - 6)} width={room.width} isCentred />
			<Lines
				lines={[given.at(0) ?? '', '', paint.strong(`${defaultName(player)}, what is your name?`)]}
				width={width}
			/>
			<TextField key={player} value={text} onChange={setText} longest={longestName} width={width} />
			<Lines lines={[isTaken ? paint.bad('The other player has that name.') : '']} width={width} />
		</Page>
	);
}
