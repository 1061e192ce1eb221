// A game at this keyboard, for two people or against the computer or a bot.
import {useEffect, type ReactElement} from 'react';
import {rematchRecord} from '../../match/match.js';
import {useTheme} from '../components/use-theme.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {useServices} from '../shell/services.js';
import {useObserved} from '../shell/use-observed.js';
import {MatchScreens, type WithReplay} from './match-screens.js';
import {localGame} from './start-game.js';
import {useBot, useComputer} from './use-computer.js';
import {useLearning} from './use-learning.js';

/** What a bot was asked and answered, and the last line of the rest, which is its error or some advice. */
function forfeitExcerpt(details: readonly string[]): string[] {
	return [...details.slice(0, 2), ...details.slice(2).slice(-1)];
}

/**
 * Shows the match's screens, and plays the computer's or the bot's turns. A resumed placement
 * starts with a handover, since anyone may be looking.
 */
export function LocalGameScreen({
	match,
	isResumed,
	bot,
	savePath,
	release,
	Replay,
}: ScreenProps<'local'> & WithReplay): ReactElement {
	const services = useServices();
	const go = useNavigation();
	useComputer(match);
	useBot(match, bot);
	const learned = useLearning(match);
	const {forfeit} = useObserved(match).view;
	const {paint} = useTheme();
	const details = forfeit === undefined ? [] : (bot?.lastForfeit?.details ?? []);
	const news = [...learned, ...forfeitExcerpt(details).map(line => paint.muted(line.trim()))];
	const [first, second] = match.state.seats;
	// A finished game can be opened without its bot, and an arena's game has no person.
	const canRematch = first.kind === 'person' && (second.kind !== 'bot' || bot !== undefined);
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
				screen: localGame(services, rematchRecord(record, services.nextSeed()), bot),
			});
	}

	return (
		<MatchScreens
			Replay={Replay}
			match={match}
			savePath={savePath()}
			news={news}
			atKeyboard={isResumed ? undefined : 0}
			onRematch={canRematch ? rematch : undefined}
			onBack={back}
		/>
	);
}
