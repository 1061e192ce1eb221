// Placing a whole fleet: one ship after another, then a last look before it is confirmed.
import {useState, type ReactElement} from 'react';
import {Random} from '../../common/random.js';
import {indexOf} from '../../common/square.js';
import type {Fleet} from '../../engine/fleet.js';
import type {Player} from '../../engine/player.js';
import {completeAtRandom} from '../../engine/random-layout.js';
import {hideComputerFleet} from '../../match/computer-turn.js';
import type {Match} from '../../match/match.js';
import {useObserved} from '../shell/use-observed.js';
import {FleetReadyScreen} from './fleet-ready-screen.js';
import type {PlacementControls} from './placement-controls.js';
import {PlacementScreen} from './placement-screen.js';

type Props = {readonly match: Match; readonly player: Player; readonly onBack: () => void};

/** Dealing again keeps the ships that were placed by hand. */
export function FleetPlacement({match, player, onBack}: Props): ReactElement {
	const {names, seats, view, draft} = useObserved(match);
	const [dealt, setDealt] = useState({times: 0, kept: 0});
	const [stuck, setStuck] = useState<Fleet>();

	/** Replaces the draft by hand. */
	function arrange(next: Fleet): void {
		setDealt({times: dealt.times, kept: 0});
		match.arrange(next);
	}

	/** Places the rest at random, or does so again. */
	function deal(): void {
		const kept = draft.isComplete ? dealt.kept : draft.placements.length;
		// The count of deals starts again in a resumed game, so the draft has a part in the seed too.
		const squares = draft.placements.map(({start}) => indexOf(start, view.rules.config));
		const random = new Random(match.seedFor(player, 'placing', dealt.times), ...squares);
		const fleet = completeAtRandom(draft.without(...view.rules.config.ships.slice(kept)), random);
		setDealt({times: dealt.times + 1, kept});
		if (fleet.ok) match.arrange(fleet.value);
		else setStuck(draft);
	}

	/** Confirms the fleet. The computer's follows at once, so that no key meets a wait. */
	function confirm(): void {
		match.confirm();
		hideComputerFleet(match);
	}

	const remote = seats.findIndex(seat => seat.kind === 'remote');
	const controls: PlacementControls = {
		name: names[player],
		draft,
		arrange,
		confirm,
		deal: {
			keys: ['a'],
			...(draft.isComplete
				? {name: 'deal again'}
				: {name: 'random', help: 'place the rest at random'}),
			run: deal,
		},
		takeBack: {
			keys: ['u'],
			name: 'undo',
			help: 'take back the last ship',
			run() {
				if (draft.placements.length > 0)
					arrange(draft.without(draft.placements[draft.placements.length - 1].ship));
			},
		},
		refusal:
			stuck === draft ? 'No room was found for the rest. Press u to take a ship back.' : undefined,
		aside:
			remote < 0 ? undefined : `${names[remote]} is ${view.ready[remote] ? 'ready' : 'placing'}`,
		onBack,
	};
	const ship = draft.nextShip;
	return ship ? (
		<PlacementScreen key={ship.mark} controls={controls} ship={ship} />
	) : (
		<FleetReadyScreen controls={controls} />
	);
}
