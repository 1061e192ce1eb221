// The daily puzzles: opening one, and their calendar.
import {useState, type ReactElement} from 'react';
import {classicFleet} from '../../../solitaire/puzzle.js';
import {dailySave} from '../../../storage/saves/newest.js';
import {resumedGame} from '../../game/start-game.js';
import {CalendarPage} from '../../shell/calendar-page.js';
import {useNavigation} from '../../shell/navigation.js';
import {useServices} from '../../shell/services.js';

const dailyOptions = {size: {rows: 10, columns: 10}, fleet: classicFleet, grade: 'medium'} as const;

/** The function that resumes a day's puzzle or generates it, and why the last could not be opened. */
export function useDailyPuzzle(): {open: (day: string) => void; refusal: string | undefined} {
	const services = useServices();
	const go = useNavigation();
	const [refusal, setRefusal] = useState<string>();

	/** Opens the puzzle of a day. */
	function open(day: string): void {
		const path = dailySave(services.saves, day);
		if (path === undefined) {
			go({kind: 'open', screen: {name: 'puzzle', at: 'generating', options: dailyOptions, day}});
			return;
		}
		const opened = resumedGame(services, path);
		if (opened.ok) go({kind: 'open', screen: opened.value});
		else setRefusal(opened.fault);
	}

	return {open, refusal};
}

/** Shows which days are solved, and opens the chosen one. */
export function DaysScreen(): ReactElement {
	const {open, refusal} = useDailyPuzzle();
	return (
		<CalendarPage
			title="Daily puzzle"
			kind="puzzle"
			invitation="One puzzle a day, the same for everyone."
			about="Only your first solve of a day counts."
			refusal={refusal}
			onOpen={open}
		/>
	);
}
