// Placing one ship: it moves live over the board, and shows where and why it does not fit.
import {useMemo, useState, type ReactElement} from 'react';
import {clampSquare, isInside, type Size, type Square} from '../../common/square.js';
import type {Ship} from '../../engine/config.js';
import {parseOrientation} from '../../engine/parse-input.js';
import type {Orientation, Placement, Position} from '../../engine/placement.js';
import {describePlacementFault, squareText} from '../../engine/sentences.js';
import {arrowKeys, stepFrom, type Action} from '../components/keymap.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import type {MouseEvent} from '../terminal/mouse.js';
import {gameTitle} from './boards.js';
import {PlacementBoard} from './placement-board.js';
import type {PlacementControls} from './placement-controls.js';
import {useTypedSquare} from './use-typed-square.js';

/** The position, pushed back onto the board as far as the ship's length allows. */
function onBoard({start, orientation}: Position, {size}: Ship, {rows, columns}: Size): Position {
	const starts =
		orientation === 'horizontal'
			? {rows, columns: columns - size + 1}
			: {rows: rows - size + 1, columns};
	return {start: clampSquare(start, starts), orientation};
}

/** Give it a new `key` for each ship, which then starts where it first fits. */
export function PlacementScreen({
	controls,
	ship,
}: {
	readonly controls: PlacementControls;
	readonly ship: Ship;
}): ReactElement {
	const theme = useTheme();
	const {name, draft} = controls;
	const {config} = draft.rules;
	const firstFit = useMemo(() => draft.firstFit(), [draft]);
	const [position, setPosition] = useState<Position>(
		firstFit ?? {start: {row: 0, column: 0}, orientation: 'horizontal'},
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
		const placed = draft.place({start, orientation});
		if (placed.ok) {
			controls.arrange(placed.value);
		} else {
			if (isInside(start, config)) setPosition({start, orientation});
			setRefusal(`Not at ${squareText(start)}: ${describePlacementFault(placed.fault)}`);
		}
	}

	/** Turns the ship the other way. */
	function rotate(): void {
		move({orientation: orientation === 'horizontal' ? 'vertical' : 'horizontal'});
	}

	/** An action that sets the orientation, by the first letter of its word. */
	function turning(way: Orientation): Action {
		/** Turns the ship, and listens for the rest of the word. */
		function run(key: string): void {
			move({orientation: way});
			setWord(key);
		}

		return {keys: [way[0]], name: way, help: `lay the ship ${way}ly`, isMinor: true, run};
	}

	const typed = useTypedSquare(placeAt, setRefusal);

	/** Takes the rest of an orientation's word, and the keys of a typed square. */
	function intercept(key: string): boolean {
		setRefusal(undefined);
		const isMore = word !== '' && key.length === 1 && parseOrientation(word + key).ok;
		setWord(isMore ? word + key : '');
		return isMore || (word.length > 1 && key === 'space') || typed.intercept(key);
	}

	/** The left button places the ship, and the right one turns it. */
	function point(square: Square | undefined, {action, button}: MouseEvent): void {
		if (!square || action !== 'press') return;
		setRefusal(undefined);
		if (button === 'right') rotate();
		else placeAt(square);
	}

	const moving: Placement = {ship, orientation, start: typed.square ?? position.start};
	const fault = draft.faultOf(moving);
	const trouble = refusal ?? controls.refusal ?? (fault && describePlacementFault(fault));
	const where =
		typed.text === undefined ? `At ${squareText(moving.start)}` : `Row and column: ${typed.text}_`;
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
	return (
		<Page
			title={gameTitle(draft.rules, theme)}
			aside={controls.aside ?? `Ship ${draft.placements.length + 1} of ${config.ships.length}`}
			hasProgress
			onBack={controls.onBack}
			intercept={firstFit && intercept}
			actions={
				firstFit
					? [
							...shipActions,
							controls.deal,
							controls.takeBack,
							typed.action,
							turning('horizontal'),
							turning('vertical'),
						]
					: [controls.takeBack]
			}
			about={[
				`Ships lie across or down, and may ${draft.rules.touching ? 'touch but not overlap' : 'not touch, even at a corner'}. A ship's square is its leftmost or topmost one.`,
			]}
		>
			<PlacementBoard
				name={name}
				fleet={draft}
				moving={firstFit && moving}
				heading={`${name}, place your ${ship.mark}${ship.name === undefined ? '' : ` (${ship.name})`}, ${ship.size} long`}
				status={
					firstFit
						? status
						: paint.bad(`There is no room left for ${ship.mark}. Press u to take a ship back.`)
				}
				onMouse={firstFit && point}
			/>
		</Page>
	);
}
