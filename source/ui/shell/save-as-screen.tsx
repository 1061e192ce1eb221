// Asking where to save a text that was made in the app, such as a config.
import path from 'node:path';
import {Box, Text} from 'ink';
import {useState, type ReactElement} from 'react';
import {printable} from '../../common/text.js';
import {exportFile} from '../../storage/user-files/export-file.js';
import {Lines, wrap} from '../components/lines.js';
import {PathField, usePathField} from '../components/path-field.js';
import {useRoom} from '../components/use-room.js';
import {Page} from './page.js';

type Props = {
	readonly title: string;
	/** What to write. */
	readonly text: string;
	/** The file that Enter alone takes. */
	readonly defaultFile: string;
	readonly onBack: () => void;
	/** Receives the file's path, and a sentence that names it. */
	readonly onSaved: (file: string, message: string) => void;
};

const maxWidth = 76;
const fieldHeight = 8;

/** Asks for a path, and writes the text there. An existing file is replaced only after a yes. */
export function SaveAsScreen({title, text, defaultFile, onBack, onSaved}: Props): ReactElement {
	const width = Math.min(useRoom().width, maxWidth);
	const field = usePathField();
	const [isAsking, setAsking] = useState(false);
	const file = field.path || defaultFile;

	/** Tries to write the file. */
	function write(mayReplace: boolean): void {
		const outcome = exportFile(file, text, mayReplace);
		setAsking(outcome.ok && outcome.value === 'exists');
		if (!outcome.ok) field.refuse(outcome.fault);
		else if (outcome.value === 'written') {
			onSaved(file, `Saved as ${printable(path.resolve(file))}`);
		}
	}

	const question = {
		text: 'That file exists. Replace it?',
		answer: (isYes: boolean) => (isYes ? write(true) : setAsking(false)),
	};
	return (
		<Page
			title={title}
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
