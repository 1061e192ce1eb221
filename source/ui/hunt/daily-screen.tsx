// The calendar of daily fleets.
import type {ReactElement} from 'react';
import {dailyFleet} from '../../match/hunt/daily-fleet.js';
import {CalendarPage} from '../shell/calendar-page.js';
import {useNavigation} from '../shell/navigation.js';

/** Goes on from the chosen day to the hunter's name. */
export function DailyScreen(): ReactElement {
	const go = useNavigation();
	return (
		<CalendarPage
			title="Daily fleet"
			kind="hunt"
			invitation="One fleet for everyone. Sink it in the fewest shots."
			about="Only your first try counts. Par is what the hard level typically needs against the same fleet."
			onOpen={day =>
				go({
					kind: 'open',
					screen: {name: 'names', plan: {challenge: {day, fleet: dailyFleet(day)}}},
				})
			}
		/>
	);
}
