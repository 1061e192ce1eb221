// A player's record, counted from their saves.
import {levels, type Level} from '../computer/level.js';
import type {Summary} from './save.js';

export type Score = {readonly level: Level; readonly won: number; readonly lost: number};

/** Wins and losses against each level. */
export function scoresOf(summaries: readonly Summary[]): Score[] {
	return levels.map(level => {
		const winners = summaries.flatMap(summary => {
			const opponent = summary.seats[1];
			return opponent.kind === 'computer' && opponent.level === level ? (summary.winner ?? []) : [];
		});
		const won = winners.filter(winner => winner === 0).length;
		return {level, won, lost: winners.length - won};
	});
}
