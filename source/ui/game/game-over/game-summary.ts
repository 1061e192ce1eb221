// A finished game in words: for the game-over screen, for a friend, and for the shell.
import {plural} from '../../../common/text.js';
import {opponentOf, players, type Player} from '../../../engine/player.js';
import {huntSummary} from '../../../match/hunt/hunt.js';
import {scoreAfter, type MatchState} from '../../../match/match.js';
import {seatName} from '../../../match/seat.js';
import {gameName, namedGames} from '../../../storage/user-files/named-games.js';
import type {Theme} from '../../components/theme.js';

/** A longer game's shots would not be a short summary. */
const mostShotsDrawn = 100;

/** A player's shots and accuracy: `45 shots, 38% hit`. */
export function describeShooting({view}: MatchState, player: Player): string {
	const {shots, hits} = view.boards[opponentOf(player)];
	const accuracy = shots.length === 0 ? '' : `, ${Math.round((100 * hits) / shots.length)}% hit`;
	return plural(shots.length, 'shot') + accuracy;
}

/** A sentence for each aid that was used: the coach, and each player's takebacks. */
export function describeAids({coached, takebacks, names}: MatchState): string[] {
	return [
		...(coached ? ['The coach was used.'] : []),
		...players
			.filter(player => takebacks[player] > 0)
			.map(player => `${names[player]} had ${plural(takebacks[player], 'takeback')}.`),
	];
}

/** Who beat whom, and how quickly. */
function describeResult({view, seats}: MatchState): string {
	const {turn: winner, boards, isResigned} = view;
	const loser = opponentOf(winner);
	const how = boards[loser].isDefeated
		? `in ${plural(boards[loser].shots.length, 'shot')}`
		: `by ${isResigned ? 'resignation' : 'forfeit'}`;
	return `${seatName(seats[winner])} beat ${seatName(seats[loser])} ${how}`;
}

/** A few lines of plain text to paste. They show the order of hits and misses, and no square. */
export function gameSummary(state: MatchState, {glyphs}: Theme): string[] {
	if (state.hunt) return huntSummary(state);
	const {view, names, score} = state;
	const {rows, columns} = view.rules.config;
	const afloat = view.boards[view.turn].afloat.length;
	const marks = {miss: glyphs.open, hit: glyphs.hit, sunk: glyphs.sunk};
	const isDrawn = view.boards.every(({shots}) => shots.length <= mostShotsDrawn);
	const shooting = [view.turn, opponentOf(view.turn)].flatMap(player => {
		const {shots} = view.boards[opponentOf(player)];
		const strip = isDrawn ? shots.map(({answer}) => marks[answer.result]) : [];
		return [`${names[player]}: ${describeShooting(state, player)}`, strip.join('')];
	});
	const total = scoreAfter(score, view);
	return [
		`Battleship (${gameName(namedGames(), view.rules)}, ${rows}x${columns})`,
		`${describeResult(state)}, with ${plural(afloat, 'ship')} afloat.`,
		...shooting,
		isDrawn ? `(${marks.miss} miss, ${marks.hit} hit, ${marks.sunk} sunk)` : '',
		describeAids(state).join(' '),
		total[0] + total[1] > 1 ? `Score: ${names[0]} ${total.join('-')} ${names[1]}` : '',
	].filter(line => line !== '');
}
