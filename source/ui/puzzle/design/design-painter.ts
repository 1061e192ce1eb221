// Draws the designer's squares and counts: the ships on the sea, or else the puzzle with its answer showing through.
import {indexOf, isInside, type Square} from '../../../common/square.js';
import {cornerContacts, type Drawing} from '../../../solitaire/generator/drawing.js';
import {countsOf, shapesOf} from '../../../solitaire/layout.js';
import type {Design} from '../../../solitaire/play/design.js';
import {joinsOf} from '../../components/grid/hull.js';
import type {Theme} from '../../components/theme.js';
import {puzzleTile, type Role} from '../grid/puzzle-tile.js';
import type {Painter} from '../grid/puzzle-view.js';

/** While the ships are drawn, the run that is being selected. After that, the givens and the doubtful squares. */
type Shown =
	| {readonly run: readonly Square[]}
	| (Omit<Design, 'sketch'> & {readonly differing: readonly Square[]});

/** The painter for a drawing. */
export function designPainter(drawing: Drawing, shown: Shown, theme: Theme): Painter {
	const {size, layout} = drawing;
	const shapes = shapesOf(layout, size);
	const counts = countsOf(layout, size);
	const isDrawing = 'run' in shown;
	// A square takes the last role that has it.
	const layers: readonly (readonly [Role, readonly Square[]])[] = isDrawing
		? [
				['clash', cornerContacts(drawing).flat()],
				['run', shown.run],
			]
		: [
				['given', shown.given],
				['pinned', shown.pinned],
			];
	const roles = new Map(
		layers.flatMap(([role, squares]) => squares.map(square => [indexOf(square, size), role])),
	);
	const differing = new Set(isDrawing ? [] : shown.differing.map(square => indexOf(square, size)));

	/** Whether a ship covers the square. */
	function isShip(square: Square): boolean {
		return isInside(square, size) && layout[indexOf(square, size)];
	}

	return {
		tileAt(square, room) {
			const index = indexOf(square, size);
			const role = roles.get(index) ?? (isDrawing ? 'own' : 'hidden');
			const tile = puzzleTile(
				{
					shape: role === 'hidden' && !layout[index] ? 'unknown' : shapes[index],
					joins: layout[index] ? joinsOf(square, isShip) : undefined,
					role,
					isTinted: (square.row + square.column) % 2 === 1,
				},
				room,
				theme,
			);
			if (!differing.has(index)) return tile;
			return {...tile, sign: theme.glyphs.basis, label: undefined, ink: 'accent', isBold: true};
		},
		countOf(kind, index) {
			const count = counts[`${kind}Counts`][index];
			return theme.paint[count === 0 ? 'faint' : 'strong'](String(count));
		},
	};
}
