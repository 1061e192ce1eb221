// The text beside a puzzle while there is no message: its trials, warnings, further keys and the rules.
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {falseFinishSentence, rules} from '../../../solitaire/play/sentences.js';
import {isFlawed, type SolutionCount} from '../../../solitaire/play/solution-count.js';
import {trialSentences} from '../../../solitaire/play/trials.js';
import {prose} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {keyLines, suppositionLines} from '../grid/use-message-pages.js';
import {solutionCountText} from '../sentences.js';

const trialKeys = {k: 'keep', b: 'reject', p: 'nest'};
const furtherKeys = {p: 'trial', v: 'run', c: 'check', r: 'redo', e: 'restart', i: 'ID'};

/** The open trials with their keys. With none, the keys that the footer may lack, after the rules for a newcomer. */
export function guideLines(attempt: Attempt, isNew: boolean, room: Room, theme: Theme): string[] {
	const {width, height} = room;
	const isTrying = attempt.trials.length > 0;
	const named = Object.entries(isTrying ? trialKeys : furtherKeys);
	const keys = keyLines(
		named.map(([key, name]) => ({keys: [key], name})),
		width,
		theme,
	);
	const free = height - keys.length - 1;
	const reminder = isNew ? prose(rules, 'muted', width, theme) : [];
	if (!isTrying) return isNew && reminder.length <= free ? [...reminder, '', ...keys] : keys;
	const trials = suppositionLines(
		trialSentences(attempt),
		{width, height: Math.max(1, free)},
		theme,
	);
	return [...trials, ...(free > 0 ? [''] : []), ...keys];
}

/** What is wrong with the puzzle itself, or with a grid that only looks finished. */
export function warningText(
	attempt: Attempt,
	count: SolutionCount | undefined,
	theme: Theme,
): string | undefined {
	const falseFinish = count?.status === 'none' ? undefined : falseFinishSentence(attempt);
	if (falseFinish !== undefined) return theme.paint.bad(falseFinish);
	if (!count || !isFlawed(count)) return undefined;
	const text = solutionCountText(count, theme);
	const {length} = count.suspects;
	if (length === 0) return text;
	return `${text} Press d${length === 1 ? '' : ' on one'} to carry on without it.`;
}
