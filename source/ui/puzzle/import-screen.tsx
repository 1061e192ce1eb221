// Asks for a puzzle's file or ID.
import type {ReactElement} from 'react';
import {loadPuzzles} from '../../storage/puzzle-file.js';
import {Lines} from '../components/lines.js';
import {PathField, usePathField} from '../components/path-field.js';
import {useRoom} from '../components/use-room.js';
import {useNavigation} from '../shell/navigation.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';
import {openedPuzzles} from './start-puzzle.js';

const widest = 76;

/** A bad file's error is shown in place. */
export function ImportScreen(): ReactElement {
	const {saves} = useServices();
	const go = useNavigation();
	const width = Math.min(useRoom().width, widest);
	const field = usePathField();

	/** Opens what was typed. */
	function submit(): void {
		if (field.path === '') return;
		const opened = openedPuzzles(saves, loadPuzzles(field.path));
		if (opened.ok) go({kind: 'replace', screen: opened.value});
		else field.refuse(opened.fault);
	}

	return (
		<Page
			title="Open a puzzle"
			isTyping
			actions={[{keys: ['enter'], name: 'open', run: submit}, field.completion]}
		>
			<Lines lines={["Type a file's path, or a puzzle's ID:", '']} width={width} />
			<PathField field={field} width={width} height={7} />
		</Page>
	);
}
