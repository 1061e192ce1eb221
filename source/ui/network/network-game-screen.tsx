// A game over the network: the screens of any match, with the connection's status and the chat added.
import {useEffect, useLayoutEffect, useState, useSyncExternalStore, type ReactElement} from 'react';
import {isInBattle} from '../../match/remote/game.js';
import {hasStopped, type SessionGame, type SessionState} from '../../match/remote/state.js';
import {unrevealed} from '../../network/sentences.js';
import type {Action, Question} from '../components/keymap.js';
import type {Theme} from '../components/theme.js';
import {useTheme} from '../components/use-theme.js';
import {MatchScreens, type WithReplay} from '../game/match-screens.js';
import {ConnectionContext, type ConnectionInfo} from '../shell/connection-context.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {useObserved} from '../shell/use-observed.js';
import {TerminalContext, useProvided} from '../terminal/contexts.js';
import {LobbyScreen} from './lobby-screen.js';
import {useChat} from './use-chat.js';
import {useTurnBell} from './use-turn-bell.js';

/** A sentence if this side has resigned, and the link went down before the peer replied. */
function untoldResignation({kind, game}: SessionState): string | undefined {
	return kind === 'lost' && game?.hasResigned && !game.fleetCheck
		? `${game.peerName} learns that you resigned when you are both back.`
		: undefined;
}

/** The game-over screen's lines about the peer: the check of its fleet, and any offer of a rematch. */
function gameOverLines(
	state: SessionState,
	{fleetCheck, offers, peerName}: SessionGame,
	{paint}: Theme,
): string[] {
	const found = fleetCheck ?? (hasStopped(state) ? unrevealed(peerName) : undefined);
	const news = [
		found
			? paint[found.isVerified ? 'plain' : 'bad'](found.sentence)
			: (untoldResignation(state) ?? `Checking ${peerName}'s fleet...`),
	];
	if (hasStopped(state))
		return state.sentence === found?.sentence ? news : [...news, state.sentence];
	if (offers.mine) return [...news, `Waiting for ${peerName} to agree to a rematch...`];
	return offers.theirs
		? [...news, paint.accent(`${peerName} offers a rematch. Press r to play.`)]
		: news;
}

/**
 * Shows the lobby or the match. Quitting, or going to the menu, leaves the game to be resumed. Only
 * `x` ends it for good.
 */
export function NetworkGameScreen({
	session,
	release,
	discard,
	savePath,
	Replay,
}: ScreenProps<'network'> & WithReplay): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const {setExitMessage} = useProvided(TerminalContext);
	const state = useObserved(session);
	const {game} = state;
	const [isLeaving, setLeaving] = useState(false);
	const chat = useChat(session, state);
	useTurnBell(game?.match);
	useEffect(
		() => () => {
			// An invite that nobody accepted leaves nothing to resume.
			if (session.state.kind === 'listening') {
				void session.leave();
				discard();
			} else {
				void session.close().then(release);
			}
		},
		[session, release, discard],
	);

	const isStopped = hasStopped(state);
	const isUnderWay = game !== undefined && !isStopped && !game.isSettled;
	// The peer's first shot can come while the question is open.
	const isResigning = useSyncExternalStore(
		listener => game?.match.subscribe(listener) ?? (() => undefined),
		() => game !== undefined && isInBattle(game.match),
	);
	const isCutShort = isStopped && game?.match.state.view.phase !== 'over';
	// The match's screens have left a message on how to resume, which no longer holds.
	useLayoutEffect(() => {
		if (isCutShort) setExitMessage(undefined);
	}, [isCutShort, setExitMessage]);

	/** To the menu, which can continue the game, or else to the screen that led here. */
	function goBack(): void {
		go({kind: game ? 'menu' : 'back'});
	}

	/** Resigns, and stays to see both fleets. Outside a battle it ends the game as it stands. */
	function leaveForGood(): void {
		if (isResigning) {
			setLeaving(false);
			session.resign();
			return;
		}
		void session.leave();
		setExitMessage(undefined);
		goBack();
	}

	/** Asks how to leave a game that is under way, and otherwise just leaves. */
	function back(): void {
		if (isUnderWay) setLeaving(true);
		else goBack();
	}

	const leaving: Question = {
		text: 'Leave the game?',
		choices: [
			{keys: ['esc'], name: 'pause', run: goBack},
			{keys: ['x'], name: isResigning ? 'resign' : 'leave for good', run: leaveForGood},
			{keys: ['n', 'enter'], name: 'stay', run: () => setLeaving(false)},
		],
	};
	const isWaitingAfterResigning = isUnderWay && game.hasResigned && state.kind === 'lost';
	const stopWaiting: Action = {keys: ['x'], name: 'leave for good', run: leaveForGood};
	const unsent = chat.unsent && `Leaving drops ${chat.unsent}.`;
	const hasResult = game?.fleetCheck?.isVerified ?? game?.hasResigned;
	const connection: ConnectionInfo = {
		notice:
			chat.notice ??
			(isLeaving ? unsent : undefined) ??
			(game && state.kind === 'lost' ? state.sentence : undefined),
		actions: isWaitingAfterResigning ? [stopWaiting, ...chat.actions] : chat.actions,
		unsent,
		exitNote: chat.unsent && `Leaving dropped ${chat.unsent}.`,
		isUnfinished: isWaitingAfterResigning,
		question: isLeaving ? leaving : undefined,
		failure: isStopped && !hasResult ? state.sentence : undefined,
		footer: chat.field,
		body: chat.history,
		chat: chat.lines,
	};
	return (
		<ConnectionContext value={connection}>
			{game && !isCutShort ? (
				<MatchScreens
					Replay={Replay}
					key={game.number}
					match={game.match}
					savePath={savePath()}
					news={gameOverLines(state, game, theme)}
					onRematch={isStopped ? undefined : () => session.offerRematch()}
					onBack={back}
				/>
			) : (
				<LobbyScreen status={state} chat={chat.lines} onBack={back} />
			)}
		</ConnectionContext>
	);
}
