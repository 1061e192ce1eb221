// A game over the network: the same screens as any other, with news of the link on them.
import {useEffect, useState, type ReactElement} from 'react';
import {hasStopped, type SessionGame, type SessionState} from '../../match/remote/state.js';
import {unrevealed} from '../../network/sentences.js';
import type {Action} from '../components/keymap.js';
import type {Theme} from '../components/theme.js';
import {useTheme} from '../components/use-theme.js';
import {MatchScreens, type WithReplay} from '../game/match-screens.js';
import {ConnectionContext, type ConnectionInfo} from '../shell/connection-context.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {useObserved} from '../shell/use-observed.js';
import {LobbyScreen} from './lobby-screen.js';

/** What game over says of the other side: the verdict on its fleet, and whether it will play again. */
function gameOverLines(
	state: SessionState,
	{fleetCheck, offers, peerName}: SessionGame,
	{paint}: Theme,
): string[] {
	const found = fleetCheck ?? (hasStopped(state) ? unrevealed(peerName) : undefined);
	const news = [
		found
			? paint[found.isVerified ? 'good' : 'bad'](found.sentence)
			: `Checking ${peerName}'s fleet...`,
	];
	if (hasStopped(state))
		return state.sentence === found?.sentence ? news : [...news, state.sentence];
	if (offers.mine) return [...news, `Waiting for ${peerName} to agree to a rematch...`];
	return offers.theirs
		? [...news, paint.accent(`${peerName} offers a rematch. Press r to play.`)]
		: news;
}

/** Quitting, or going to the menu, leaves the game to be resumed. Only `x` ends it for good. */
export function NetworkGameScreen({
	session,
	release,
	discard,
	Replay,
}: ScreenProps<'network'> & WithReplay): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const state = useObserved(session);
	const {game} = state;
	const [isLeaving, setLeaving] = useState(false);
	useEffect(
		() => () => {
			// An invite that nobody took up is no game to come back to.
			if (session.state.kind === 'listening') {
				void session.leave();
				discard();
			} else {
				void session.close().then(release);
			}
		},
		[session, release, discard],
	);

	/** Ends the game for both sides, if the player is sure. */
	function answer(isYes: boolean): void {
		setLeaving(false);
		if (!isYes) return;
		void session.leave();
		go({kind: 'menu'});
	}

	/** To the menu, which can continue the game, or else to the screen that led here. */
	function back(): void {
		go({kind: game ? 'menu' : 'back'});
	}

	const isStopped = hasStopped(state);
	const leave: Action = {
		keys: ['x'],
		name: 'leave',
		help: 'leave the game for good',
		run: () => setLeaving(true),
	};
	const connection: ConnectionInfo = {
		notice: game && !isStopped && state.kind !== 'connected' ? state.sentence : undefined,
		actions: game && !isStopped && !game.isSettled ? [leave] : [],
		question: isLeaving ? {text: 'Leave this game for good?', answer} : undefined,
		failure: isStopped && game?.fleetCheck?.isVerified !== true ? state.sentence : undefined,
		chat: [],
	};
	return (
		<ConnectionContext value={connection}>
			{game && (!isStopped || game.match.state.view.phase === 'over') ? (
				<MatchScreens
					Replay={Replay}
					key={game.number}
					match={game.match}
					news={gameOverLines(state, game, theme)}
					onRematch={isStopped ? undefined : () => session.offerRematch()}
					onBack={back}
				/>
			) : (
				<LobbyScreen status={state} onBack={back} />
			)}
		</ConnectionContext>
	);
}
