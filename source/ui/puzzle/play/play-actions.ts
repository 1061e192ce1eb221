// The keys of a puzzle in play that are not marks: history, hints and the check.
import type {Action} from '../../components/keymap.js';
import type {OpenPuzzle} from '../../../solitaire/play/open-puzzle.js';

/** Redo, the checkpoint and restart. */
export function historyActions(openPuzzle: OpenPuzzle): Action[] {
	const {attempt} = openPuzzle.state.save;
	const noWayBack = attempt.checkpoint
		? 'You are at the checkpoint.'
		: 'There is no checkpoint yet. Press p to set one.';
	return [
		{
			keys: ['r', 'y'],
			name: 'redo',
			isMinor: true,
			run: () => openPuzzle.play(attempt.redo(), 'Nothing to redo.'),
		},
		{
			keys: ['p'],
			name: 'checkpoint',
			help: 'set a checkpoint, to try an idea',
			isMinor: true,
			run() {
				openPuzzle.play(attempt.setCheckpoint());
				openPuzzle.showText('Checkpoint set. Try an idea, and press b to come back.');
			},
		},
		{
			keys: ['b'],
			name: 'to checkpoint',
			help: 'go back to the checkpoint',
			isMinor: true,
			run: () => openPuzzle.play(attempt.backToCheckpoint(), noWayBack),
		},
		{
			keys: ['e'],
			name: 'restart',
			help: 'erase every mark, and start again',
			isMinor: true,
			run() {
				openPuzzle.play(attempt.restart());
				openPuzzle.showText('The grid is clear. Press u to undo that.');
			},
		},
	];
}

/** The hint key, and after a mistake the key that goes back to before it. */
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
	return message?.undoTo ? [goBack, hint] : [hint];
}
