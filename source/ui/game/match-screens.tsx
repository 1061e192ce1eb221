// The screens of one match, local or remote. Which of them shows follows from the match.
import {useCallback, useContext, useState, type ComponentType, type ReactElement} from 'react';
import type {Player} from '../../engine/player.js';
import type {Match, MatchRecord, MatchState} from '../../match/match.js';
import {resumeCommand} from '../../storage/saves/resume-command.js';
import {useExitMessage} from '../components/use-terminal.js';
import {useTheme} from '../components/use-theme.js';
import {ConnectionContext} from '../shell/connection-context.js';
import {useNavigation} from '../shell/navigation.js';
import {useServices} from '../shell/services.js';
import {useObserved} from '../shell/use-observed.js';
import {useShotEffects} from './board/use-shot-effects.js';
import {FiringScreen} from './firing/firing-screen.js';
import {GameOverScreen} from './game-over/game-over-screen.js';
import {gameSummary} from './game-over/game-summary.js';
import {SummaryScreen} from './game-over/summary-screen.js';
import {HuntOverScreen} from './game-over/hunt-over-screen.js';
import {FleetPlacement} from './placement/fleet-placement.js';
import {HandoverScreen} from './placement/handover-screen.js';

/** A screen that game over can open on top of itself. */
type Extra = {readonly name: 'review'; readonly record: MatchRecord} | {readonly name: 'summary'};

type MatchScreen =
	| {readonly name: 'handover' | 'placing'; readonly player: Player}
	| {readonly name: 'firing' | 'game-over'}
	| Extra;

/** The replay is another feature, so the app passes its screen in. */
export type WithReplay = {
	readonly Replay: ComponentType<{readonly record: MatchRecord; readonly onBack: () => void}>;
};

type Props = WithReplay & {
	readonly match: Match;
	readonly savePath: string;
	/** Who is known to be alone at a shared keyboard at the start. */
	readonly atKeyboard?: Player | undefined;
	/** Styled sentences for the game-over screen. */
	readonly news?: readonly string[];
	/** Ends the computer's pause, when the player fires during it. */
	readonly hurry?: () => void;
	readonly onRematch: (() => void) | undefined;
	/** What Esc does before the game is over. */
	readonly onBack: () => void;
};

/** Picks the screen. At a shared keyboard, shows the handover before a fleet. */
function screenOf(
	{placer, viewer, view}: MatchState,
	atKeyboard: Player | undefined,
	extra: Extra | undefined,
): MatchScreen {
	if (placer !== undefined)
		return {name: placer === (viewer ?? atKeyboard) ? 'placing' : 'handover', player: placer};
	return extra ?? {name: view.phase === 'over' ? 'game-over' : 'firing'};
}

/** Draws the match's current screen, from the first ship placed to the review. */
export function MatchScreens(props: Props): ReactElement {
	const {match, news = [], hurry, onRematch, onBack, Replay} = props;
	const state = useObserved(match);
	const go = useNavigation();
	const isSaved = useObserved(useServices().saves) === undefined;
	const savePath = isSaved ? props.savePath : undefined;
	const [atKeyboard, setAtKeyboard] = useState(props.atKeyboard);
	const [extra, setExtra] = useState<Extra>();
	const effectFrames = useShotEffects(state.view);
	useGameExitMessage(state, props.savePath);

	const Over = state.hunt ? HuntOverScreen : GameOverScreen;
	const screen = screenOf(state, atKeyboard, extra);
	switch (screen.name) {
		case 'handover':
			return (
				<HandoverScreen
					rules={state.view.rules}
					name={state.names[screen.player]}
					onReady={() => setAtKeyboard(screen.player)}
					onBack={onBack}
				/>
			);
		case 'placing':
			return (
				<FleetPlacement key={screen.player} match={match} player={screen.player} onBack={onBack} />
			);
		case 'firing':
			return (
				<FiringScreen match={match} effectFrames={effectFrames} hurry={hurry} onBack={onBack} />
			);
		case 'game-over':
			return (
				<Over
					state={state}
					effectFrames={effectFrames}
					news={news}
					onRematch={onRematch}
					onReview={() => setExtra({name: 'review', record: match.finishedRecord()})}
					onSummary={() => setExtra({name: 'summary'})}
					onMenu={() => go({kind: 'menu'})}
				/>
			);
		case 'summary':
			return (
				<SummaryScreen
					state={state}
					savePath={savePath}
					news={news}
					onBack={() => setExtra(undefined)}
				/>
			);
		case 'review':
			return <Replay record={screen.record} onBack={() => setExtra(undefined)} />;
	}
}

/** The summary of a finished game, or how to resume one that has a save. */
function useGameExitMessage(state: MatchState, savePath: string | undefined): void {
	const theme = useTheme();
	const {saves} = useServices();
	const {exitNote, isUnfinished} = useContext(ConnectionContext);
	const {view, seats, draft} = state;
	const hasBegun = view.ready.includes(true) || draft.placements.length > 0;
	const bot = seats[1].kind === 'bot' ? ' --vs "run:COMMAND"' : '';
	const resume =
		hasBegun && savePath !== undefined
			? `The game is saved. To carry on: ${resumeCommand(saves, savePath)}${bot}`
			: undefined;
	const summary = view.phase === 'over' && !isUnfinished && gameSummary(state, theme).join('\n');
	const message = useCallback(
		() => [exitNote, summary || (saves.retry() && resume)].filter(Boolean).join('\n') || undefined,
		[exitNote, summary, saves, resume],
	);
	useExitMessage(message);
}
