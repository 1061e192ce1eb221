// The text beside a puzzle while there is no message: warnings, further keys and the rules.
import type {Attempt} from '../../../solitaire/play/attempt.js';
import {meetsCounts} from '../../../solitaire/play/progress.js';
import {prose} from '../../components/lines.js';
import type {Theme} from '../../components/theme.js';
import type {SolutionCount} from '../../jobs/puzzle-jobs.js';
import {centre, flow} from '../../terminal/width.js';
import {narrowestSide, type PuzzleLayout} from '../grid/puzzle-layout.js';
import {rules, solutionCountText} from '../sentences.js';

const keysBeside = {
	f: 'fill line',
	v: 'mark a run',
	r: 'redo',
	p: 'trial',
	e: 'restart',
	b: 'reject it',
	i: 'ID and link',
};
const keysBelow = {h: 'hint', a: 'fill', v: 'run', c: 'check', r: 'redo'};

/** The keys that the footer lacks, and the rules if there is room. */
export function guideLines({isBeside, textRoom}: PuzzleLayout, theme: Theme): string[] {
	const keys = Object.entries(isBeside ? keysBeside : keysBelow).map(
		([key, name]) =>
			`${theme.paint.strong(key)} ${theme.paint.muted(isBeside ? name.padEnd(10) : name)}`,
	);
	if (!isBeside) return [centre(keys.join('  '), textRoom.width)];
	const reminder = prose(rules, 'muted', textRoom.width, theme);
	const lines = flow(keys, narrowestSide, '  ');
	return lines.length + reminder.length < textRoom.height ? [...lines, '', ...reminder] : lines;
}

/** What is wrong with the puzzle itself, or with a grid that only looks finished. */
export function warningText(
	attempt: Attempt,
	count: SolutionCount | undefined,
	theme: Theme,
): string | undefined {
	if (count?.status !== 'none' && attempt.marks.includes('ship') && meetsCounts(attempt)) {
		return theme.paint.bad('Every count is met, but the ships are not right yet.');
	}
	const isFlawed = count?.status === 'none' || count?.status === 'multiple';
	return isFlawed ? solutionCountText(count, theme) : undefined;
}
