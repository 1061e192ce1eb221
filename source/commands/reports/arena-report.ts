// The arena's results as text: a table of the players, and a sentence on each match.
import {pairsOf} from '../../bots/arena.js';
import type {Standing} from '../../bots/standings.js';
import {chanceOfLead, winRateInterval} from '../../bots/statistics.js';
import type {Pair} from '../../engine/player.js';
import {clip, padEnd, widthOf} from '../../ui/terminal/width.js';

const widestLabel = 18;
const significance = 0.05;
const headings = ['Wins', 'Rate', '95% interval', 'Shots to win', 'Forfeits', 'Time/move'];

/** A short label for each name. Labels that would be the same get the player's number. */
export function shortNamesOf(names: readonly string[]): string[] {
	const short = names.map(name => clip(name, widestLabel, '...'));
	return short.map((label, index) =>
		short.indexOf(label) === short.lastIndexOf(label)
			? label
			: `${clip(label, widestLabel - 4, '...')} (${index + 1})`,
	);
}

/** A share as a percentage with one decimal. */
function percentage(share: number): string {
	return (100 * share).toFixed(1);
}

/** The figures in a player's row. */
function cellsOf(standing: Standing): string[] {
	const {games, wins, sinkings, sinkingShots, forfeits, moves, milliseconds} = standing;
	const time = milliseconds / moves;
	return [
		`${wins}`,
		`${percentage(wins / games)}%`,
		`${winRateInterval(wins, games).map(percentage).join('-')}%`,
		sinkings === 0 ? '-' : (sinkingShots / sinkings).toFixed(1),
		`${forfeits}`,
		moves === 0 ? '-' : `${time.toFixed(time < 10 ? 2 : 0)} ms`,
	];
}

/** The table, with the most wins first. */
export function tableLines(
	shortNames: readonly string[],
	standings: readonly Standing[],
): string[] {
	const order = [...standings.keys()].sort(
		(one, other) => standings[other].wins - standings[one].wins,
	);
	const rows = [
		['Player', ...headings],
		...order.map(index => [shortNames[index], ...cellsOf(standings[index])]),
	];
	const widths = rows[0].map((_, column) => Math.max(...rows.map(row => widthOf(row[column]))));
	return rows.map(([label, ...cells]) =>
		[
			padEnd(label, widths[0]),
			...cells.map((cell, index) => cell.padStart(widths[index + 1])),
		].join('  '),
	);
}

/** Says who won a match, and whether the lead is more than chance. */
export function describeMatch(shortNames: Pair<string>, wins: Pair<number>): string {
	if (wins[0] === wins[1]) {
		return `${shortNames[0]} and ${shortNames[1]} drew ${wins[0]} to ${wins[1]}, so neither has a lead.`;
	}
	const [leader, other] = wins[0] > wins[1] ? [0, 1] : [1, 0];
	const chance = chanceOfLead(...wins);
	const pValue = chance < 0.001 ? 'p < 0.001' : `p = ${chance.toFixed(3)}`;
	const finding = chance < significance ? 'is more than chance' : 'could be chance';
	return `${shortNames[leader]} beat ${shortNames[other]} ${wins[leader]} to ${wins[other]}. That lead ${finding} (${pValue}).`;
}

/** A sentence for every match. */
export function matchLines(
	shortNames: readonly string[],
	standings: readonly Standing[],
): string[] {
	return pairsOf(shortNames.length).map(([one, other]) =>
		describeMatch(
			[shortNames[one], shortNames[other]],
			[standings[one].winsAgainst[other], standings[other].winsAgainst[one]],
		),
	);
}
