// Placing a whole fleet: one ship after another, then a last look before it is confirmed.
import {useMemo, useState, type ReactElement} from 'react';
import {Random} from '../../../common/random.js';
import {indexOf, isInside, type Square} from '../../../common/square.js';
import type {Ship} from '../../../engine/config.js';
import {Fleet} from '../../../engine/fleet.js';
import {squareName} from '../../../engine/labels.js';
import type {Position} from '../../../engine/placement.js';
import type {Player} from '../../../engine/player.js';
import {completeAtRandom} from '../../../engine/random-layout.js';
import {describePlacementFault, shipName} from '../../../engine/sentences.js';
import type {Match} from '../../../match/match.js';
import {digitKeys} from '../../components/keymap.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {useObserved} from '../../shell/use-observed.js';
import {useGameTitle} from '../../shell/use-game-title.js';
import {hasRowQ} from '../firing/firing-actions.js';
import {scoreText} from '../score.js';
import {useLabels} from '../use-labels.js';
import {PlacementBoard} from './placement-board.js';
import type {PlacementControls} from './placement-controls.js';
import {PlacementScreen} from './placement-screen.js';
import {usePlacementTyping} from './use-placement-typing.js';

type Props = {readonly match: Match; readonly player: Player; readonly onBack: () => void};

/** What the screens remember beside the draft. */
type Editing = {
	readonly chosen?: Ship | undefined;
	/** Where the player has moved the ship that is being placed. */
	readonly moved?: Position | undefined;
	/** The ships that were put down by hand since the last random placement, oldest first. */
	readonly byHand: readonly Ship[];
	/** How many random placements there have been. */
	readonly times: number;
	/** What the last random placement started from, which doing it again keeps. */
	readonly kept?: Fleet;
};

const corner: Position = {start: {row: 0, column: 0}, orientation: 'horizontal'};

/** Edits the match's draft. Ships are offered in the config's order, unless the player chooses another. */
export function FleetPlacement({match, player, onBack}: Props): ReactElement {
	const theme = useTheme();
	const state = useObserved(match);
	const {names, seats, view, draft} = state;
	const {config} = view.rules;
	const gameTitle = useGameTitle(view.rules, view.isHunt ? {} : undefined);
	const labels = useLabels(state);
	const [editing, setEditing] = useState<Editing>({byHand: [], times: 0});
	const {byHand, times} = editing;
	const [refusal, setRefusal] = useState<string>();
	const ship = editing.chosen ?? draft.nextShip;
	// A ship starts where it lies, or else where it first fits.
	const origin = useMemo(
		() => ship && (draft.placements.find(each => each.ship === ship) ?? draft.firstFit(ship)),
		[draft, ship],
	);
	const position = editing.moved ?? origin ?? corner;
	const typed = usePlacementTyping({
		labels,
		cursor: position.start,
		onEnter: placeAt,
		onMistake: setRefusal,
		rows: config.rows,
		commands: ship ? 'ahruv' : 'au',
		state: {editing, draft},
		restore(earlier) {
			setEditing(earlier.editing);
			if (earlier.draft !== draft) match.arrange(earlier.draft);
		},
	});

	/** Makes a ship the one to move. */
	function choose(chosen: Ship | undefined): void {
		typed.reset();
		setRefusal(undefined);
		setEditing({...editing, chosen, moved: undefined});
	}

	/** Moves or turns the ship that is being placed. */
	function moveTo(moved: Position): void {
		setRefusal(undefined);
		setEditing({...editing, moved});
	}

	/** Places the ship with this start, or says why not. */
	function placeAt(start: Square): void {
		typed.reset();
		const {orientation} = position;
		const placed = ship && draft.without(ship).with({ship, start, orientation});
		if (!placed) {
			setRefusal('Every ship is placed. Press Tab to move one.');
		} else if (placed.ok) {
			setRefusal(undefined);
			setEditing({byHand: [...byHand.filter(each => each !== ship), ship], times});
			match.arrange(placed.value);
		} else {
			if (isInside(start, config)) moveTo({start, orientation});
			setRefusal(
				`Not at ${squareName(start, labels)}: ${describePlacementFault(placed.fault, shipName)}`,
			);
		}
	}

	/** Places the rest at random, or does so again. */
	function placeAtRandom(): void {
		const kept = draft.isComplete ? (editing.kept ?? Fleet.empty(view.rules)) : draft;
		// The count starts again in a resumed game, so the draft has a part in the seed too.
		const squares = draft.placements.map(({start}) => indexOf(start, config));
		const random = new Random(match.seedFor(player, 'placing', times), ...squares);
		const fleet = completeAtRandom(kept, random);
		if (fleet.ok) {
			setEditing({byHand: [], times: times + 1, kept});
			match.arrange(fleet.value);
		} else {
			setEditing({...editing, times: times + 1, kept});
			setRefusal('No room was found for the rest. Press u to take a ship back.');
		}
	}

	/** Takes the last ship off the board, and offers it again. */
	function undo(): void {
		const last = byHand.at(-1) ?? draft.placements.at(-1)?.ship;
		if (!last) return;
		setRefusal(undefined);
		setEditing({chosen: last, byHand: byHand.slice(0, -1), times});
		match.arrange(draft.without(last));
	}

	/** Steps through the ships. With a complete fleet, the fleet-ready screen comes after the last. */
	function step(by: number): void {
		const stops = [...config.ships, ...(draft.isComplete ? [undefined] : [])];
		choose(stops.at((stops.indexOf(ship) + by) % stops.length));
	}

	const remote = seats.findIndex(seat => seat.kind === 'remote');
	const controls: PlacementControls = {
		gameTitle,
		name: names[player],
		labels,
		draft,
		position,
		moveTo,
		placeAt,
		typed,
		intercept(key, character) {
			setRefusal(undefined);
			return typed.intercept(key, character);
		},
		typing: {
			// Listing `q` stops the page from offering it to quit.
			keys: [...digitKeys, ...(hasRowQ(view.rules) ? ['q'] : [])],
			label: labels === 'letters' ? 'b7' : '3 4',
			name: 'type',
			help: 'type a square, as b7 or as row col from 0, then Enter',
			run: typed.start,
		},
		choose,
		confirm: () => match.confirm(),
		nextShip: {
			keys: ['tab', 'shift+tab'],
			name: ship ? 'other ship' : 'move a ship',
			help: 'choose another ship; a placed one is picked up (or click it)',
			run: key => step(key === 'tab' ? 1 : -1),
		},
		placeAtRandom: {
			keys: ['a'],
			...(draft.isComplete
				? {name: 'shuffle', help: 'place the ships at random again'}
				: {name: 'random', help: 'place the rest at random'}),
			run: placeAtRandom,
		},
		undo: {keys: ['u', 'backspace'], name: 'undo', help: 'take back the last ship', run: undo},
		refusal,
		aside:
			remote < 0
				? scoreText(state, theme)
				: `${names[remote]} is ${view.ready[remote] ? 'ready' : 'placing'}`,
		onBack,
	};
	return ship ? (
		<PlacementScreen controls={controls} ship={ship} />
	) : (
		<FleetReadyScreen controls={controls} />
	);
}

/** Asks to confirm the fleet. A ship can still be picked up here, but not afterwards. */
function FleetReadyScreen({controls}: {readonly controls: PlacementControls}): ReactElement {
	const theme = useTheme();
	const {gameTitle, draft} = controls;
	return (
		<Page
			title={gameTitle}
			aside={controls.aside}
			hasProgress
			onBack={controls.onBack}
			intercept={controls.intercept}
			actions={[
				{
					keys: ['enter'],
					name: 'confirm',
					help: 'confirm the fleet, for good',
					run: controls.confirm,
				},
				controls.placeAtRandom,
				controls.nextShip,
				controls.undo,
				{...controls.typing, isMinor: true},
			]}
		>
			<PlacementBoard
				controls={controls}
				fleet={draft}
				heading="your fleet is ready"
				status={[
					controls.refusal === undefined
						? 'Press Enter to confirm it.'
						: theme.paint.bad(controls.refusal),
				]}
				onMouse={(square, {action}) => {
					if (square && action === 'press') controls.choose(draft.at(square)?.ship);
				}}
			/>
		</Page>
	);
}
