// The cursor, the keys and the mouse that put given squares into a puzzle that is being typed in.
import {useState} from 'react';
import {isInside, isSameSquare, type Square} from '../../../common/square.js';
import {ownSymbols} from '../../../solitaire/formats/own/writer.js';
import type {Given, Puzzle} from '../../../solitaire/puzzle.js';
import type {Action} from '../../components/keymap.js';
import type {Theme} from '../../components/theme.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {padEnd, flow} from '../../terminal/width.js';
import {cursorActions} from '../grid/cursor-actions.js';
import {glyphOf} from '../grid/puzzle-tile.js';

export type GivenControls = {
	readonly cursor: Square;
	readonly actions: readonly Action[];
	readonly onMouse: (square: Square | undefined, event: MouseEvent) => void;
};

const corner: Square = {row: 0, column: 0};

/** The kinds of given, with their keys. The kind's character in our own format works as a key too. */
const kinds = [
	{kind: 'water', key: 'w', name: 'water'},
	{kind: 'single', key: 'o', name: 'single'},
	{kind: 'top', key: 't', name: 'top end'},
	{kind: 'bottom', key: 'b', name: 'bottom end'},
	{kind: 'left', key: 'l', name: 'left end'},
	{kind: 'right', key: 'r', name: 'right end'},
	{kind: 'middle', key: 'm', name: 'middle'},
	{kind: 'ship', key: '#', name: 'any part'},
] as const;

/** The key for each kind of given, with its name if there is room. */
export function givenLegend(width: number, isRoomy: boolean, theme: Theme): string[] {
	const items = kinds.map(({kind, key, name}) => {
		const item = `${theme.paint.strong(key)} ${glyphOf(kind, theme)}`;
		return isRoomy ? padEnd(`${item} ${theme.paint.muted(name)}`, 13) : item;
	});
	return flow(items, width, isRoomy ? ' ' : '  ');
}

/** Edits the givens. Repeating a square's key clears it, and a click on the cursor cycles the kinds. */
export function useGivens(puzzle: Puzzle, change: (givens: Given[]) => void): GivenControls {
	const [place, setPlace] = useState(corner);
	const cursor = isInside(place, puzzle) ? place : corner;
	const present = puzzle.givens.find(({square}) => isSameSquare(square, cursor))?.kind;

	/** Sets the given at the cursor, or clears it. */
	function put(kind: Given['kind'] | undefined): void {
		const others = puzzle.givens.filter(({square}) => !isSameSquare(square, cursor));
		change(kind && kind !== present ? [...others, {square: cursor, kind}] : others);
	}

	return {
		cursor,
		actions: [
			...cursorActions(cursor, puzzle, setPlace),
			{
				keys: ['x', '.', 'space', 'backspace', 'delete'],
				label: 'x',
				name: 'clear',
				run: () => put(undefined),
			},
			...kinds.map(({kind, key, name}) => ({
				keys: [...new Set([key, ownSymbols[kind]])],
				name,
				isMinor: true,
				run: () => put(kind),
			})),
		],
		onMouse(square, {action}) {
			if (!square || action !== 'press') return;
			if (isSameSquare(square, cursor))
				put(kinds.at(kinds.findIndex(({kind}) => kind === present) + 1)?.kind);
			else setPlace(square);
		},
	};
}
