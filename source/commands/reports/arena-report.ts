// The arena's results: for two players a table and a sentence, and for more the standings and a cross-table.
import process from 'node:process';
import type {Standing} from '../../bots/standings.js';
import {chanceOfLead, ratingsOf, winRateInterval, type Rating} from '../../bots/statistics.js';
import type {Pair} from '../../engine/player.js';
import {shellArgument} from '../../storage/user-files/shell-argument.js';
import {clip, padEnd, widthOf} from '../../ui/terminal/width.js';
import {alignColumns, csvLine} from './table.js';

/** A player's row. One that has played no game has no rating. */
type Ranked = Standing & {
	readonly index: number;
	readonly name: string;
	readonly rank: number;
	readonly rating: Rating | undefined;
};

const widestLabel = 18;
const significance = 0.05;
const widthOfPipe = 80;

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

/** The players by rating, the best first. Those with the same rating share a rank. */
function rankingOf(names: readonly string[], standings: readonly Standing[]): Ranked[] {
	const ratings = ratingsOf(standings.map(({winsAgainst}) => winsAgainst));
	// In hundredths of a point, so that a rounding error breaks no tie.
	const scores = ratings.map(({elo}, index) =>
		standings[index].games === 0 ? -Infinity : Math.round(100 * elo),
	);
	return standings
		.map((standing, index) => ({
			...standing,
			index,
			name: names[index],
			rank: 1 + scores.filter(score => score > scores[index]).length,
			rating: standing.games === 0 ? undefined : ratings[index],
		}))
		.sort((one, other) => one.rank - other.rank);
}

/** A rating, and the two ends of its interval, in whole points. */
function pointsOf({elo, margin}: Rating): number[] {
	return [elo, elo - margin, elo + margin].map(Math.round);
}

/** The share of its games that a player won. */
function rateOf({wins, games}: Standing): string {
	return games === 0 ? '-' : `${percentage(wins / games)}%`;
}

/** The mean time that a player took to fire. */
function timeOf({moves, milliseconds}: Standing): string {
	const time = milliseconds / moves;
	return moves === 0 ? '-' : `${time.toFixed(time < 10 ? 2 : 0)} ms`;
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

/** The report on two players, in sections. */
function matchSections(ranking: readonly Ranked[]): string[][] {
	const [one, other] = ranking;
	const table = alignColumns([
		['Player', 'Wins', 'Rate', '95% interval', 'Shots to win', 'Forfeits', 'Time/move'],
		...ranking.map(row => [
			row.name,
			`${row.wins}`,
			rateOf(row),
			`${winRateInterval(row.wins, row.games).map(percentage).join('-')}%`,
			row.sinkings === 0 ? '-' : (row.sinkingShots / row.sinkings).toFixed(1),
			`${row.forfeits}`,
			timeOf(row),
		]),
	]);
	const replays = ranking
		.toSorted((first, second) => first.index - second.index)
		.flatMap(({name, loss}) =>
			loss?.file === undefined
				? []
				: [`Watch a game that ${name} lost:`, `  ${replayCall(loss.file)}`],
		);
	return [table, [describeMatch([one.name, other.name], [one.wins, other.wins])], replays];
}

/** The command that opens a saved game. */
function replayCall(file: string): string {
	return `battleship-tui replay ${shellArgument(file)}`;
}

/** A player's name after a number, which is aligned with the others in a table of `count` players. */
function numbered(number: number | string, name: string, count: number): string {
	return `${String(number).padStart(String(count).length)}  ${name}`;
}

/** A row for each player, with their rating. */
function standingsLines(ranking: readonly Ranked[]): string[] {
	return alignColumns([
		[
			numbered('', 'Player', ranking.length),
			'Rating',
			'95% interval',
			'Wins',
			'Rate',
			'Forfeits',
			'Time/move',
		],
		...ranking.map(row => {
			const [elo = '-', ...interval] = row.rating ? pointsOf(row.rating).map(String) : [];
			const figures = [
				elo,
				interval.join(' to '),
				`${row.wins}`,
				rateOf(row),
				`${row.forfeits}`,
				timeOf(row),
			];
			return [numbered(row.rank, row.name, ranking.length), ...figures];
		}),
	]);
}

/** How often one player beat another. Nothing if they have not met. */
function winsOver(one: Ranked, other: Ranked): number | undefined {
	const wins = one.winsAgainst[other.index];
	return wins + other.winsAgainst[one.index] === 0 ? undefined : wins;
}

/** Each player's wins against each other player, if that fits the window. */
function crossTableLines(ranking: readonly Ranked[]): string[] {
	const lines = alignColumns([
		['Wins against', ...ranking.map((_, place) => `${place + 1}`)],
		...ranking.map((row, place) => [
			numbered(place + 1, row.name, ranking.length),
			...ranking.map(other => `${winsOver(row, other) ?? '-'}`),
		]),
	]);
	const width = process.stdout.isTTY ? process.stdout.columns : widthOfPipe;
	return widthOf(lines[0]) <= width
		? lines
		: ['The cross-table is too wide to show. --csv includes it.'];
}

/** For each player, the command that replays a game that they lost. */
function replayLines(ranking: readonly Ranked[]): string[] {
	const width = Math.max(...ranking.map(({name}) => widthOf(name)));
	const lines = ranking.flatMap(({name, loss}) =>
		loss?.file === undefined ? [] : `  ${padEnd(name, width)}  ${replayCall(loss.file)}`,
	);
	return lines.length > 0
		? ['Watch a game that each player lost:', ...lines]
		: ['With --save FOLDER, each player is given a lost game to replay.'];
}

/** The report as text, in sections. Some game must have been played. */
export function reportSections(
	shortNames: readonly string[],
	standings: readonly Standing[],
): string[][] {
	const ranking = rankingOf(shortNames, standings);
	if (ranking.length === 2) return matchSections(ranking);
	return [standingsLines(ranking), crossTableLines(ranking), replayLines(ranking)];
}

/** The standings as CSV, followed in each row by the wins against each player. */
export function csvLines(names: readonly string[], standings: readonly Standing[]): string[] {
	const ranking = rankingOf(names, standings);
	const headings = [
		'rank',
		'player',
		'rating',
		'low',
		'high',
		'games',
		'wins',
		'forfeits',
		'lost game',
	];
	return [
		[...headings, ...ranking.map(({name}) => name)],
		...ranking.map(row => [
			row.rank,
			row.name,
			...(row.rating ? pointsOf(row.rating) : ['', '', '']),
			row.games,
			row.wins,
			row.forfeits,
			row.loss?.file ?? '',
			...ranking.map(other => winsOver(row, other) ?? ''),
		]),
	].map(csvLine);
}
