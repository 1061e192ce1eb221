// A bar chart of what each player's shots lost over the game, with their totals.
import {mattered, signed} from '../../computer/review/review-sentences.js';
import type {Review, ReviewedShot} from '../../computer/review/review.js';
import {players, type Pair} from '../../engine/player.js';
import type {Theme} from '../components/theme.js';
import {clip, padEnd, widthOf} from '../terminal/width.js';

type Options = {
	readonly names: Pair<string>;
	readonly width: number;
	/** The shot whose bar stands out, as an index into the review's shots. */
	readonly current: number | undefined;
};

const longestName = 12;

/** The bar for the worst of some shots. The lowest bar means that next to nothing was lost. */
function barOf(shots: readonly ReviewedShot[], {glyphs: {bars}}: Theme): string {
	const worst = Math.max(...shots.map(({judgement}) => judgement?.lost ?? 0));
	return bars[1 + Math.round(worst * (bars.length - 2))];
}

/** A line for each player who fired. A bar stands for several shots when they outnumber the columns. */
export function lossChart(
	review: Review,
	{names, width, current}: Options,
	theme: Theme,
): string[] {
	const {paint, glyphs} = theme;
	const labels = players.map(player =>
		review.players[player].shots > 0 ? clip(names[player], longestName, glyphs.ellipsis) : '',
	);
	const totals = review.players.map(
		({lost, luck}) => `lost ${lost.toFixed(1).padEnd(4)} luck ${signed(luck)}`,
	);
	const [labelWidth, totalsWidth] = [labels, totals].map(texts => Math.max(...texts.map(widthOf)));
	const mostShots = Math.max(1, ...review.players.map(({shots}) => shots));
	const shotsPerBar = Math.ceil(mostShots / Math.max(1, width - labelWidth - totalsWidth - 2));
	const currentShot = current === undefined ? undefined : review.shots.at(current);
	return players
		.filter(player => review.players[player].shots > 0)
		.map(player => {
			const own = review.shots.filter(shot => shot.player === player);
			let bars = '';
			for (let first = 0; first < own.length; first += shotsPerBar) {
				const group = own.slice(first, first + shotsPerBar);
				const tone = group.some(mattered) ? 'bad' : 'muted';
				bars += paint[currentShot && group.includes(currentShot) ? 'accent' : tone](
					barOf(group, theme),
				);
			}
			return [
				paint.strong(padEnd(labels[player], labelWidth)),
				padEnd(bars, Math.ceil(mostShots / shotsPerBar)),
				padEnd(totals[player], totalsWidth),
			].join(' ');
		});
}
