// Plays the turns of the computer or of a bot on the screens.
import {useEffect} from 'react';
import {unwrap} from '../../common/result.js';
import type {BotOpponent} from '../../match/bot-opponent.js';
import {hideComputerFleet, levelOnTurn, firingInputOf} from '../../match/computer-turn.js';
import type {Match} from '../../match/match.js';
import {useServices} from '../shell/services.js';
import {useObserved} from '../shell/use-observed.js';

/** Long enough to see one's own shot land before the reply. */
const pauseMilliseconds = 450;

/** Chooses the computer's shots in the worker, and fires them after a pause. A player who fires sooner ends the pause. */
export function useComputer(match: Match): void {
	const {run} = useServices();
	const {view} = useObserved(match);
	useEffect(() => {
		hideComputerFleet(match);
		const level = levelOnTurn(match);
		if (level === undefined || view !== match.state.view) return undefined;
		const player = view.turn;
		const due = performance.now() + pauseMilliseconds;
		let timer: NodeJS.Timeout | undefined;
		const cancel = run(
			'aim',
			{level, input: firingInputOf(match, player, 'firing'), memory: match.memory},
			{
				onResult(squares) {
					timer = setTimeout(
						() => {
							if (view === match.state.view) unwrap(match.apply({kind: 'fired', player, squares}));
						},
						Math.max(0, due - performance.now()),
					);
				},
			},
		);
		return () => {
			cancel();
			clearTimeout(timer);
		};
	}, [match, view, run]);
}

/** Has a bot's process play its seat. Its answers are awaited, so the keys never wait for them. */
export function useBot(match: Match, bot: BotOpponent | undefined): void {
	useEffect(() => bot?.follow(match, pauseMilliseconds), [bot, match]);
}
