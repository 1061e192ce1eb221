// The screens of one match, local or remote. Which of them shows follows from the match.
import {useState, type ComponentType, type ReactElement} from 'react';
import type {Player} from '../../engine/player.js';
import type {Match, MatchRecord, MatchState} from '../../match/match.js';
import {useNavigation} from '../shell/navigation.js';
import {useObserved} from '../shell/use-observed.js';
import {FiringScreen} from './firing-screen.js';
import {FleetPlacement} from './fleet-placement.js';
import {GameOverScreen} from './game-over-screen.js';
import {HandoverScreen} from './handover-screen.js';

type Phase =
	| {readonly name: 'handover' | 'placing'; readonly player: Player}
	| {readonly name: 'firing' | 'game-over'}
	| {readonly name: 'review'; readonly record: MatchRecord};

/** The replay is another feature, so the app passes its screen in. */
export type WithReplay = {
	readonly Replay: ComponentType<{readonly record: MatchRecord; readonly onBack: () => void}>;
};

type Props = WithReplay & {
	readonly match: Match;
	/** Who is known to be alone at a shared keyboard at the start. */
	readonly seated?: Player | undefined;
	readonly news?: readonly string[];
	readonly onRematch: (() => void) | undefined;
	/** What Esc does before the game is over. */
	readonly onBack: () => void;
};

/** A draft is shown at a shared keyboard only to the player who has said that they have it. */
function phaseOf(
	{placer, viewer, view}: MatchState,
	seated: Player | undefined,
	reviewed: MatchRecord | undefined,
): Phase {
	if (placer !== undefined)
		return {name: placer === (viewer ?? seated) ? 'placing' : 'handover', player: placer};
	if (reviewed) return {name: 'review', record: reviewed};
	return {name: view.phase === 'over' ? 'game-over' : 'firing'};
}

/** From the first ship placed to the review. */
export function MatchScreens({
	match,
	news = [],
	onRematch,
	onBack,
	Replay,
	...start
}: Props): ReactElement {
	const state = useObserved(match);
	const go = useNavigation();
	const [seated, setSeated] = useState(start.seated);
	const [reviewed, setReviewed] = useState<MatchRecord>();
	const phase = phaseOf(state, seated, reviewed);
	switch (phase.name) {
		case 'handover':
			return (
				<HandoverScreen
					rules={state.view.rules}
					name={state.names[phase.player]}
					onReady={() => setSeated(phase.player)}
					onBack={onBack}
				/>
			);
		case 'placing':
			return (
				<FleetPlacement key={phase.player} match={match} player={phase.player} onBack={onBack} />
			);
		case 'firing':
			return <FiringScreen match={match} onBack={onBack} />;
		case 'game-over':
			return (
				<GameOverScreen
					state={state}
					news={news}
					onRematch={onRematch}
					onReview={() => setReviewed(match.finishedRecord())}
					onMenu={() => go({kind: 'menu'})}
				/>
			);
		case 'review':
			return <Replay record={phase.record} onBack={() => setReviewed(undefined)} />;
	}
}
