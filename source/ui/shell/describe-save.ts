// Saved games and puzzles in a few words, for the menu and the list.
import {plural} from '../../common/text.js';
import type {Summary} from '../../storage/saves/save.js';
import {countedWinner, isAidedWin} from '../../storage/saves/saved-game.js';
import {gameName, type NamedGame} from '../../storage/user-files/named-games.js';
import type {Theme} from '../components/theme.js';
import {clockText} from '../../common/time.js';
import {hintsText} from '../../solitaire/play/sentences.js';
import {puzzleTitle} from './describe-puzzle.js';
import {describeSeats, gameTitle} from './use-game-title.js';

type Description = {readonly who: string; readonly what: string; readonly result: string};

/** Who played, what, and how it stands. A game goes by its name if it is among the `games`. */
export function describeSave(
	summary: Summary,
	games: readonly NamedGame[],
	theme: Theme,
): Description {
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
	if (summary.hunt) {
		// The round is the number of the next shot, or of the last one once the fleet is sunk.
		const sofar = finished ? 'given up' : `${plural(round - 1, 'shot')} so far`;
		return {
			who: gameTitle(games, rules, summary.hunt),
			what: seats[0].name,
			result: winner === 0 ? `sunk in ${plural(round, 'shot')}` : sofar,
		};
	}
	const unwon = finished ? 'abandoned' : `round ${round}`;
	const counted = countedWinner(summary);
	const aid = coached ? ', coached' : ', takeback';
	const unsettled = winner === undefined ? unwon : 'not verified';
	return {
		who: describeSeats(seats),
		what: gameName(games, rules) + (network ? ', network' : ''),
		result:
			counted === undefined
				? unsettled
				: `${seats[counted].name} won${isAidedWin(summary) ? aid : ''}`,
	};
}
