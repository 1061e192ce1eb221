// The last few announcements, in line mode's words.
import type {Square} from '../../common/square.js';
import {plural} from '../../common/text.js';
import type {Pair, Player} from '../../engine/player.js';
import {announce} from '../../engine/sentences.js';
import type {View, Volley} from '../../engine/view.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {clip, widthOf, flow} from '../terminal/width.js';

/** The squares of a player's latest volley. */
export function newestShots({recent}: View, shooter: Player): Square[] {
	return recent.findLast(({player}) => player === shooter)?.shots.map(({square}) => square) ?? [];
}

/** The ways to tell a volley, as sentences: from line mode's own, down to the fewest words that name the ships. */
function tellings({rules}: View, names: Pair<string>, {player, shots}: Volley): string[][] {
	const sentences = shots.map(shot => announce(rules, names, player, shot));
	if (shots.length === 1) return [sentences[0], sentences[0].slice(-1)];
	const hits = shots.filter(({answer}) => answer.result !== 'miss');
	const count = `${names[player]}: ${plural(hits.length, 'hit')} in ${plural(shots.length, 'shot')}.`;
	const telling = sentences.filter((_, index) => hits.includes(shots[index])).flat();
	const named = (['hit', 'sunk'] as const).flatMap(result => {
		const marks = new Set(
			hits.flatMap(({answer}) => (answer.result === result ? (answer.mark ?? []) : [])),
		);
		return marks.size === 0 ? [] : `${result === 'hit' ? 'Hit' : 'Sank'} ${[...marks].join(' ')}.`;
	});
	const brief = `${names[player]}: ${hits.length} of ${shots.length}.`;
	return [
		[count, ...telling],
		[count, ...named],
		[brief, ...named],
	];
}

/** Exactly `height` lines, the newest last. Hits stand out, and what is older than a round fades. */
export function logLines(
	view: View,
	names: Pair<string>,
	{width, height}: Room,
	{paint, glyphs}: Theme,
): string[] {
	const [first, second] = names.map(name => clip(name, Math.max(8, width >> 2), glyphs.ellipsis));

	/** The volley that is this many turns old, in its fullest words that take no more than so many lines. */
	function tell(age: number, most: number, room = width): string[] {
		const volley = view.recent.at(-age);
		if (!volley) return [''];
		const fresh = volley.shots.some(({answer}) => answer.result !== 'miss') ? 'bad' : 'plain';
		const versions = tellings(view, [first, second], volley);
		const lines = versions.map(said => flow(said, room, ' ')).find(each => each.length <= most);
		return (lines ?? [versions[versions.length - 1].join(' ')]).map(line =>
			paint[age > 2 ? 'muted' : fresh](line),
		);
	}

	// A log of one line holds the whole round if it can.
	if (height === 1 && view.phase !== 'over' && view.recent.length > 1) {
		const round = [...tell(2, 1, 0), ...tell(1, 1, 0)].join(' ');
		if (widthOf(round) <= width) return [round];
	}
	const lines: string[] = [];
	for (let age = 1; lines.length < height; age++) {
		lines.unshift(...tell(age, age > 2 ? 1 : Math.max(1, height >> 1)));
	}
	return lines.slice(0, height);
}
