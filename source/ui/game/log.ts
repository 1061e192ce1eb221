// The last few announcements, in line mode's words.
import type {Pair, Player} from '../../engine/player.js';
import {announce} from '../../engine/sentences.js';
import type {Square} from '../../engine/square.js';
import {plural} from '../../engine/text.js';
import type {View, Volley} from '../../engine/view.js';
import type {Theme} from '../theme.js';
import {widthOf} from '../width.js';

/** The squares of a player's latest volley. */
export function newestShots({recent}: View, shooter: Player): Square[] {
	return recent.findLast(({player}) => player === shooter)?.shots.map(({square}) => square) ?? [];
}

/** A volley on one line: every sentence if they fit, else a count and the sinkings, else the last word. */
function volleyLine(
	{rules}: View,
	names: Pair<string>,
	{player, shots}: Volley,
	width: number,
): string {
	const sentences = shots.map(shot => announce(rules, names, player, shot));
	const hits = shots.filter(({answer}) => answer.result !== 'miss').length;
	const sinkings = sentences.flatMap(said => said.slice(1));
	const count = `${names[player]}: ${plural(hits, 'hit')} in ${plural(shots.length, 'shot')}.`;
	const telling = sentences.filter((_, index) => shots[index].answer.result !== 'miss').flat();
	const versions =
		shots.length === 1
			? [sentences[0], sentences[0].slice(-1)]
			: [
					[count, ...telling],
					[count, ...sinkings],
				];
	return (
		versions.map(version => version.join(' ')).find(line => widthOf(line) <= width) ??
		versions[1].join(' ')
	);
}

/** Exactly `height` lines, the newest last. Hits stand out, and what is older than a round fades. */
export function logLines(
	view: View,
	names: Pair<string>,
	width: number,
	height: number,
	{paint}: Theme,
): string[] {
	return Array.from({length: height}, (_, row) => {
		const age = height - row;
		const volley = view.recent.at(-age);
		if (!volley) return '';
		const isHit = volley.shots.some(({answer}) => answer.result !== 'miss');
		const fresh = isHit ? 'bad' : 'plain';
		return paint[age > 2 ? 'muted' : fresh](volleyLine(view, names, volley, width));
	});
}
