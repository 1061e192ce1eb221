// Asking where to save a config that was made in the app.
import path from 'node:path';
import {Box, Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {printable} from '../../common/text.js';
import type {Config} from '../../engine/config.js';
import {configNameOf, writeConfig} from '../../storage/config-file.js';
import {Lines, wrap} from '../components/lines.js';
import {PathField, usePathField} from '../components/path-field.js';
import {useRoom} from '../components/use-room.js';
import {Page} from '../shell/page.js';

type Props = {
	readonly config: Config;
	readonly onBack: () => void;
	/** Receives the name that the file gives the config, and a sentence on where it is. */
	readonly onSaved: (name: string, message: string) => void;
};

const defaultFile = 'my-game.txt';
const maxWidth = 76;
const fieldHeight = 8;

/** Enter alone takes the default name. An existing file is replaced only after a yes. */
export function SaveConfigScreen({config, onBack, onSaved}: Props): ReactElement {
	const width = Math.min(useRoom().width, maxWidth);
	const field = usePathField();
	const [isAsking, setAsking] = useState(false);
	const file = field.path || defaultFile;

	/** Tries to write the file. */
	function write(mayReplace: boolean): void {
		const outcome = writeConfig(config, file, mayReplace);
		setAsking(outcome.ok && outcome.value === 'exists');
		if (!outcome.ok) field.refuse(outcome.fault);
		else if (outcome.value === 'written') {
			onSaved(configNameOf(file), `Saved as ${printable(path.resolve(file))}`);
		}
	}

	const question = {
		text: 'That file exists. Replace it?',
		answer: (isYes: boolean) => (isYes ? write(true) : setAsking(false)),
	};
	return (
		<Page
			title="Save as a config file"
			isTyping
			onBack={onBack}
			actions={[{keys: ['enter'], name: 'save', run: () => write(false)}, field.completion]}
			question={isAsking ? question : undefined}
		>
			<Box width={width} marginBottom={1}>
				<Text>Type a path, or press Enter for {defaultFile}:</Text>
			</Box>
			{isAsking ? (
				<Lines lines={wrap(`  ${printable(file)}`, width)} width={width} height={fieldHeight} />
			) : (
				<PathField field={field} width={width} height={fieldHeight} />
			)}
		</Page>
	);
}
