// Choosing a board and a fleet: a bundled config, or a file of one's own.
import {Box} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {Random} from '../../common/random.js';
import {ok, unwrap, type Result} from '../../common/result.js';
import {plural} from '../../common/text.js';
import {Board} from '../../engine/board.js';
import {Fleet} from '../../engine/fleet.js';
import {completeAtRandom} from '../../engine/random-layout.js';
import {standardRules, type Rules} from '../../engine/rules.js';
import {bundledNames, loadRules} from '../../storage/config-file.js';
import {Choices, choosingActions} from '../components/choices.js';
import {fitGrid} from '../components/grid/fit.js';
import {Grid} from '../components/grid/grid.js';
import {Lines} from '../components/lines.js';
import {PathField, usePathField} from '../components/path-field.js';
import {useRoom, type Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {BoardCells} from '../game/board-cells.js';
import {fleetList} from '../game/fleet-list.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

const listWidth = 32;
const maxWidth = 104;

/** A config's board with one layout of its fleet. */
function Preview({rules, room}: {readonly rules: Rules; readonly room: Room}): ReactElement {
	const theme = useTheme();
	const fleet = useMemo(() => unwrap(completeAtRandom(Fleet.empty(rules), new Random(1))), [rules]);
	const painter = new BoardCells({board: Board.empty(rules), fleet}, theme);
	return (
		<Grid
			fit={fitGrid(rules.config, room)}
			title={rules.config.name}
			cellAt={square => painter.cellAt(square)}
		/>
	);
}

/** Typing goes to the path, which Enter then takes in place of the list's choice. */
export function ConfigScreen({opponent, houseRules}: ScreenProps<'config'>): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [bundled] = useState(() =>
		bundledNames()
			.map(name => loadRules(name, standardRules))
			.flatMap(rules => (rules.ok ? [rules.value] : [])),
	);
	const [selected, setSelected] = useState(0);
	const field = usePathField();

	/** Goes on with a config, or shows why it cannot be used. */
	function choose(rules: Result<Rules, string>): void {
		if (rules.ok)
			go({kind: 'open', screen: {name: 'rules', opponent, rules: {...rules.value, ...houseRules}}});
		else field.refuse(rules.fault);
	}

	/** Takes the path if there is one, and else the list's choice. */
	function submit(): void {
		choose(field.path === '' ? ok(bundled[selected]) : loadRules(field.path, standardRules));
	}

	const width = Math.min(room.width, maxWidth);
	const fieldHeight = field.message === undefined ? 3 : 6;
	const height = Math.min(room.height - fieldHeight - 1, 26);
	const {glyphs, paint} = theme;
	const choices = bundled.map(({config: {name, rows, columns, ships}}) => ({
		label: name,
		detail: `${rows} ${glyphs.times} ${columns}, ${plural(ships.length, 'ship')}`,
	}));
	const hasPreview = width >= listWidth + 28;
	const shipsRoom = {width: listWidth, height: height - choices.length - 1};
	const ships =
		shipsRoom.height > 1
			? ['', ...fleetList(bundled[selected].config.ships, shipsRoom, theme)]
			: [];
	return (
		<Page
			title="Choose a board and a fleet"
			isTyping
			actions={[
				...choosingActions(selected, bundled.length, index => {
					setSelected(index);
					field.change('');
				}),
				{keys: ['enter'], name: 'next', run: submit},
				field.completion,
			]}
		>
			<Box
				width={width}
				height={height}
				justifyContent={hasPreview ? 'space-between' : 'center'}
				flexShrink={0}
			>
				<Box flexDirection="column">
					<Choices
						choices={choices}
						selected={field.path === '' ? selected : -1}
						onClick={index =>
							index === selected ? choose(ok(bundled[index])) : setSelected(index)
						}
						width={listWidth}
						height={height}
					/>
					<Lines lines={ships} width={listWidth} />
				</Box>
				{hasPreview && (
					<Preview rules={bundled[selected]} room={{width: width - listWidth, height}} />
				)}
			</Box>
			<Lines lines={[paint.muted('Or type the path of a config file:')]} width={width} />
			<PathField field={field} width={width} height={fieldHeight - 1} />
		</Page>
	);
}
