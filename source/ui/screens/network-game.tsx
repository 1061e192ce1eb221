// A game over the network: the same screens as any other, with news of the link on them.
import {useEffect, useState, type ReactElement} from 'react';
import {hasStopped, type SessionState, type Table} from '../../match/remote/state.js';
import {unrevealed} from '../../network/sentences.js';
import {LinkContext, type Link} from '../components/page.js';
import {useNavigation, useTheme} from '../contexts.js';
import {Play} from '../game/play.js';
import {useObserved} from '../hooks/use-observed.js';
import type {Action} from '../keymap.js';
import type {ScreenProps} from '../navigation.js';
import type {Theme} from '../theme.js';
import {Lobby} from './lobby.js';

/** What game over says of the other side: the verdict on its fleet, and whether it will play again. */
function newsOf(state: SessionState, {verdict, offers, peerName}: Table, {paint}: Theme): string[] {
	const found = verdict ?? (hasStopped(state) ? unrevealed(peerName) : undefined);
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
export function NetworkGame({session, release}: ScreenProps<'network'>): ReactElement {
	const theme = useTheme();
	const go = useNavigation();
	const state = useObserved(session);
	const {table} = state;
	const [isLeaving, setLeaving] = useState(false);
	useEffect(() => () => void session.close().then(release), [session, release]);

	/** Ends the game for both sides, if the player is sure. */
	function answer(isYes: boolean): void {
		setLeaving(false);
		if (!isYes) return;
		void session.leave();
		go({kind: 'menu'});
	}

	/** Before anyone has come, there is no game to come back to. */
	function back(): void {
		if (!table) void session.leave();
		go({kind: table ? 'menu' : 'back'});
	}

	const isStopped = hasStopped(state);
	const isOver = table?.match.state.view.phase === 'over';
	const ways: Action[] = [
		{
			keys: ['esc'],
			name: 'back',
			help: table && 'go to the menu; the game can be continued',
			isMinor: table !== undefined && !isStopped,
			run: back,
		},
	];
	if (table && !isStopped)
		ways.push({
			keys: ['x'],
			name: 'leave',
			help: 'leave the game for good',
			run: () => setLeaving(true),
		});
	const link: Link = {
		notice: table && !isStopped && state.kind !== 'connected' ? state.sentence : undefined,
		actions: table?.isSettled === true || (isOver && isStopped) ? [] : ways,
		question: isLeaving ? {text: 'Leave this game for good?', answer} : undefined,
		failure: isStopped && table?.verdict?.isVerified !== true ? state.sentence : undefined,
	};
	return (
		<LinkContext value={link}>
			{table && (isOver || !isStopped) ? (
				<Play
					key={table.number}
					match={table.match}
					news={newsOf(state, table, theme)}
					onRematch={isStopped ? undefined : () => session.offerRematch()}
					onBack={null}
				/>
			) : (
				<Lobby status={state} />
			)}
		</LinkContext>
	);
}
