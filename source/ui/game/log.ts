// The log of the last few shots.
import {mapValues} from '../../common/records.js';
import type {Square} from '../../common/square.js';
import type {Answer, Shot} from '../../engine/board.js';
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

/** A sentence or a clause of the log, with the result of the shots that it is about. */
type Phrase = {readonly result: Answer['result']; readonly text: string};

const verbs = {sunk: 'sank', hit: 'hit', miss: 'missed'} as const;

/** The ways to word a volley, from the fullest to the shortest. */
function wordings(
	{rules}: View,
	names: Pair<string>,
	{player, shots}: Volley,
	labels: Labels,
): Phrase[][] {
	const byResult = mapValues(verbs, (_, result) =>
		shots.filter(({answer}) => answer.result === result),
	);

	/** Some shots' squares, each with the ship that it names. */
	function list(some: readonly Shot[], nameOf: (ship: Ship) => string): string {
		const items = some.map(({square, answer}) => {
			const ship = rules.config.ships.find(({mark}) => mark === answer.mark);
			return squareName(square, labels) + (ship ? ` (${nameOf(ship)})` : '');
		});
		return items.join(', ');
	}

	/** A clause for each of these results that has shots: `Ada sank B5 (P); hit A1 (B); missed J10.` */
	function clauses(nameOf: (ship: Ship) => string, ...results: Answer['result'][]): Phrase[] {
		const present = results.filter(result => byResult[result].length > 0);
		return present.map((result, index) => {
			const subject = index === 0 ? `${names[player]} ` : '';
			const end = index === present.length - 1 ? '.' : ';';
			return {result, text: `${subject}${verbs[result]} ${list(byResult[result], nameOf)}${end}`};
		});
	}

	/** A whole sentence for each shot with this result. */
	function sentences(result: Answer['result']): Phrase[] {
		return byResult[result].map(shot => ({
			result,
			text: describeShot(rules, names, player, shot, labels),
		}));
	}

	const missed = {
		result: 'miss',
		text: `${list(byResult.miss, markOf)}: ${names[player]} missed.`,
	} as const;
	const isAllMisses = byResult.miss.length === shots.length;
	return [
		[...(byResult.miss.length > 0 ? [missed] : []), ...sentences('hit'), ...sentences('sunk')],
		[...clauses(shipName, 'hit', 'miss'), ...sentences('sunk')],
		clauses(shipName, 'sunk', 'hit', 'miss'),
		clauses(markOf, 'sunk', 'hit', 'miss'),
		isAllMisses ? [missed] : clauses(markOf, 'sunk', 'hit'),
	];
}

/** The tone of a phrase. A sinking stands out most. A hit is good for the viewer who made it, and otherwise bad. */
function toneOf(result: Answer['result'], shooter: Player, viewer: Player | undefined): Tone {
	if (result === 'miss') return 'plain';
	if (result === 'hit') return viewer === shooter ? 'good' : 'bad';
	return viewer === undefined || viewer === shooter ? 'goodNews' : 'badNews';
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
		const versions = wordings(view, [first, second], volley, labels).map(phrases =>
			phrases.map(({result, text}) =>
				paint[age > 2 ? 'muted' : toneOf(result, volley.player, viewer)](text),
			),
		);
		const lines = versions
			.map(phrases => flow(phrases, width, ' '))
			.find(each => each.length <= most && each.every(line => widthOf(line) <= width));
		return lines ?? [versions[versions.length - 1].join(' ')];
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
