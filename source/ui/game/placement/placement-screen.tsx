// Placing one ship: it moves live over the board, and shows where and why it does not fit.
import {useMemo, type ReactElement} from 'react';
import {clampSquare, type Size, type Square} from '../../../common/square.js';
import type {Ship} from '../../../engine/config.js';
import {squareName} from '../../../engine/labels.js';
import type {Orientation, Placement, Position} from '../../../engine/placement.js';
import {describePlacementFault, shipName} from '../../../engine/sentences.js';
import {arrowKeys, stepFrom, type Action} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import type {MouseEvent} from '../../terminal/mouse.js';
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

/** Moves one ship until it is placed. */
export function PlacementScreen({
	controls,
	ship,
}: {
	readonly controls: PlacementControls;
	readonly ship: Ship;
}): ReactElement {
	const theme = useTheme();
	const {gameTitle, labels, draft, position, placeAt, typed, typing, refusal} = controls;
	const {config, touching} = draft.rules;
	// A ship that was picked up stays in the draft until it is put down somewhere.
	const lifted = draft.placements.find(placement => placement.ship === ship);
	const others = useMemo(() => draft.without(ship), [draft, ship]);
	const firstFit = useMemo(() => others.firstFit(ship), [others, ship]);
	const {orientation} = position;

	/** Moves or turns the ship. */
	function move(change: Partial<Position>): void {
		controls.moveTo(onBoard({...position, ...change}, ship, config));
	}

	/** Turns the ship the other way. */
	function rotate(): void {
		move({orientation: orientation === 'horizontal' ? 'vertical' : 'horizontal'});
	}

	/** An action that sets the orientation, by the first letter of its word. */
	function turning(way: Orientation): Action {
		const help = `lay the ship ${way}ly`;
		return {keys: [way[0]], name: way, help, isMinor: true, run: () => move({orientation: way})};
	}

	/** The left button places the ship, or picks up the one under it. The right button rotates. */
	function onMouse(square: Square | undefined, {action, button}: MouseEvent): void {
		if (!square || action !== 'press') return;
		const under = others.at(square);
		if (button === 'right') rotate();
		else if (under) controls.choose(under.ship);
		else placeAt(square);
	}

	const moving: Placement = {ship, orientation, start: typed.square ?? position.start};
	const fault = others.faultOf(moving);
	const trouble = refusal ?? (fault && describePlacementFault(fault, shipName));
	const where = `At ${typed.shown ?? squareName(moving.start, labels)}`;
	const state = `${where}, ${orientation}.`;
	const {paint} = theme;
	const status = [
		...(refusal === undefined ? [state] : []),
		...(trouble === undefined ? [] : [paint.bad(trouble)]),
	];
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
	const {placeAtRandom, nextShip, undo} = controls;
	const title = ship.name === undefined ? ship.mark : `${ship.mark} (${ship.name})`;
	return (
		<Page
			title={gameTitle}
			aside={controls.aside ?? `Ship ${others.placements.length + 1} of ${config.ships.length}`}
			hasProgress
			onBack={controls.onBack}
			intercept={firstFit && controls.intercept}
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
						: [
								paint.bad(`There is no room left for ${shipName(ship)}.`),
								'Press u to take a ship back.',
							]
				}
				onMouse={firstFit && onMouse}
			/>
		</Page>
	);
}
