// A player's record, counted from their saves.
import {levels, type Level} from '../computer/level.js';
import {grades} from '../solitaire/step.js';
import type {Summary} from './save.js';
import type {PuzzleSummary} from './saved-puzzle.js';

export type Score = {readonly level: Level; readonly won: number; readonly lost: number};

/** Wins and losses against each level. */
export function scoresOf(summaries: readonly Summary[]): Score[] {
	return levels.map(level => {
		const winners = summaries.flatMap(summary => {
			if (summary.kind !== 'game') return [];
			const opponent = summary.seats[1];
			return opponent.kind === 'computer' && opponent.level === level ? (summary.winner ?? []) : [];
		});
		const won = winners.filter(winner => winner === 0).length;
		return {level, won, lost: winners.length - won};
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
