// The list under a board: the last shots that it took.
import type {Square} from '../../../common/square.js';
import type {Board, Shot} from '../../../engine/board.js';
import type {Ship} from '../../../engine/config.js';
import {squareName, type Labels} from '../../../engine/labels.js';
import type {Player} from '../../../engine/player.js';
import {shipName} from '../../../engine/sentences.js';
import type {View} from '../../../engine/view.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {flow, padEnd, widthOf} from '../../terminal/width.js';
import type {BoardContent} from './board-tiles.js';

const verbs = {sunk: 'sank', hit: 'hit', miss: 'miss'} as const;

/** The squares of a player's latest volley. */
export function newestShots({recent}: View, shooter: Player): Square[] {
	return recent.findLast(({player}) => player === shooter)?.shots.map(({square}) => square) ?? [];
}

/** A volley's shots in groups with the same answer: sinkings first, and misses last. */
function groupsOf(shots: readonly Shot[]): Shot[][] {
	const groups = new Map<string, Shot[]>();
	for (const result of Object.keys(verbs)) {
		for (const shot of shots.filter(({answer}) => answer.result === result)) {
			const key = `${result} ${shot.answer.mark ?? ''}`;
			groups.set(key, [...(groups.get(key) ?? []), shot]);
		}
	}
	return [...groups.values()];
}

/** What a shot did: `miss`, `hit Destroyer` or `sank D`. */
function resultOf({rules}: Board, {answer}: Shot, nameOf: (ship: Ship) => string): string {
	const ship = rules.config.ships.find(({mark}) => mark === answer.mark);
	return verbs[answer.result] + (ship ? ` ${nameOf(ship)}` : '');
}

/** A line for each shot, the newest last. The newest salvo has a line for each answer, or shares lines if it must. */
export function shotList(
	{board, newest = []}: BoardContent,
	labels: Labels,
	{width, height}: Room,
	{paint}: Theme,
): string[] {
	const firstNew = board.shots.length - newest.length;
	const groups = groupsOf(board.shots.slice(firstNew));
	const {rows, columns} = board.rules.config;
	const squareWidth = squareName({row: rows - 1, column: columns - 1}, labels).length;
	const separator = labels === 'letters' ? ' ' : ', ';

	/** The squares of some shots with one answer, and that answer. */
	function entry(
		shots: readonly Shot[],
		isNew: boolean,
		nameOf = shipName,
		pad = squareWidth,
	): string {
		const squares = shots.map(({square}) => squareName(square, labels)).join(separator);
		const missTone = isNew ? 'plain' : 'muted';
		const result = paint[shots[0].answer.result === 'miss' ? missTone : 'bad'](
			resultOf(board, shots[0], nameOf),
		);
		return `${padEnd(paint[isNew ? 'strong' : 'muted'](squares), pad)} ${result}`;
	}

	const perLine = Math.max(
		1,
		Math.floor((width - verbs.miss.length) / (squareWidth + separator.length)),
	);
	const whole = groups.flatMap(shots =>
		Array.from({length: Math.ceil(shots.length / perLine)}, (_, line) =>
			entry(shots.slice(line * perLine, (line + 1) * perLine), true),
		),
	);
	if (whole.length > height || whole.some(line => widthOf(line) > width)) {
		// The board shows the misses anyway, so a long row of them is only counted.
		const short = groups.map(shots => {
			const text = entry(shots, true, ({mark}) => mark, 0);
			return widthOf(text) > width && shots[0].answer.result === 'miss'
				? `${shots.length} misses`
				: text;
		});
		return flow(short, width, '  ').slice(0, height);
	}
	const older = board.shots.slice(Math.max(0, firstNew - height + whole.length), firstNew);
	return [...older.map(shot => entry([shot], false)), ...whole];
}
