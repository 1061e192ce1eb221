// What a game leaves in the shell when the program ends.
import {useCallback} from 'react';
import type {MatchState} from '../../match/match.js';
import {resumeCommand} from '../../storage/saves/resume-command.js';
import {useExitMessage} from '../components/use-exit-message.js';
import {useTheme} from '../components/use-theme.js';
import {useServices} from '../shell/services.js';
import {gameSummary} from './game-over/game-summary.js';

/** The summary of a finished game, or how to resume one that has a save. */
export function useGameExitMessage(state: MatchState, savePath: string | undefined): void {
	const theme = useTheme();
	const {saves} = useServices();
	const {view, seats, draft} = state;
	const hasBegun = view.ready.includes(true) || draft.placements.length > 0;
	const bot = seats[1].kind === 'bot' ? ' --vs "run:COMMAND"' : '';
	const resume =
		hasBegun && savePath !== undefined
			? `The game is saved. To carry on: ${resumeCommand(saves, savePath)}${bot}`
			: undefined;
	const resumeIfSaved = useCallback(() => (saves.retry() ? resume : undefined), [saves, resume]);
	useExitMessage(view.phase === 'over' ? gameSummary(state, theme).join('\n') : resumeIfSaved);
}
