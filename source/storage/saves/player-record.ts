// A player's record, counted from their saves.
import {levels} from '../../computer/level.js';
import {opponentOf, type Pair, type Player} from '../../engine/player.js';
import {grades} from '../../solitaire/step.js';
import type {Summary} from './save.js';
import type {GameSummary} from './saved-game.js';
import type {PuzzleSummary} from './saved-puzzle.js';

/** One side's wins: unaided, and with the coach or a takeback. */
type Wins = {readonly unaided: number; readonly aided: number};

/** The games between two sides, with each side's wins. */
export type Score = {readonly names: Pair<string>; readonly wins: Pair<Wins>};

/**
 * Who won, if the result counts. A network game's counts once the other fleet is verified. A
 * resignation needs no check, but does not count if one failed.
 */
export function countedWinner({winner, resigned, network}: GameSummary): Player | undefined {
	return !network || (network.verdict?.isVerified ?? resigned) ? winner : undefined;
}

/** Whether the winner had the coach or a takeback. Only a person can have had the coach. */
export function isAidedWin({winner, seats, coached, takebacks}: GameSummary): boolean {
	if (winner === undefined) return false;
	return takebacks[winner] > 0 || (coached && seats[winner].kind === 'person');
}

/** The wins in these games of the side that `sideOf` picks in each. */
function winsOf(games: readonly GameSummary[], sideOf: (game: GameSummary) => Player): Wins {
	const won = games.filter(game => countedWinner(game) === sideOf(game));
	const aided = won.filter(isAidedWin).length;
	return {unaided: won.length - aided, aided};
}

/** The finished games that a person played, and whose result counts. */
function countedGames(summaries: readonly Summary[]): GameSummary[] {
	return summaries
		.filter(summary => summary.kind === 'game')
		.filter(game => countedWinner(game) !== undefined)
		.filter(({seats}) => seats.some(({kind}) => kind === 'person'));
}

/** The score against each level, whoever played it. The player's side comes first. */
export function levelScores(summaries: readonly Summary[]): Score[] {
	const all = countedGames(summaries);
	return levels.map(level => {
		const games = all.filter(({seats}) => seats[1].kind === 'computer' && seats[1].level === level);
		return {names: ['You', level], wins: [winsOf(games, () => 0), winsOf(games, () => 1)]};
	});
}

/** The score of each pair of names outside games against the computer, in the order of the summaries. */
export function pairScores(summaries: readonly Summary[]): Score[] {
	const pairs = new Map<string, GameSummary[]>();
	for (const game of countedGames(summaries)) {
		if (game.seats[1].kind === 'computer') continue;
		const key = JSON.stringify(game.seats.map(({name}) => name).sort());
		const games = pairs.get(key) ?? [];
		games.push(game);
		pairs.set(key, games);
	}
	return [...pairs.values()].map(games => {
		const [{name: first}, {name: second}] = games[0].seats;

		/** Which side the first of the two names had in a game. */
		function sideOfFirst({seats}: GameSummary): Player {
			return seats[0].name === first ? 0 : 1;
		}

		return {
			names: [first, second],
			wins: [winsOf(games, sideOfFirst), winsOf(games, game => opponentOf(sideOfFirst(game)))],
		};
	});
}

/** The fastest solve without hints for each size and grade, the largest and hardest first. */
export function bestTimes(summaries: readonly Summary[]): PuzzleSummary[] {
	const best = new Map<string, PuzzleSummary>();
	for (const summary of summaries) {
		if (summary.kind !== 'puzzle' || !summary.finished || summary.hints > 0) continue;
		const kind = [summary.size.rows, summary.size.columns, summary.grade].join();
		if (summary.seconds < (best.get(kind)?.seconds ?? Infinity)) best.set(kind, summary);
	}
	return [...best.values()].sort(
		(one, other) =>
			other.size.rows * other.size.columns - one.size.rows * one.size.columns ||
			grades.findIndex(grade => grade === other.grade) -
				grades.findIndex(grade => grade === one.grade),
	);
}
