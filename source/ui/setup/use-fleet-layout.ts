// Finds out whether a fleet fits its board, and one layout to show, without delaying a key.
import {useMemo, useState} from 'react';
import {unwrap} from '../../common/result.js';
import type {Fleet} from '../../engine/fleet.js';
import {fleetFromJson} from '../../engine/json.js';
import {checkPlayableQuickly} from '../../engine/playable.js';
import type {Rules} from '../../engine/rules.js';
import {useJob} from '../shell/use-job.js';

export type LayoutSearch =
	| {
			readonly status: 'fits';
			/** Until the worker answers, this is the layout for the previous rules, so that a preview does not flicker. */
			readonly fleet: Fleet | undefined;
	  }
	| {readonly status: 'searching'}
	| {readonly status: 'no-room'; readonly cause: string};

/**
 * Finds a layout for the rules, which must keep their identity between renders. Most fleets are
 * decided at once, and a tight one in the worker.
 */
export function useFleetLayout(rules: Rules): LayoutSearch {
	const quick = useMemo(() => checkPlayableQuickly(rules), [rules]);
	const {result} = useJob('exampleLayout', quick?.ok === false ? undefined : rules);
	const found = useMemo(
		() => (result?.ok ? unwrap(fleetFromJson(result.value, rules)) : undefined),
		[result, rules],
	);
	const checked = result ?? quick;
	const [shown, setShown] = useState(found);
	const fleet = checked?.ok ? (found ?? shown) : undefined;
	if (fleet !== shown) setShown(fleet);

	if (!checked) return {status: 'searching'};
	return checked.ok ? {status: 'fits', fleet} : {status: 'no-room', cause: checked.fault};
}
