// The line of keys at the foot of a page.
import type {ReactElement} from 'react';
import {useTheme} from '../contexts.js';
import {useRoom} from '../hooks/use-room.js';
import {labelOf, type Action} from '../keymap.js';
import {widthOf} from '../width.js';
import {Lines} from './lines.js';

type Props = {readonly actions: readonly Action[]; readonly always: readonly Action[]};

/** As many of the actions as fit, from the first, and then those that are `always` there. */
export function Footer({actions, always}: Props): ReactElement {
	const theme = useTheme();
	const {width} = useRoom();

	/** A key and what it does. */
	function hint(action: Action): string {
		return `${theme.paint.strong(labelOf(action, theme, 'first'))} ${theme.paint.muted(action.name)}`;
	}

	const hints = actions.filter(action => !action.isMinor).map(hint);
	const last = always.map(hint);
	while (hints.length > 0 && widthOf([...hints, ...last].join('  ')) > width) hints.pop();
	const spacious = [...hints, ...last].join('   ');
	const line = widthOf(spacious) <= width ? spacious : [...hints, ...last].join('  ');
	return <Lines lines={[line]} width={width} isCentred />;
}
