// Choosing the opponent's option and the house rules.
import {useState, type ReactElement} from 'react';
import {
	choiceOf,
	chooseHouseRules,
	houseRuleTable,
	ruleNames,
	type HouseRule,
	type RuleName,
} from '../../engine/rules.js';
import {choosingActions} from '../components/choices.js';
import {Lines, wrap} from '../components/lines.js';
import {changeAction, OptionList, optionOf} from '../components/option-list.js';
import {isTall, useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {opponentOption} from './opponent-option.js';
import {describeObstacle} from './preview.js';
import {useGameTitle} from '../shell/use-game-title.js';
import {useFleetLayout} from './use-fleet-layout.js';

const maxWidth = 50;

/** Lists the options. Enter accepts them as they are, if the fleet fits under them. */
export function RulesScreen(start: ScreenProps<'rules'>): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [opponent, setOpponent] = useState(start.opponent);
	const [rules, setRules] = useState(start.rules);
	const [selected, setSelected] = useState(start.selected ?? 0);
	const gameTitle = useGameTitle(rules, opponent.kind === 'hunter' ? {} : undefined);
	const layout = useFleetLayout(rules);

	/** Changes one house rule. */
	function change(changed: RuleName, word: string): void {
		const house = chooseHouseRules(name => (name === changed ? word : choiceOf(rules, name).word));
		setRules({...rules, ...house});
	}

	/** Goes on to the names, and keeps this screen's options for Esc. */
	function submit(): void {
		go({kind: 'replace', screen: {name: 'rules', opponent, rules, selected}});
		go({kind: 'open', screen: {name: 'names', plan: {rules, opponent}}});
	}

	const first = opponentOption(opponent, setOpponent);
	const options = [
		...(first ? [first] : []),
		// Turns mean nothing to a friend who hunts alone.
		...ruleNames
			.filter(name => name !== 'turns' || opponent.kind !== 'hunter')
			.map(name => {
				const {label, choices}: HouseRule = houseRuleTable[name];
				const meanings = Object.fromEntries(choices.map(({word, meaning}) => [word, meaning]));
				return optionOf(label, meanings, choiceOf(rules, name).word, word => change(name, word));
			}),
	];

	const width = Math.min(room.width, maxWidth);
	return (
		<Page
			title="Choose the rules"
			subtitle={gameTitle}
			actions={[
				...(layout.status === 'fits' ? [{keys: ['enter'], name: 'play', run: submit}] : []),
				changeAction(options[selected]),
				...choosingActions(selected, options.length, setSelected),
			]}
			about={[
				'Players take turns to fire at a square. Whoever sinks the whole of the other fleet wins.',
			]}
		>
			<OptionList
				options={options}
				selected={selected}
				select={setSelected}
				width={width}
				isSpaced={isTall(room)}
			/>
			<Lines lines={wrap(describeObstacle(layout, theme) ?? '', width)} width={width} height={5} />
		</Page>
	);
}
