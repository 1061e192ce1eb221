// Saved games and puzzles in a few words, for the menu and the list.
import type {Seat} from '../../match/seat.js';
import type {Summary} from '../../storage/save.js';
import {scoresOf} from '../../storage/tally.js';
import type {Theme} from '../theme.js';
import {flow} from './fleet-panel.js';
import {gameTitle} from './seas.js';

export type Description = {readonly who: string; readonly what: string; readonly result: string};

/** A computer is known by its level. */
function seatName(seat: Seat): string {
	return seat.kind === 'computer' ? `${seat.name} (${seat.level})` : seat.name;
}

/** Who played, what, and how it stands. */
export function describeSave(summary: Summary, theme: Theme): Description {
	const {seats, rules, round, winner, finished, coached} = summary;
	const unwon = finished ? 'abandoned' : `round ${round}`;
	return {
		who: seats.map(seatName).join(' v '),
		what: gameTitle(rules, theme) + (seats.some(seat => seat.kind === 'remote') ? ', network' : ''),
		result: winner === undefined ? unwon : `${seats[winner].name} won${coached ? ', coached' : ''}`,
	};
}

/** The time of day for today, and else the date. */
export function describeTime(time: Date, now: Date): string {
	const [month, day, hour, minute] = [
		time.getMonth() + 1,
		time.getDate(),
		time.getHours(),
		time.getMinutes(),
	].map(part => String(part).padStart(2, '0'));
	return time.toDateString() === now.toDateString()
		? `today ${hour}:${minute}`
		: `${time.getFullYear()}-${month}-${day}`;
}

/** The player's wins and losses against each level. */
export function describeRecord(
	summaries: readonly Summary[],
	width: number,
	{paint}: Theme,
): string[] {
	const scores = scoresOf(summaries).map(
		({level, won, lost}) => `${level} ${paint.strong(`${won}-${lost}`)}`,
	);
	return flow([paint.accent('Won-lost'), ...scores], width, '   ');
}
