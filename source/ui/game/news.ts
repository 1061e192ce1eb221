// The line that tells the newest shots in whole sentences.
import {squareName, type Labels} from '../../engine/labels.js';
import {opponentOf} from '../../engine/player.js';
import {describeShot} from '../../engine/sentences.js';
import type {Volley} from '../../engine/view.js';
import type {MatchState} from '../../match/match.js';
import type {Theme} from '../components/theme.js';
import {clip, flow, widthOf} from '../terminal/width.js';
import {underBoards, type BoardsLayout} from './board/boards.js';

/**
 * As many of a volley's sentences as fit the width, sinkings first. Misses are told only if nothing was hit.
 * A sentence that is too long for its `column` loses its square, which the board and its list show.
 */
export function describeVolley(
	{view, names}: MatchState,
	{player, shots}: Volley,
	labels: Labels,
	width: number,
	{glyphs}: Theme,
	column = width,
): string {
	const [first, second] = names.map(name => clip(name, Math.max(8, width >> 2), glyphs.ellipsis));
	const sentences = ['sunk', 'hit']
		.flatMap(result => shots.filter(({answer}) => answer.result === result))
		.map(shot => describeShot(view.rules, [first, second], player, shot, labels));
	if (sentences.length > 0) {
		const [line] = flow(sentences, column, ' ');
		return widthOf(line) > column ? line.slice(line.indexOf(': ') + 2) : line;
	}
	const squares = shots.map(({square}) => squareName(square, labels)).join(', ');
	const missed = `${[first, second][player]} missed.`;
	return squares.length > column / 3 ? missed : `${squares}: ${missed}`;
}

/**
 * The newest volley, under the board that took it. The other player's volley before it stays while
 * both fit, if it hit or its board is out of sight, since the computer replies too soon to read it.
 */
export function newsLine(
	state: MatchState,
	labels: Labels,
	layout: BoardsLayout,
	theme: Theme,
): string {
	const {view, viewer = 0} = state;
	const newest = view.recent.at(-1);
	if (!newest) return '';
	const {room, margin, fit, pitch, isSideBySide} = layout;
	const isOnLeft = isSideBySide && newest.player !== viewer;
	const width = room.width - (isSideBySide ? margin + fit.left : 0);
	const [left, right] = isSideBySide ? [pitch - 2, width - pitch] : [width, width];
	const text = describeVolley(state, newest, labels, room.width, theme, isOnLeft ? left : right);
	const before = view.recent.at(-2);
	const isWorthKeeping =
		before?.player === opponentOf(newest.player) &&
		(!isSideBySide || before.shots.some(({answer}) => answer.result !== 'miss'));
	const earlier = isWorthKeeping
		? describeVolley(state, before, labels, room.width, theme, isOnLeft ? right : left)
		: '';
	const kept =
		earlier !== '' && widthOf(earlier + text) + 2 <= width ? theme.paint.muted(earlier) : '';
	return isOnLeft ? underBoards(layout, text, kept) : underBoards(layout, kept, text);
}
