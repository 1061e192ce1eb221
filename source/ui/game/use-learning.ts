// Has a level that learns remember a game when it ends.
import {useEffect, useState} from 'react';
import {describeHabit} from '../../computer/expert/describe-habit.js';
import {finishedGameOf, hasLearner} from '../../match/computer-turn.js';
import type {Match} from '../../match/match.js';
import {useTheme} from '../components/use-theme.js';
import {useServices} from '../shell/services.js';

/** Returns styled sentences for game over: what the computer has noticed, or why it could not store the game. */
export function useLearning(match: Match): readonly string[] {
	const {memories} = useServices();
	const {paint} = useTheme();
	const [outcome, setOutcome] = useState<{habit: string | undefined; fault: string | undefined}>();
	// A game that is over when it is opened has no more changes, so it is not learned twice.
	useEffect(
		() =>
			match.subscribe(() => {
				const {seats, view} = match.state;
				if (view.phase !== 'over' || !hasLearner(seats)) return;
				const enemy = seats[0].name;
				const stored = memories.remember(enemy, finishedGameOf(view));
				const habit = describeHabit(memories.recall(enemy, view.rules.config), view.rules);
				setOutcome({habit, fault: stored.ok ? undefined : stored.fault});
			}),
		[match, memories],
	);
	if (outcome?.fault !== undefined) return [paint.bad(outcome.fault)];
	return outcome?.habit === undefined ? [] : [`${paint.accent('Computer:')} ${outcome.habit}`];
}
