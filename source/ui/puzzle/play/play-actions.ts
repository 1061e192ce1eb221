// The keys of a puzzle in play that are not marks: history, hints and the check.
import {isSameSquare, type Square} from '../../../common/square.js';
import type {Action} from '../../components/keymap.js';
import type {OpenPuzzle} from '../../../solitaire/play/open-puzzle.js';

/** Redo, trials and restart. */
export function historyActions(openPuzzle: OpenPuzzle): Action[] {
	const {attempt} = openPuzzle.state.save;
	return [
		{
			keys: ['r', 'y'],
			name: 'redo',
			isMinor: true,
			run: () => openPuzzle.play(attempt.redo(), 'Nothing to redo.'),
		},
		{
			keys: ['p'],
			name: 'trial',
			help: 'start a trial, to try an idea; trials can nest',
			isMinor: true,
			run: () => openPuzzle.startTrial(),
		},
		{
			keys: ['k'],
			name: 'keep',
			help: "keep the trial's marks",
			isMinor: true,
			run: () => openPuzzle.keepTrial(),
		},
		{
			keys: ['b'],
			name: 'reject',
			help: 'reject the trial, and go back to before it',
			isMinor: true,
			run: () => openPuzzle.rejectTrial(),
		},
		{
			keys: ['e'],
			name: 'restart',
			help: 'erase every mark, and start again',
			isMinor: true,
			run() {
				const cleared = attempt.play('restart');
				openPuzzle.play(cleared, 'There is no mark to erase.');
				if (cleared !== attempt) openPuzzle.showText('The grid is clear. Press u to undo that.');
			},
		},
	];
}

/** The key that drops the only suspect, or the one under the cursor. */
export function dropActions(
	openPuzzle: OpenPuzzle,
	suspects: readonly Square[],
	cursor: Square,
): Action[] {
	if (suspects.length === 0) return [];
	const chosen = suspects.find(square => suspects.length === 1 || isSameSquare(square, cursor));
	return [
		{
			keys: ['d'],
			name: 'drop',
			help: 'drop a suspect, and carry on without that given',
			run() {
				if (chosen) openPuzzle.dropGiven(chosen);
				else openPuzzle.showText('Move to one of the suspects, and then press d.');
			},
		},
	];
}

/** The hint key, after the key for whatever the message offers. */
export function hintActions(openPuzzle: OpenPuzzle, beforeHint: () => void): Action[] {
	const {message} = openPuzzle.state;
	const goBack: Action = {
		keys: ['g'],
		name: 'go back',
		help: 'go back to just before the first wrong mark',
		run: () => openPuzzle.undoMistakes(),
	};
	const hint: Action = {
		keys: ['h'],
		name: message?.next?.name ?? 'hint',
		help: 'hint: where to look, then why, then the move',
		run() {
			beforeHint();
			openPuzzle.hint();
		},
	};
	const opposite: Action = {
		keys: ['o'],
		name: 'mark it',
		help: 'mark the opposite of what the trial supposed',
		run: () => openPuzzle.markOpposite(),
	};
	if (message?.opposite) return [opposite, hint];
	return message?.undoTo ? [goBack, hint] : [hint];
}
