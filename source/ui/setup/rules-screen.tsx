// Choosing the computer's level and the house rules.
import {useState, type ReactElement} from 'react';
import {levelMeanings} from '../../computer/level.js';
import {checkPlayable} from '../../engine/playable.js';
import {
	choiceOf,
	chooseHouseRules,
	houseRuleTable,
	ruleNames,
	type HouseRule,
	type RuleName,
} from '../../engine/rules.js';
import {Lines, prose} from '../components/lines.js';
import {optionActions, OptionList, optionOf} from '../components/option-list.js';
import {roomyRows, useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {gameTitle} from '../game/boards.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

const maxWidth = 50;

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
	function change(changed: RuleName, word: string): void {
		const house = chooseHouseRules(name => (name === changed ? word : choiceOf(rules, name).word));
		setRules({...rules, ...house});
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

	const settings = ruleNames.map(name => {
		const {label, choices}: HouseRule = houseRuleTable[name];
		const meanings = Object.fromEntries(choices.map(({word, meaning}) => [word, meaning]));
		return optionOf(label, meanings, choiceOf(rules, name).word, word => change(name, word));
	});
	if (opponent.kind === 'computer') {
		settings.unshift(
			optionOf('Level', levelMeanings, opponent.level, level =>
				setOpponent({kind: 'computer', level}),
			),
		);
	}

	const width = Math.min(room.width, maxWidth);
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
