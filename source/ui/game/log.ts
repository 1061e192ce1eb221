// The log of the last few shots.
import type {Square} from '../../common/square.js';
import type {Shot} from '../../engine/board.js';
import type {Ship} from '../../engine/config.js';
import {squareName, type Labels} from '../../engine/labels.js';
import type {Pair, Player} from '../../engine/player.js';
import {describeShot, shipName} from '../../engine/sentences.js';
import type {View, Volley} from '../../engine/view.js';
import type {MatchState} from '../../match/match.js';
import type {Theme, Tone} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {clip, flow, widthOf} from '../terminal/width.js';

/** The squares of a player's latest volley. */
export function newestShots({recent}: View, shooter: Player): Square[] {
	return recent.findLast(({player}) => player === shooter)?.shots.map(({square}) => square) ?? [];
}

/** A ship's shortest name. */
function markOf({mark}: Ship): string {
	return mark;
}

/** The ways to word a volley, each a list of sentences, from the fullest to the shortest. */
function wordings(
	{rules}: View,
	names: Pair<string>,
	{player, shots}: Volley,
	labels: Labels,
): string[][] {
	const [misses, hits, sinkings] = (['miss', 'hit', 'sunk'] as const).map(result =>
		shots.filter(({answer}) => answer.result === result),
	);

	/** Some shots' squares, each with the ship that it names. */
	function list(some: readonly Shot[], nameOf: (ship: Ship) => string = shipName): string {
		const items = some.map(({square, answer}) => {
			const ship = rules.config.ships.find(({mark}) => mark === answer.mark);
			return squareName(square, labels) + (ship ? ` (${nameOf(ship)})` : '');
		});
		return items.join(', ');
	}

	/** One list for each result that has shots: `Ada sank B5 (P); hit A1 (B); missed J10.` */
	function byResult(lists: Record<'sank' | 'hit' | 'missed', string>): string[] {
		const parts = Object.entries(lists).filter(([, items]) => items !== '');
		return parts.map(
			(part, index) =>
				`${index === 0 ? `${names[player]} ` : ''}${part.join(' ')}${index === parts.length - 1 ? '.' : ';'}`,
		);
	}

	/** A whole sentence for each shot. */
	function inFull(some: readonly Shot[]): string[] {
		return some.map(shot => describeShot(rules, names, player, shot, labels));
	}

	const missed = list(misses);
	const allMissed = missed === '' ? [] : [`${missed}: ${names[player]} missed.`];
	const marked = {sank: list(sinkings, markOf), hit: list(hits, markOf), missed};
	return [
		[...allMissed, ...inFull(hits), ...inFull(sinkings)],
		[...byResult({sank: '', hit: list(hits), missed}), ...inFull(sinkings)],
		byResult({sank: list(sinkings), hit: list(hits), missed}),
		byResult(marked),
		byResult({...marked, missed: misses.length === shots.length ? missed : ''}),
	];
}

/** A sinking stands out most. A hit is good news for the viewer who made it, and otherwise bad. */
function toneOf({player, shots}: Volley, viewer: Player | undefined): Tone {
	if (shots.some(({answer}) => answer.result === 'sunk')) {
		return viewer === undefined || viewer === player ? 'sinkingNews' : 'lossNews';
	}
	if (shots.every(({answer}) => answer.result === 'miss')) return 'plain';
	return viewer === player ? 'good' : 'bad';
}

/** Exactly `height` lines, the newest last. What is older than a round is muted. */
export function logLines(
	{view, names, viewer}: MatchState,
	labels: Labels,
	{width, height}: Room,
	{paint, glyphs}: Theme,
): string[] {
	const [first, second] = names.map(name => clip(name, Math.max(8, width >> 2), glyphs.ellipsis));

	/** The volley that is this many turns old, in its fullest wording that takes no more than so many lines. */
	function linesOf(age: number, most: number): string[] {
		const volley = view.recent.at(-age);
		if (!volley) return [''];
		const versions = wordings(view, [first, second], volley, labels);
		const lines = versions
			.map(sentences => flow(sentences, width, ' '))
			.find(each => each.length <= most && each.every(line => widthOf(line) <= width));
		return (lines ?? [versions[versions.length - 1].join(' ')]).map(line =>
			paint[age > 2 ? 'muted' : toneOf(volley, viewer)](line),
		);
	}

	// A log of one line has the whole round if that fits.
	if (height === 1 && view.phase !== 'over' && view.recent.length > 1) {
		const round = [...linesOf(2, 1), ...linesOf(1, 1)].join(' ');
		if (widthOf(round) <= width) return [round];
	}
	const lines: string[] = [];
	for (let age = 1; lines.length < height; age++) {
		const most = age === 1 ? Math.ceil(height / 2) : height - lines.length;
		lines.unshift(...linesOf(age, age > 2 ? 1 : most));
	}
	return lines;
}
