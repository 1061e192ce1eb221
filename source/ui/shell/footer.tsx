// The line of keys at the foot of a page.
import type {ReactElement} from 'react';
import {arrowKeys, labelOf, type Action} from '../components/keymap.js';
import {Lines} from '../components/lines.js';
import {useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {widthOf} from '../terminal/width.js';

type Props = {readonly actions: readonly Action[]; readonly always: readonly Action[]};

const roomyWidth = 70;

/** As many of the actions as fit, from the first, and then those that every page has. */
export function Footer({actions, always}: Props): ReactElement {
	const theme = useTheme();
	const {width} = useRoom();

	/** A key and what it does. */
	function hint(action: Action): string {
		return `${theme.paint.strong(labelOf(action, theme, 'first'))} ${theme.paint.muted(action.name)}`;
	}

	const shown = [...actions.filter(action => !action.isMinor), ...always];
	// Everyone tries the arrows and `q` unasked, so where room is short those hints go first.
	const obvious = shown.filter(({keys}) => ['q', arrowKeys.join()].includes(keys.join())).reverse();
	const spare = [...(width < roomyWidth ? obvious : []), ...actions.toReversed()];
	let kept = shown;
	for (const action of spare) {
		if (widthOf(kept.map(hint).join('  ')) <= width) break;
		kept = kept.filter(other => other !== action);
	}
	const spacious = kept.map(hint).join('   ');
	const line = widthOf(spacious) <= width ? spacious : kept.map(hint).join('  ');
	return <Lines lines={[line]} width={width} isCentred />;
}
