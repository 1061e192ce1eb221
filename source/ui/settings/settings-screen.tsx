// The Settings screen. A change is shown and saved at once.
import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {printable} from '../../common/text.js';
import type {SettingsFile} from '../../storage/settings/settings-file.js';
import type {Action, Question} from '../components/keymap.js';
import {Lines, prose} from '../components/lines.js';
import {optionActions, OptionList, stepOption, type Option} from '../components/option-list.js';
import type {Theme} from '../components/theme.js';
import {useRoom, type Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';
import {useObserved} from '../shell/use-observed.js';
import {SampleBoard} from './sample-board.js';
import {settingOptions} from './setting-options.js';

const listWidth = 46;
const minSampleWidth = 28;
const maxWidth = 96;

/** Why changes are not being saved, if they are not. The file's path is left out where room is short. */
function warningLines(
	{warning, state: {fault}}: SettingsFile,
	{width, height}: Room,
	theme: Theme,
): string[] {
	if (!fault || warning === undefined) return [];
	const full = prose(`${warning} Changes last until you quit.`, 'bad', width, theme);
	if (full.length <= height) return full;
	return prose(`The file is ${fault.kind}: ${fault.cause}.`, 'bad', width, theme).slice(0, height);
}

/** The options, a sample board beside them, and any trouble with the file under them. */
export function SettingsScreen(): ReactElement {
	const {settingsFile, overrides} = useServices();
	const {settings, fault} = useObserved(settingsFile);
	const theme = useTheme();
	const room = useRoom();
	const [selected, setSelected] = useState(0);
	const [question, setQuestion] = useState<Question>();

	/** Asks, and acts on a yes. */
	function confirm(text: string, act: () => void): void {
		setQuestion({
			text,
			answer(isYes) {
				setQuestion(undefined);
				if (isYes) act();
			},
		});
	}

	const forgetOption = useForgetOption(confirm);
	const options = [
		...Object.values(settingOptions(settings, overrides, fields => settingsFile.change(fields))),
		forgetOption,
	];
	const replacing: Action = {
		keys: ['r'],
		name: 'replace the file',
		help: 'replace the unreadable file with these settings',
		run: () => confirm('Replace the settings file?', () => settingsFile.overwrite()),
	};

	const width = Math.min(room.width, maxWidth);
	const hasSample = width >= listWidth + minSampleWidth;
	const listHeight = options.length + 4;
	const notes = warningLines(settingsFile, {width, height: room.height - listHeight}, theme);
	const isSpaced = room.height >= listHeight + options.length + notes.length;
	const height = listHeight + (isSpaced ? options.length : 0);
	return (
		<Page
			title="Settings"
			actions={[
				...(fault?.kind === 'unreadable' ? [replacing] : []),
				{
					keys: ['enter', 'space'],
					name: options[selected] === forgetOption ? 'forget' : 'next value',
					isMinor: options[selected] !== forgetOption,
					run: () => stepOption(options[selected], 1),
				},
				...optionActions(options, selected, setSelected),
			]}
			about={[`Settings are saved at once, in ${printable(settingsFile.path)}`]}
			question={question}
		>
			<Box
				width={width}
				height={height}
				flexShrink={0}
				justifyContent={hasSample ? 'space-between' : 'center'}
			>
				<Box flexDirection="column">
					<OptionList
						options={options}
						selected={selected}
						select={setSelected}
						width={Math.min(width, listWidth)}
						isSpaced={isSpaced}
					/>
				</Box>
				{hasSample && <SampleBoard room={{width: width - listWidth - 2, height}} />}
			</Box>
			<Lines lines={notes} width={width} />
		</Page>
	);
}

/** An option with one value, which acts as a button. `confirm` asks before anything is deleted. */
function useForgetOption(confirm: (text: string, act: () => void) => void): Option {
	const {memories} = useServices();
	const [meaning, setMeaning] = useState(() =>
		memories.count === 0
			? "The expert learns each player's habits. It knows nobody's yet."
			: "Make the expert forget what it has learned of each player's habits.",
	);

	/** Deletes the memories, and reports the outcome as the option's meaning. */
	function forget(): void {
		const forgotten = memories.forgetAll();
		setMeaning(forgotten.ok ? 'The expert has forgotten every player.' : forgotten.fault);
	}

	return {
		label: 'Expert',
		values: ['forget'],
		chosen: 0,
		meaning,
		choose: () => confirm('Make the expert forget everyone?', forget),
	};
}
