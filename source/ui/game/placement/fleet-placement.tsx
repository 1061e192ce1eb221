// Placing a whole fleet: one ship after another, then a last look before it is confirmed.
import {useState, type ReactElement} from 'react';
import {Random} from '../../../common/random.js';
import {indexOf} from '../../../common/square.js';
import type {Ship} from '../../../engine/config.js';
import {Fleet} from '../../../engine/fleet.js';
import type {Player} from '../../../engine/player.js';
import {completeAtRandom} from '../../../engine/random-layout.js';
import type {Match} from '../../../match/match.js';
import {useTheme} from '../../components/use-theme.js';
import {Page} from '../../shell/page.js';
import {useObserved} from '../../shell/use-observed.js';
import {gameTitle} from '../board/boards.js';
import {scoreText} from '../score.js';
import {useLabels} from '../use-labels.js';
import {PlacementBoard} from './placement-board.js';
import type {PlacementControls} from './placement-controls.js';
import {PlacementScreen} from './placement-screen.js';

type Props = {readonly match: Match; readonly player: Player; readonly onBack: () => void};

/** Edits the match's draft. Ships are offered in the config's order, unless the player chooses another. */
export function FleetPlacement({match, player, onBack}: Props): ReactElement {
	const theme = useTheme();
	const state = useObserved(match);
	const {names, seats, view, draft} = state;
	const {config} = view.rules;
	const labels = useLabels(state);
	const [chosen, setChosen] = useState<Ship>();
	// The ships that were put down by hand since the last random placement, oldest first.
	const [byHand, setByHand] = useState<readonly Ship[]>([]);
	// `kept` is what the last random placement started from, which doing it again keeps.
	const [randomised, setRandomised] = useState<{times: number; kept?: Fleet}>({times: 0});
	const [stuck, setStuck] = useState<Fleet>();
	const ship = chosen ?? draft.nextShip;

	/** Replaces the draft after a change by hand. */
	function arrange(next: Fleet, order: readonly Ship[]): void {
		setChosen(undefined);
		setByHand(order);
		setRandomised({times: randomised.times});
		match.arrange(next);
	}

	/** Places the rest at random, or does so again. */
	function placeAtRandom(): void {
		const {times} = randomised;
		const kept = draft.isComplete ? (randomised.kept ?? Fleet.empty(view.rules)) : draft;
		// The count starts again in a resumed game, so the draft has a part in the seed too.
		const squares = draft.placements.map(({start}) => indexOf(start, config));
		const random = new Random(match.seedFor(player, 'placing', times), ...squares);
		const fleet = completeAtRandom(kept, random);
		setRandomised({times: times + 1, kept});
		if (!fleet.ok) {
			setStuck(draft);
			return;
		}
		setChosen(undefined);
		setByHand([]);
		match.arrange(fleet.value);
	}

	/** Takes the last ship off the board, and offers it again. */
	function undo(): void {
		const last = byHand.at(-1) ?? draft.placements.at(-1)?.ship;
		if (!last) return;
		arrange(draft.without(last), byHand.slice(0, -1));
		setChosen(last);
	}

	/** Steps through the ships. With a complete fleet, the fleet-ready screen comes after the last. */
	function step(by: number): void {
		const stops = [...config.ships, ...(draft.isComplete ? [undefined] : [])];
		setChosen(stops.at((stops.indexOf(ship) + by) % stops.length));
	}

	const remote = seats.findIndex(seat => seat.kind === 'remote');
	const controls: PlacementControls = {
		name: names[player],
		labels,
		draft,
		putDown: (next, placed) => arrange(next, [...byHand.filter(each => each !== placed), placed]),
		choose: setChosen,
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
		refusal:
			stuck === draft ? 'No room was found for the rest. Press u to take a ship back.' : undefined,
		aside:
			remote < 0
				? scoreText(state, theme)
				: `${names[remote]} is ${view.ready[remote] ? 'ready' : 'placing'}`,
		onBack,
	};
	return ship ? (
		<PlacementScreen key={ship.mark} controls={controls} ship={ship} />
	) : (
		<FleetReadyScreen controls={controls} />
	);
}

/** Asks to confirm the fleet. A ship can still be picked up here, but not afterwards. */
function FleetReadyScreen({controls}: {readonly controls: PlacementControls}): ReactElement {
	const theme = useTheme();
	const {draft} = controls;
	return (
		<Page
			title={gameTitle(draft.rules, theme)}
			aside={controls.aside}
			hasProgress
			onBack={controls.onBack}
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
			]}
		>
			<PlacementBoard
				controls={controls}
				fleet={draft}
				heading="your fleet is ready"
				status="Press Enter to confirm it."
				onMouse={(square, {action}) => {
					if (square && action === 'press') controls.choose(draft.at(square)?.ship);
				}}
			/>
		</Page>
	);
}
