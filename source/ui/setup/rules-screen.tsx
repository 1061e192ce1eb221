// Choosing the computer's level and the house rules.
import {useState, type ReactElement} from 'react';
import type {Level} from '../../computer/level.js';
import {checkPlayable} from '../../engine/playable.js';
import type {HouseRules} from '../../engine/rules.js';
import {Lines, prose} from '../components/lines.js';
import {optionActions, OptionList, optionOf} from '../components/option-list.js';
import {roomyRows, useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {gameTitle} from '../game/boards.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

const levelMeanings: Record<Level, string> = {
	easy: 'A beginner, who fires anywhere and follows up a hit.',
	medium: 'A careful player, who searches in a pattern.',
	hard: 'It weighs every place a ship could be, and hides its own well. It never peeks.',
};

const turnMeanings: Record<HouseRules['turns'], string> = {
	single: 'One shot a turn.',
	salvo: 'One shot for each of your ships afloat, all chosen before any is answered.',
	streak: 'After a hit, you fire again.',
};

const announceMeanings: Record<HouseRules['announce'], string> = {
	hits: 'Every hit names the ship.',
	sunk: 'A ship is named only when it sinks.',
};

const touchingMeanings = {
	allowed: 'Ships may lie side by side.',
	forbidden:
		'Ships may not touch, even at a corner. The water round a sunk ship is marked for you.',
};

const widest = 50;

/** Enter takes the settings as they stand. */
export function RulesScreen(start: ScreenProps<'rules'>): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [opponent, setOpponent] = useState(start.opponent);
	const [rules, setRules] = useState(start.rules);
	const [selected, setSelected] = useState(0);
	const [refusal, setRefusal] = useState('');

	/** Changes one house rule. */
	function change(rule: Partial<HouseRules>): void {
		setRules({...rules, ...rule});
		setRefusal('');
	}

	/** Goes on, and leaves the settings as they are for whoever comes back. */
	function submit(): void {
		const playable = checkPlayable(rules);
		if (!playable.ok) {
			setRefusal(`Not with these rules: ${playable.fault}.`);
			return;
		}
		go({kind: 'replace', screen: {name: 'rules', opponent, rules}});
		go({kind: 'open', screen: {name: 'names', plan: {rules, opponent}}});
	}

	const settings = [
		optionOf('Turns', turnMeanings, rules.turns, turns => change({turns})),
		optionOf('Announce', announceMeanings, rules.announce, announce => change({announce})),
		optionOf('Touching', touchingMeanings, rules.touching ? 'allowed' : 'forbidden', word =>
			change({touching: word === 'allowed'}),
		),
	];
	if (opponent.kind === 'computer') {
		settings.unshift(
			optionOf('Level', levelMeanings, opponent.level, level =>
				setOpponent({kind: 'computer', level}),
			),
		);
	}

	const width = Math.min(room.width, widest);
	return (
		<Page
			title="Choose the rules"
			aside={gameTitle(rules, theme)}
			actions={[
				{keys: ['enter'], name: 'next', run: submit},
				...optionActions(settings, selected, setSelected),
			]}
			about={[
				'Players take turns to fire at a square. Whoever sinks the whole of the other fleet wins.',
			]}
		>
			<OptionList
				options={settings}
				selected={selected}
				select={setSelected}
				width={width}
				isSpaced={room.height + 3 >= roomyRows}
			/>
			<Lines lines={prose(refusal, 'bad', width, theme)} width={width} height={4} />
		</Page>
	);
}
