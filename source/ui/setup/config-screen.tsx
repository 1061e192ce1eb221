// Choosing a game: one of the named games, the last one played, a new board, or a config file.
import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {plural} from '../../common/text.js';
import {Board} from '../../engine/board.js';
import {choiceOf, ruleNames, type Rules} from '../../engine/rules.js';
import {describeHouseRules} from '../../engine/sentences.js';
import {asHunt} from '../../match/hunt/hunt.js';
import {
	gameWithRules,
	huntGames,
	namedGames,
	type NamedGame,
} from '../../storage/user-files/named-games.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import type {Action} from '../components/keymap.js';
import {Lines, prose, wrap} from '../components/lines.js';
import {changeAction, OptionRows} from '../components/option-list.js';
import type {Theme} from '../components/theme.js';
import {isTall, useRoom, type Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {fleetPanel} from '../game/board/fleet-panel.js';
import {useNavigation, type RuleFlags, type Screen, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useRemembered} from '../shell/use-settings.js';
import {opponentOption} from './opponent-option.js';
import {describeObstacle, minPreviewWidth, Preview} from './preview.js';
import {useFleetLayout} from './use-fleet-layout.js';

const listWidth = 38;
const maxWidth = 104;
const maxHeight = 30;
const summaryHeight = 6;

/** A line of the list. A game's has the size of its board and fleet. */
function lineOf({kind, name, rules}: GameChoice, {glyphs}: Theme): Choice {
	if (kind !== 'game') return {label: name};
	const {rows, columns, ships} = rules.config;
	return {
		label: name,
		detail: `${rows} ${glyphs.times} ${columns}, ${plural(ships.length, 'ship')}`,
	};
}

/** What a game's house rules mean: each one that is not standard, or else the standard turn. */
function explainRules(rules: Rules): string {
	const choices = ruleNames.map(name => choiceOf(rules, name));
	const unusual = choices.filter(({title}) => title !== undefined);
	return (unusual.length > 0 ? unusual : [choices[0]]).map(({meaning}) => meaning).join(' ');
}

/** A choice's description. The house rules are explained if there is room, and otherwise only named. */
function summaryOf({kind, summary, rules}: GameChoice, {width, height}: Room): string[] {
	if (kind !== 'game') return wrap(summary, width);
	const explained = wrap(`${summary} ${explainRules(rules)}`, width);
	if (explained.length <= height) return explained;
	return [summary, describeHouseRules(rules).join(', ')].flatMap(line => wrap(line, width));
}

/** Lists the games beside a preview. Enter starts the selected one as it is, and `r` opens its rules first. */
export function ConfigScreen({ruleFlags, ...start}: ScreenProps<'config'>): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const {lastGame} = useRemembered();
	const [{choices, preselected}] = useState(() =>
		gameChoices(lastGame?.rules, ruleFlags, start.opponent.kind === 'hunter'),
	);
	const [selected, setSelected] = useState(start.selected ?? preselected);
	const [opponent, setOpponent] = useState(start.opponent);
	const {kind, rules} = choices[selected];
	const layout = useFleetLayout(rules);

	/** Opens a screen, and keeps this one's selection for Esc. */
	function open(screen: Screen): void {
		go({kind: 'replace', screen: {name: 'config', opponent, ruleFlags, selected}});
		go({kind: 'open', screen});
	}

	/** Goes on with the selected line. A game without room goes to its rules, where that can be changed. */
	function submit(): void {
		if (kind === 'maker') open({name: 'maker', opponent, rules});
		else if (kind === 'file') open({name: 'config-file', opponent, houseRules: rules});
		else if (layout.status === 'fits') open({name: 'names', plan: {rules, opponent}});
		else open({name: 'rules', opponent, rules});
	}

	const option = opponentOption(opponent, setOpponent);
	const changeRules: Action = {
		keys: ['r'],
		name: 'rules',
		help: "change this game's rules",
		run: () => open({name: 'rules', opponent, rules}),
	};

	const width = Math.min(room.width, maxWidth);
	const hasPreview = width >= listWidth + minPreviewWidth;
	const optionMeaning =
		option && hasPreview ? prose(option.meaning, 'muted', width - 2, theme) : [];
	const optionHeight = option ? (hasPreview ? 3 : 2) : 0;
	const height = Math.min(room.height - (isTall(room) ? 2 : 0), maxHeight) - optionHeight;
	const textWidth = (hasPreview ? listWidth : width) - 2;
	const listHeight = Math.min(choices.length, height - 4);
	const textHeight = Math.min(summaryHeight, height - listHeight - 1);
	const obstacle = kind === 'game' ? describeObstacle(layout, theme) : undefined;
	const text =
		obstacle === undefined
			? summaryOf(choices[selected], {width: textWidth, height: textHeight})
			: wrap(obstacle, textWidth);
	const shipsRoom = {width: textWidth, height: height - listHeight - text.length - 2};
	const ships =
		kind === 'game' && shipsRoom.height > 0 ? fleetPanel(Board.empty(rules), shipsRoom, theme) : [];
	return (
		<Page
			title="Choose a game"
			actions={[
				{keys: ['enter'], name: kind === 'game' ? 'play' : 'open', run: submit},
				...(kind === 'game' ? [changeRules] : []),
				...(option ? [{...changeAction(option), name: option.label.toLowerCase()}] : []),
				...choosingActions(selected, choices.length, setSelected),
			]}
			about={[
				'Players take turns to fire at a square. Whoever sinks the whole of the other fleet wins.',
			]}
		>
			{option && (
				<>
					<OptionRows options={[option]} width={width} />
					<Lines
						lines={optionMeaning.map(line => `  ${line}`)}
						width={width}
						height={optionHeight - 1}
					/>
				</>
			)}
			<Box width={width} height={height} flexShrink={0}>
				<Box flexDirection="column" flexShrink={0}>
					<Choices
						choices={choices.map(choice => lineOf(choice, theme))}
						selected={selected}
						onClick={index => (index === selected ? submit() : setSelected(index))}
						width={textWidth + 2}
						height={listHeight}
					/>
					<Lines
						lines={['', ...text, '', ...ships].map(line => `  ${line}`)}
						width={textWidth + 2}
						height={height - listHeight}
					/>
				</Box>
				{hasPreview && kind !== 'file' && (
					<Box flexGrow={1} justifyContent="flex-end">
						<Preview rules={rules} layout={layout} room={{width: width - listWidth - 1, height}} />
					</Box>
				)}
			</Box>
		</Page>
	);
}

/** A game to play, or a screen that gives one. The maker and a file start from `rules`. */
type GameChoice = NamedGame & {readonly kind: 'game' | 'maker' | 'file'};

/** The choices, with the flags applied, and the index of the last game's. A last game without a name is listed too. */
function gameChoices(
	last: Rules | undefined,
	ruleFlags: RuleFlags,
	isHunt: boolean,
): {readonly choices: readonly GameChoice[]; readonly preselected: number} {
	const games = isHunt ? huntGames(namedGames()) : namedGames();
	const rules = (last && isHunt ? asHunt(last) : last) ?? games[0].rules;
	const named = gameWithRules(games, rules);
	const own = {name: 'Your last game', summary: `On the board "${rules.config.name}".`, rules};
	const choices: GameChoice[] = [
		...(named ? games : [...games, own]).map(game => ({...game, kind: 'game' as const})),
		{
			kind: 'maker',
			name: 'Make your own',
			summary: 'Any board and fleet, to play or to save as a config file.',
			rules,
		},
		{kind: 'file', name: 'Open a file', summary: 'A board and a fleet from a config file.', rules},
	];
	return {
		choices: choices.map(choice => ({...choice, rules: {...choice.rules, ...ruleFlags}})),
		preselected: named ? games.indexOf(named) : games.length,
	};
}
