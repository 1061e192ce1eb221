// Making a board and a fleet, with a live preview.
import {Box} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {plural} from '../../common/text.js';
import {configText} from '../../engine/config-text.js';
import {configLimits, inPlacingOrder, squaresCovered, type Config} from '../../engine/config.js';
import {standardRules} from '../../engine/rules.js';
import {configNameOf} from '../../storage/user-files/config-file.js';
import {Choices, choosingActions, type Choice} from '../components/choices.js';
import {digitKeys, type Action} from '../components/keymap.js';
import {Lines, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {shipTitle} from '../game/board/fleet-panel.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {SaveAsScreen} from '../shell/save-as-screen.js';
import {clip, padEnd} from '../terminal/width.js';
import {
	firstShipLine,
	numbersOf,
	withNumber,
	withShipAdded,
	withShipRemoved,
} from './config-draft.js';
import {describeObstacle, minPreviewWidth, Preview} from './preview.js';
import {useFleetLayout} from './use-fleet-layout.js';

const listWidth = 36;
const labelWidth = 14;
const longestBar = 10;
const maxWidth = 104;
const maxHeight = 32;

/** The editor's lines. The selected number has arrows beside it, and a ship is also drawn as a bar. */
function linesOf(config: Config, selected: number, {glyphs}: Theme): Choice[] {
	const labels = ['Rows', 'Columns', ...config.ships.map(ship => shipTitle(ship))];
	return numbersOf(config).map((number, line) => {
		const [before, after] = line === selected ? [glyphs.left, glyphs.right] : '  ';
		const bar = line < firstShipLine ? '' : clip(glyphs.part.repeat(number), longestBar, '+');
		return {
			label: padEnd(clip(labels[line], labelWidth, glyphs.ellipsis), labelWidth),
			detail: `${before}${String(number).padStart(3)} ${after} ${bar}`,
		};
	});
}

/** The sentence for a fleet that fits. */
function describeFit({rows, columns, ships}: Config, {paint, glyphs}: Theme): string {
	const share = `${squaresCovered(ships)} of ${plural(rows * columns, 'square')}`;
	return `${paint.strong(`${glyphs.done} It fits:`)} ${plural(ships.length, 'ship')} on ${share}.`;
}

/**
 * Edits a config. Its fleet must fit under the standard rules, as a file's must. The house rules
 * come on the next screen.
 */
export function MakerScreen({
	opponent,
	rules: start,
	selected: kept = 0,
}: ScreenProps<'maker'>): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const room = useRoom();
	const [draft, setDraft] = useState(start.config);
	const [selected, setSelected] = useState(kept);
	/** The digits typed since the last other key. */
	const [digits, setDigits] = useState('');
	const [isSaving, setSaving] = useState(false);
	const [savedMessage, setSavedMessage] = useState('');
	const rules = useMemo(
		() => ({...standardRules, config: {...draft, ships: inPlacingOrder(draft.ships)}}),
		[draft],
	);
	const layout = useFleetLayout(rules);

	/** Moves the selection. */
	function select(line: number): void {
		setSelected(line);
		setDigits('');
	}

	/** Applies an edit. The result is no longer the config that it was named after. */
	function edit(config: Config, line = selected): void {
		setDraft({...config, name: 'custom'});
		setSavedMessage('');
		select(line);
	}

	/** Adds a digit to the typed number, or starts a new number if that would pass the limit. */
	function typeDigit(digit: string): void {
		const typed = Number(digits + digit) <= configLimits.side ? digits + digit : digit;
		if (Number(typed) === 0) return;
		edit(withNumber(draft, selected, Number(typed)));
		setDigits(typed);
	}

	/** Goes on to the rules, and keeps the draft for Esc. */
	function submit(): void {
		go({
			kind: 'replace',
			screen: {name: 'maker', opponent, rules: {...start, config: draft}, selected},
		});
		go({kind: 'open', screen: {name: 'rules', opponent, rules: {...start, config: rules.config}}});
	}

	if (isSaving) {
		return (
			<SaveAsScreen
				title="Save as a config file"
				text={configText(rules.config)}
				defaultFile="my-game.txt"
				onBack={() => setSaving(false)}
				onSaved={(file, message) => {
					setDraft({...draft, name: configNameOf(file)});
					setSavedMessage(message);
					setSaving(false);
				}}
			/>
		);
	}

	const numbers = numbersOf(draft);
	const lastLine = numbers.length - 1;
	const finishing: Action[] = [
		{keys: ['enter'], name: 'play', run: submit},
		{keys: ['s'], name: 'save', help: 'save as a config file', run: () => setSaving(true)},
	];
	const adding: Action = {
		keys: ['a', '+'],
		name: 'add ship',
		run: () => edit(withShipAdded(draft), lastLine + 1),
	};
	const removing: Action = {
		keys: ['x', '-', 'delete'],
		name: 'remove',
		help: 'remove the selected ship, or else the last',
		run: () =>
			edit(
				withShipRemoved(draft, selected < firstShipLine ? lastLine : selected),
				Math.min(selected, lastLine - 1),
			),
	};
	const actions: Action[] = [
		...(layout.status === 'fits' ? finishing : []),
		...(draft.ships.length < configLimits.ships ? [adding] : []),
		...(draft.ships.length > 1 ? [removing] : []),
		{
			keys: ['left', 'right'],
			name: 'change',
			run: key => edit(withNumber(draft, selected, numbers[selected] + (key === 'left' ? -1 : 1))),
		},
		...choosingActions(selected, numbers.length, select).map(action => ({
			...action,
			isMinor: true,
		})),
		{keys: digitKeys, name: 'type a number', isMinor: true, run: typeDigit},
	];

	const width = Math.min(room.width, maxWidth);
	const hasPreview = width >= listWidth + minPreviewWidth;
	const statusHeight = hasPreview ? 3 : 5;
	const height = Math.min(room.height, maxHeight) - statusHeight;
	const status = describeObstacle(layout, theme) ?? (savedMessage || describeFit(draft, theme));
	return (
		<Page
			title="Make your own game"
			actions={actions}
			about={[
				`A board has up to ${configLimits.side} rows and columns, and a fleet up to ${configLimits.ships} ships.`,
			]}
		>
			<Box width={width} height={height} flexShrink={0} alignItems="center">
				<Choices
					choices={linesOf(draft, selected, theme)}
					selected={selected}
					onClick={select}
					width={listWidth}
					height={height}
				/>
				{hasPreview && (
					<Box flexGrow={1} justifyContent="center">
						<Preview rules={rules} layout={layout} room={{width: width - listWidth - 1, height}} />
					</Box>
				)}
			</Box>
			<Lines
				lines={['', ...wrap(status, width - 2).map(line => `  ${line}`)]}
				width={width}
				height={statusHeight}
			/>
		</Page>
	);
}
