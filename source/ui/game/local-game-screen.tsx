// A game at this keyboard, for two people or against the computer.
import {useEffect, type ReactElement} from 'react';
import {rematchRecord} from '../../match/match.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {useServices} from '../shell/services.js';
import {MatchScreens, type WithReplay} from './match-screens.js';
import {localGame} from './start-game.js';
import {useComputer} from './use-computer.js';
import {useLearning} from './use-learning.js';

/** A resumed placement starts with a handover, since anyone may be looking. */
export function LocalGameScreen({
	match,
	isResumed,
	savePath,
	release,
	Replay,
}: ScreenProps<'local'> & WithReplay): ReactElement {
	const services = useServices();
	const go = useNavigation();
	useComputer(match);
	const news = useLearning(match);
	useEffect(() => release, [release]);

	/** Back to the names while nothing is placed. After that, to the menu, which can continue the game. */
	function back(): void {
		const {view, draft} = match.state;
		go({kind: view.ready[0] || draft.placements.length > 0 ? 'menu' : 'back'});
	}

	/** The same players and rules in a new game, in which the other player fires first. */
	function rematch(): void {
		const record = match.finishedRecord();
		if (record)
			go({
				kind: 'replace',
				screen: localGame(services, rematchRecord(record, services.nextSeed())),
			});
	}

	return (
		<MatchScreens
			Replay={Replay}
			match={match}
			savePath={savePath()}
			news={news}
			seated={isResumed ? undefined : 0}
			onRematch={rematch}
			onBack={back}
		/>
	);
}
