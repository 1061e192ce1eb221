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
	function keyHelp(action: Action): string {
		return `${theme.paint.strong(labelOf(action, theme, 'first'))} ${theme.paint.muted(action.name)}`;
	}

	const shown = [...actions.filter(action => !action.isMinor), ...always];
	// Players try the arrows and `q` anyway, so those are dropped first in a narrow window.
	const obvious = shown.filter(({keys}) => ['q', arrowKeys.join()].includes(keys.join())).reverse();
	const dropOrder = [...(width < roomyWidth ? obvious : []), ...actions.toReversed()];
	let kept = shown;
	for (const action of dropOrder) {
		if (widthOf(kept.map(keyHelp).join('  ')) <= width) break;
		kept = kept.filter(other => other !== action);
	}
	const spacious = kept.map(keyHelp).join('   ');
	const line = widthOf(spacious) <= width ? spacious : kept.map(keyHelp).join('  ');
	return <Lines lines={[line]} width={width} isCentred />;
}
