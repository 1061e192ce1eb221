// Choosing a game: one of the named games, the last one played, a new board, or a config file.
import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {plural} from '../../common/text.js';
import {choiceOf, ruleNames, type Rules} from '../../engine/rules.js';
import {describeHouseRules} from '../../engine/sentences.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import type {Action} from '../components/keymap.js';
import {Lines, prose, wrap} from '../components/lines.js';
import {changeAction, OptionRows} from '../components/option-list.js';
import type {Theme} from '../components/theme.js';
import {useRoom, type Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {fleetList} from '../game/board/fleet-list.js';
import {useNavigation, type Screen, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useRemembered} from '../shell/use-settings.js';
import {gameChoices, type GameChoice} from './game-choices.js';
import {levelOption} from './level-option.js';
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
	const [{choices, preselected}] = useState(() => gameChoices(lastGame?.rules, ruleFlags));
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

	const level = levelOption(opponent, setOpponent);
	const changeRules: Action = {
		keys: ['r'],
		name: 'rules',
		help: "change this game's rules",
		run: () => open({name: 'rules', opponent, rules}),
	};

	const width = Math.min(room.width, maxWidth);
	const hasPreview = width >= listWidth + minPreviewWidth;
	const levelMeaning = level && hasPreview ? prose(level.meaning, 'muted', width - 2, theme) : [];
	const levelHeight = level ? (hasPreview ? 3 : 2) : 0;
	const height = Math.min(room.height, maxHeight) - levelHeight;
	const textWidth = (hasPreview ? listWidth : width) - 2;
	const listHeight = Math.min(choices.length, height - 4);
	const textHeight = Math.min(summaryHeight, height - listHeight - 1);
	const obstacle = kind === 'game' ? describeObstacle(layout, theme) : undefined;
	const text =
		obstacle === undefined
			? summaryOf(choices[selected], {width: textWidth, height: textHeight})
			: wrap(obstacle, textWidth);
	const shipsRoom = {width: listWidth, height: height - listHeight - textHeight - 1};
	const ships =
		kind === 'game' && shipsRoom.height > 3 ? fleetList(rules.config.ships, shipsRoom, theme) : [];
	return (
		<Page
			title="Choose a game"
			actions={[
				{keys: ['enter'], name: kind === 'game' ? 'play' : 'open', run: submit},
				...(kind === 'game' ? [changeRules] : []),
				...(level ? [{...changeAction(level), name: 'level'}] : []),
				...choosingActions(selected, choices.length, setSelected),
			]}
			about={[
				'Players take turns to fire at a square. Whoever sinks the whole of the other fleet wins.',
			]}
		>
			{level && (
				<>
					<OptionRows options={[level]} width={width} />
					<Lines
						lines={levelMeaning.map(line => `  ${line}`)}
						width={width}
						height={levelHeight - 1}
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
						lines={['', ...text.map(line => `  ${line}`)]}
						width={textWidth + 2}
						height={textHeight + 1}
					/>
					<Lines lines={ships} width={listWidth} />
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
