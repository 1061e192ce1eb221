// What both pages of the replay draw from.
import {hasBetterSquare} from '../../computer/review/review-sentences.js';
import type {Review} from '../../computer/review/review.js';
import type {Labels} from '../../engine/labels.js';
import {opponentOf} from '../../engine/player.js';
import type {Recording} from '../../match/recording.js';
import type {Theme} from '../components/theme.js';
import type {ShownBoard} from '../game/board/player-board.js';

export type ReplayData = {
	readonly recording: Recording;
	readonly labels: Labels;
	/** Missing while the worker is still making it. */
	readonly review: Review | undefined;
	/** How much of the review is made, from 0 to 1. */
	readonly progress: number;
};

/** The line that stands in for the review until it is made. */
export function waitingLine({progress}: ReplayData, {paint}: Theme): string {
	return paint.muted(`Reviewing the game... ${Math.round(progress * 100)}%`);
}

/** The board that a shot has just landed on, with the better square if there was one. */
export function boardAfterShot({recording, review}: ReplayData, index: number): ShownBoard {
	const {player, shot, number} = recording.shots[index];
	const reviewed = review?.shots[index];
	const best = reviewed && hasBetterSquare(reviewed) ? reviewed.judgement?.best : undefined;
	return {
		board: recording.boardAfter(opponentOf(player), number),
		newest: [shot.square],
		suggested: best ? [best] : [],
	};
}
