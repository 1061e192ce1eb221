// The cursor, the keys and the mouse that mark squares.
import {useRef, useState} from 'react';
import {clampSquare, isInside, type Square} from '../../../common/square.js';
import type {Attempt, MarkState} from '../../../solitaire/play/attempt.js';
import {fillLines, fillObviousWater, type GridLine} from '../../../solitaire/play/obvious-water.js';
import {between, markRun} from '../../../solitaire/play/runs.js';
import {arrowKeys, stepFrom, type Action} from '../../components/keymap.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {cursorActions} from './cursor-actions.js';

export type MarkingListener = {
	/** Called with the attempt after a move, and with the text to show if the move changed nothing. */
	readonly play: (next: Attempt, otherwise?: string) => void;
	readonly onCursorMove?: () => void;
};

export type MarkingControls = {
	readonly cursor: Square;
	/** The squares that the next mark goes on, while a run is being chosen. */
	readonly run: readonly Square[] | undefined;
	readonly moveTo: (square: Square) => void;
	readonly dropRun: () => void;
	readonly actions: Readonly<Record<'moving' | 'marking' | 'editing', Action[]>>;
	readonly onMouse: (square: Square | undefined, event: MouseEvent) => void;
};

/** A mouse drag: the attempt before it and after it so far, its first square and its mark. */
type Drag = {
	readonly before: Attempt;
	readonly after: Attempt;
	readonly from: Square;
	readonly state: MarkState;
};

const cycle = {unknown: 'water', water: 'ship', ship: 'unknown'} as const;
const givenSquareText = 'That square is given, and cannot be changed.';

/** Marks squares. Each key, click or drag is one move, and repeating a square's mark clears it. */
export function useMarking(
	attempt: Attempt,
	{play, onCursorMove}: MarkingListener,
): MarkingControls {
	const {puzzle} = attempt;
	const [place, setCursor] = useState<Square>({row: 0, column: 0});
	// The designer's grid can shrink.
	const cursor = isInside(place, puzzle) ? place : clampSquare(place, puzzle);
	const [anchor, setAnchor] = useState<{square: Square; isHeld: boolean}>();
	const drag = useRef<Drag>(undefined);
	const run = anchor && between(clampSquare(anchor.square, puzzle), cursor);

	/** The state to mark: blank if the square already has this one. */
	function toggled(square: Square, state: MarkState): MarkState {
		return attempt.stateAt(square) === state ? 'unknown' : state;
	}

	/** Marks the run, or else the cursor's square. */
	function put(state: MarkState): void {
		const next = markRun(attempt, run ?? [cursor], run ? state : toggled(cursor, state));
		play(next, !run && attempt.isGiven(cursor) ? givenSquareText : undefined);
		setAnchor(undefined);
	}

	/** Moves the cursor. With Shift it selects a run, until the cursor moves without Shift. */
	function moveTo(square: Square, withShift: boolean): void {
		if (withShift) setAnchor(anchor ?? {square: cursor, isHeld: true});
		else if (anchor?.isHeld) setAnchor(undefined);
		setCursor(square);
		onCursorMove?.();
	}

	/** Marks by click or drag. A drag stays in its first row or column, and is a single move. */
	function onMouse(square: Square | undefined, {action, button}: MouseEvent): void {
		if (action !== 'drag') drag.current = undefined;
		if (!square || action === 'release') return;
		const mark = button === 'left' ? 'ship' : 'water';
		const begun = {
			before: attempt,
			after: attempt,
			from: square,
			state: attempt.isGiven(square) ? mark : toggled(square, mark),
		} as const;
		const drawing = action === 'press' ? begun : drag.current;
		if (drawing?.after !== attempt) return;
		const {before, from, state} = drawing;
		const isAcross = Math.abs(square.column - from.column) >= Math.abs(square.row - from.row);
		const to = isAcross ? {...from, column: square.column} : {...from, row: square.row};
		const after = markRun(before, between(from, to), state);
		drag.current = {...drawing, after};
		play(after, attempt.isGiven(to) ? givenSquareText : undefined);
		setCursor(to);
		setAnchor(undefined);
	}

	const ownLines: GridLine[] = [
		['row', cursor.row],
		['column', cursor.column],
	];
	const moving = cursorActions(cursor, puzzle, square => moveTo(square, false));
	const marking: Action[] = [
		{keys: ['s'], name: 'ship', help: 'ship (left click, or drag)', run: () => put('ship')},
		{keys: ['w'], name: 'water', help: 'water (right click, or drag)', run: () => put('water')},
	];
	const editing: Action[] = [
		{keys: ['u', 'z'], name: 'undo', run: () => play(attempt.undo(), 'Nothing to undo.')},
		{
			keys: ['a'],
			name: 'fill',
			help: 'fill all the obvious water: finished lines, round ships, corners',
			run: () => play(fillObviousWater(attempt), 'There is no obvious water to fill.'),
		},
		{
			keys: ['f'],
			name: 'fill line',
			help: 'fill this row and column with water, where the count is met',
			isMinor: true,
			run: () => play(fillLines(attempt, ownLines), 'Nothing to fill in this row or column.'),
		},
		{
			keys: ['space', 'enter'],
			name: 'cycle',
			help: 'water, then ship, then blank',
			isMinor: true,
			run: () => put(run ? 'water' : cycle[attempt.stateAt(cursor)]),
		},
		{
			keys: ['x', 'backspace', 'delete'],
			label: 'x',
			name: 'clear',
			isMinor: true,
			run: () => put('unknown'),
		},
		{
			keys: ['v', ...arrowKeys.map(key => `shift+${key}`)],
			label: 'v',
			name: 'run',
			help: 'choose a run of squares to mark at once (or shift+arrows)',
			isMinor: true,
			run(key) {
				if (key === 'v') setAnchor(anchor ? undefined : {square: cursor, isHeld: false});
				else moveTo(clampSquare(stepFrom(cursor, key), puzzle), true);
			},
		},
	];
	return {
		cursor,
		run,
		moveTo: setCursor,
		dropRun: () => setAnchor(undefined),
		actions: {moving, marking, editing},
		onMouse,
	};
}
