// The menu's "Play again": a new game like the last one, with no questions.
import {useMemo} from 'react';
import {checkPlayableQuickly} from '../../engine/playable.js';
import {gameName, namedGames} from '../../storage/user-files/named-games.js';
import {startGame} from '../game/start-game.js';
import {useNavigation, type RuleFlags} from '../shell/navigation.js';
import {lastPlan, localPlayers, suggestName} from '../shell/remembered-game.js';
import {useServices} from '../shell/services.js';
import {useRemembered} from '../shell/use-settings.js';

type PlayAgain = {readonly detail: string; readonly run: () => void};

/** What the game would be, and the function that starts it; nothing if no game is remembered. */
export function usePlayAgain(ruleFlags: RuleFlags): PlayAgain | undefined {
	const services = useServices();
	const remembered = useRemembered();
	const go = useNavigation();
	const last = lastPlan(remembered);
	const hasLast = last !== undefined;
	const games = useMemo(() => (hasLast ? namedGames() : []), [hasLast]);
	if (!last) return undefined;

	const {opponent} = last;
	const rules = {...last.rules, ...ruleFlags};
	const plan = {rules, opponent};
	const first = suggestName(remembered, plan, []);
	const names =
		localPlayers(plan).length > 1 ? [first, suggestName(remembered, plan, [first])] : [first];

	/**
	 * Starts the game. If flags or an edited file may have left its fleet without room, opens the
	 * rules screen, which checks and says why.
	 */
	function run(): void {
		const fits = checkPlayableQuickly(rules)?.ok;
		go({
			kind: 'open',
			screen: fits ? startGame(services, plan, names) : {name: 'rules', ...plan},
		});
	}

	const who = {
		computer: `${remembered.level} computer`,
		person: names.join(' v '),
		guest: 'internet' in opponent && opponent.internet ? 'as host anywhere' : 'as host',
	}[opponent.kind];
	return {detail: `${who}, ${gameName(games, rules)}`, run};
}
