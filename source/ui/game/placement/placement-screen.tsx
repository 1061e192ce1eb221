// Placing one ship: it moves live over the board, and shows where and why it does not fit.
import {useMemo, useState, type ReactElement} from 'react';
import {clampSquare, isInside, type Size, type Square} from '../../../common/square.js';
import type {Ship} from '../../../engine/config.js';
import {squareName} from '../../../engine/labels.js';
import {parseOrientation} from '../../../engine/parse-input.js';
import type {Orientation, Placement, Position} from '../../../engine/placement.js';
import {describePlacementFault, shipName} from '../../../engine/sentences.js';
import {arrowKeys, digitKeys, stepFrom, type Action} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import type {MouseEvent} from '../../terminal/mouse.js';
import {gameTitle} from '../board/boards.js';
import {useTypedSquare} from '../use-typed-square.js';
import {PlacementBoard} from './placement-board.js';
import type {PlacementControls} from './placement-controls.js';

/** The position, pushed back onto the board as far as the ship's length allows. */
function onBoard({start, orientation}: Position, {size}: Ship, {rows, columns}: Size): Position {
	const starts =
		orientation === 'horizontal'
			? {rows, columns: columns - size + 1}
			: {rows: rows - size + 1, columns};
	return {start: clampSquare(start, starts), orientation};
}

/**
 * Moves one ship until it is placed. Give it a new `key` for each ship, which then starts where it
 * lies, or else where it first fits.
 */
export function PlacementScreen({
	controls,
	ship,
}: {
	readonly controls: PlacementControls;
	readonly ship: Ship;
}): ReactElement {
	const theme = useTheme();
	const {labels, draft} = controls;
	const {config, touching} = draft.rules;
	// A ship that was picked up stays in the draft until it is put down somewhere.
	const lifted = draft.placements.find(placement => placement.ship === ship);
	const others = useMemo(() => draft.without(ship), [draft, ship]);
	const firstFit = useMemo(() => others.firstFit(ship), [others, ship]);
	const [position, setPosition] = useState<Position>(
		lifted ?? firstFit ?? {start: {row: 0, column: 0}, orientation: 'horizontal'},
	);
	const [refusal, setRefusal] = useState<string>();
	// Someone may type on after `h` or `v`, as line mode allows.
	const [word, setWord] = useState('');
	const {orientation} = position;

	/** Moves or turns the ship. */
	function move(change: Partial<Position>): void {
		setPosition(onBoard({...position, ...change}, ship, config));
	}

	/** Places the ship with this start, or says why not. */
	function placeAt(start: Square): void {
		const placed = others.with({ship, start, orientation});
		if (placed.ok) {
			controls.putDown(placed.value, ship);
		} else {
			if (isInside(start, config)) setPosition({start, orientation});
			setRefusal(
				`Not at ${squareName(start, labels)}: ${describePlacementFault(placed.fault, shipName)}`,
			);
		}
	}

	/** Turns the ship the other way. */
	function rotate(): void {
		move({orientation: orientation === 'horizontal' ? 'vertical' : 'horizontal'});
	}

	/** An action that sets the orientation, by the first letter of its word. */
	function turning(way: Orientation): Action {
		/** Turns the ship, and expects the rest of the word. */
		function run(key: string): void {
			move({orientation: way});
			setWord(key);
		}

		return {keys: [way[0]], name: way, help: `lay the ship ${way}ly`, isMinor: true, run};
	}

	const typed = useTypedSquare({
		labels,
		cursor: position.start,
		onEnter: placeAt,
		onMistake: () => setRefusal('That is not a square. Type B7, with a capital, or 1 6.'),
	});

	/** Takes the keys of a typed square, which a capital starts, and the rest of an orientation's word. */
	function intercept(key: string, character: string): boolean {
		setRefusal(undefined);
		const isMore = word !== '' && key.length === 1 && parseOrientation(word + key).ok;
		setWord(isMore ? word + key : '');
		if (isMore || (word.length > 1 && key === 'space')) return true;
		if (typed.intercept(key, character)) return true;
		if (!/^[A-Z]$/.test(character)) return false;
		typed.start(character);
		return true;
	}

	/** The left button places the ship, or picks up the one under it. The right button rotates. */
	function onMouse(square: Square | undefined, {action, button}: MouseEvent): void {
		if (!square || action !== 'press') return;
		setRefusal(undefined);
		const under = others.at(square);
		if (button === 'right') rotate();
		else if (under) controls.choose(under.ship);
		else placeAt(square);
	}

	const moving: Placement = {ship, orientation, start: typed.square ?? position.start};
	const fault = others.faultOf(moving);
	const trouble = refusal ?? controls.refusal ?? (fault && describePlacementFault(fault, shipName));
	const where = `At ${typed.shown ?? squareName(moving.start, labels)}`;
	const state = `${where}, ${orientation}.`;
	const {paint} = theme;
	const status =
		trouble === undefined
			? state
			: `${refusal === undefined ? `${state} ` : ''}${paint.bad(trouble)}`;
	const shipActions: Action[] = [
		{
			keys: arrowKeys,
			name: 'move',
			help: 'move the ship',
			run: key => move({start: stepFrom(position.start, key)}),
		},
		{keys: ['r', 'space'], name: 'rotate', help: 'rotate the ship (or right-click)', run: rotate},
		{
			keys: ['enter'],
			name: 'place',
			help: 'place the ship (or click a square)',
			run: () => placeAt(position.start),
		},
	];
	const typing: Action = {
		keys: digitKeys,
		label: labels === 'letters' ? 'B7' : '3 4',
		name: 'type',
		help: 'type a square, as B7 with a capital or as row col from 0, then Enter',
		run: typed.start,
	};
	const {placeAtRandom, nextShip, undo} = controls;
	const title = ship.name === undefined ? ship.mark : `${ship.mark} (${ship.name})`;
	return (
		<Page
			title={gameTitle(draft.rules, theme)}
			aside={controls.aside ?? `Ship ${others.placements.length + 1} of ${config.ships.length}`}
			hasProgress
			onBack={controls.onBack}
			intercept={firstFit && intercept}
			actions={[
				...(firstFit ? [...shipActions, placeAtRandom] : []),
				nextShip,
				undo,
				...(firstFit ? [typing, turning('horizontal'), turning('vertical')] : []),
				...(lifted
					? [{keys: ['esc'], name: 'put back', run: () => controls.choose(undefined)}]
					: []),
			]}
			about={[
				`Ships lie across or down, and may ${touching ? 'touch but not overlap' : 'not touch, even at a corner'}. A ship's square is its leftmost or topmost one.`,
			]}
		>
			<PlacementBoard
				controls={controls}
				fleet={others}
				ship={ship}
				moving={firstFit && moving}
				heading={`${lifted ? 'move' : 'place'} your ${title}, ${ship.size} long`}
				status={
					firstFit
						? status
						: paint.bad(`There is no room left for ${shipName(ship)}. Press u to take a ship back.`)
				}
				onMouse={firstFit && onMouse}
			/>
		</Page>
	);
}
