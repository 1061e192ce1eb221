// Saved games and puzzles in a few words, for the menu and the list.
import {describeHouseRules} from '../../engine/sentences.js';
import type {Seat} from '../../match/seat.js';
import {bestTimes, scoresOf} from '../../storage/player-record.js';
import type {Summary} from '../../storage/save.js';
import type {Theme} from '../components/theme.js';
import {clockText} from '../components/time.js';
import {flow} from '../terminal/width.js';
import {hintsText, puzzleTitle} from './describe-puzzle.js';

export type Description = {readonly who: string; readonly what: string; readonly result: string};

/** A computer is known by its level. */
function seatName(seat: Seat): string {
	return seat.kind === 'computer' ? `${seat.name} (${seat.level})` : seat.name;
}

/** Who played, what, and how it stands. */
export function describeSave(summary: Summary, theme: Theme): Description {
	if (summary.kind === 'puzzle') {
		const time = clockText(summary.seconds);
		const help = summary.hints === 0 ? '' : `, ${hintsText(summary.hints)}`;
		return {
			who: `Solitaire ${puzzleTitle(summary.size, {}, theme)}`,
			what: summary.day === undefined ? (summary.grade ?? '') : `daily, ${summary.day}`,
			result: summary.finished ? `solved ${time}${help}` : `${time} so far`,
		};
	}
	const {seats, rules, round, winner, finished, coached, network} = summary;
	const unwon = finished ? 'abandoned' : `round ${round}`;
	const counts = winner !== undefined && (!network || network.verdict?.isVerified === true);
	const unsettled = winner === undefined ? unwon : 'not verified';
	return {
		who: seats.map(seatName).join(' v '),
		what: [rules.config.name, ...describeHouseRules(rules), ...(network ? ['network'] : [])].join(
			', ',
		),
		result: counts ? `${seats[winner].name} won${coached ? ', coached' : ''}` : unsettled,
	};
}

/** The player's wins and losses against each level, and up to two lines of best puzzle times. */
export function describeRecord(
	summaries: readonly Summary[],
	width: number,
	theme: Theme,
): string[] {
	const {paint} = theme;
	const scores = scoresOf(summaries).map(
		({level, won, lost}) => `${level} ${paint.strong(`${won}-${lost}`)}`,
	);
	const times = bestTimes(summaries).map(
		({size, grade, seconds}) =>
			`${puzzleTitle(size, {grade}, theme)} ${paint.strong(clockText(seconds))}`,
	);
	return [
		...flow([paint.accent('Won-lost'), ...scores], width, '   '),
		...(times.length === 0
			? []
			: flow([paint.accent('Best times'), ...times], width, '   ').slice(0, 2)),
	];
}
