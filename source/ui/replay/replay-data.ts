// What both pages of the replay draw from.
import {isSameSquare} from '../../common/square.js';
import {mattered} from '../../computer/review/review-sentences.js';
import type {Review} from '../../computer/review/review.js';
import type {Labels} from '../../engine/labels.js';
import {opponentOf, players, type Player} from '../../engine/player.js';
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

/** What the verdict can explain: a shot, by its index, or a player's fleet. */
export type Topic =
	| {readonly shot: number; readonly fleet?: undefined}
	| {readonly shot?: undefined; readonly fleet: Player};

/** The shots that mattered most, and then the fleets that are known. */
export function topicsOf({recording, review}: ReplayData): Topic[] {
	if (!review) return [];
	return [
		...recording.costliestIn(review).map(shot => ({shot})),
		...players.filter(fleet => review.hiding[fleet]).map(fleet => ({fleet})),
	];
}

/** The index of a topic's shot. For a fleet, that is the first that found a ship beside its neighbour, if any did. */
export function shotOf({review}: ReplayData, {shot, fleet}: Topic): number | undefined {
	if (shot !== undefined) return shot;
	const found = review?.hiding[fleet]?.giveaways.find(giveaway => giveaway.kind === 'neighbour');
	return (
		found &&
		review?.shots.findIndex(
			({player, square}) => player !== fleet && isSameSquare(square, found.square),
		)
	);
}

/** The line that stands in for the review until it is made. */
export function waitingLine({progress}: ReplayData, {paint}: Theme): string {
	return paint.muted(`Reviewing the game... ${Math.round(progress * 100)}%`);
}

/** The board that a shot has just landed on, with the better square if there was one. */
export function boardAfterShot({recording, review}: ReplayData, index: number): ShownBoard {
	const {player, shot, number} = recording.shots[index];
	const reviewed = review?.shots[index];
	const best = reviewed && mattered(reviewed) ? reviewed.judgement?.best : undefined;
	return {
		board: recording.boardAfter(opponentOf(player), number),
		newest: [shot.square],
		suggested: best ? [best] : [],
	};
}
