// Saved games and puzzles in a few words, for the menu and the list.
import {describeRules} from '../../engine/sentences.js';
import {seatName} from '../../match/seat.js';
import {countedWinner, isAidedWin} from '../../storage/saves/player-record.js';
import type {Summary} from '../../storage/saves/save.js';
import type {Theme} from '../components/theme.js';
import {clockText} from '../../common/time.js';
import {hintsText, puzzleTitle} from './describe-puzzle.js';

type Description = {readonly who: string; readonly what: string; readonly result: string};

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
	const counted = countedWinner(summary);
	const aid = coached ? ', coached' : ', takeback';
	const unsettled = winner === undefined ? unwon : 'not verified';
	return {
		who: seats.map(seatName).join(' v '),
		what: describeRules(rules) + (network ? ', network' : ''),
		result:
			counted === undefined
				? unsettled
				: `${seats[counted].name} won${isAidedWin(summary) ? aid : ''}`,
	};
}
