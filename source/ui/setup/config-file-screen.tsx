// Asking for the path of a config file.
import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {loadConfig} from '../../storage/user-files/config-file.js';
import {PathField, usePathField} from '../components/path-field.js';
import {useRoom} from '../components/use-room.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {Page} from '../shell/page.js';

const maxWidth = 76;
const fieldHeight = 9;

/** Reads the file that is typed, or says in place why it cannot. The rules screen then checks that its fleet fits. */
export function ConfigFileScreen({opponent, houseRules}: ScreenProps<'config-file'>): ReactElement {
	const go = useNavigation();
	const width = Math.min(useRoom().width, maxWidth);
	const field = usePathField();

	/** Reads the file, and goes on to the rules. */
	function submit(): void {
		if (field.path === '') return;
		const config = loadConfig(field.path);
		if (!config.ok) {
			field.refuse(config.fault);
			return;
		}
		go({
			kind: 'open',
			screen: {name: 'rules', opponent, rules: {...houseRules, config: config.value}},
		});
	}

	return (
		<Page
			title="Open a config file"
			isTyping
			actions={[{keys: ['enter'], name: 'open', run: submit}, field.completion]}
		>
			<Box width={width} marginBottom={1}>
				<Text>Type its path, or drop the file here:</Text>
			</Box>
			<PathField field={field} width={width} height={fieldHeight} />
		</Page>
	);
}
