// A game at this keyboard, for two people or against the computer or a bot.
import {useEffect, useMemo, useState, type ReactElement} from 'react';
import {rematchRecord} from '../../match/match.js';
import {useTheme} from '../components/use-theme.js';
import {ConnectionContext} from '../shell/connection-context.js';
import {useNavigation, type ScreenProps} from '../shell/navigation.js';
import {useServices} from '../shell/services.js';
import {useObserved} from '../shell/use-observed.js';
import {MatchScreens, type WithReplay} from './match-screens.js';
import {newLocalGame} from './start-game.js';

/** What a bot was asked and answered, and the last line of the rest, which is its error or some advice. */
function forfeitExcerpt(details: readonly string[]): string[] {
	return [...details.slice(0, 2), ...details.slice(2).slice(-1)];
}

/** Shows the match's screens. A resumed placement starts with a handover, since anyone may be looking. */
export function LocalGameScreen({
	match,
	driver,
	isResumed,
	notice,
	learned,
	bot,
	savePath,
	release,
	Replay,
}: ScreenProps<'local'> & WithReplay): ReactElement {
	const services = useServices();
	const go = useNavigation();
	const {paint} = useTheme();
	const state = useObserved(match);
	const [firstState] = useState(state);
	const shownNotice = state === firstState ? notice : undefined;
	const connection = useMemo(() => ({actions: [], chat: [], notice: shownNotice}), [shownNotice]);
	const news = forfeitExcerpt(driver.forfeit?.details ?? []).map(line => paint.muted(line.trim()));
	const habit = learned();
	if (habit?.ok === false) news.push(paint.bad(habit.fault));
	else if (habit?.value !== undefined) news.push(`${paint.accent('Computer:')} ${habit.value}`);
	const [first, second] = state.seats;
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
		const record = rematchRecord(match.finishedRecord(), services.nextSeed());
		go({kind: 'replace', screen: newLocalGame(services, record, bot)});
	}

	return (
		<ConnectionContext value={connection}>
			<MatchScreens
				Replay={Replay}
				match={match}
				savePath={savePath()}
				news={news}
				atKeyboard={isResumed ? undefined : 0}
				hurry={() => driver.hurry()}
				onRematch={canRematch ? rematch : undefined}
				onBack={back}
			/>
		</ConnectionContext>
	);
}
