// The player's record, as the lines above the list of saves.
import {bestTimes, levelScores, pairScores, type Score} from '../../storage/saves/player-record.js';
import type {Summary} from '../../storage/saves/save.js';
import type {Theme} from '../components/theme.js';
import {clockText} from '../../common/time.js';
import {puzzleTitle} from '../shell/describe-puzzle.js';
import {clip, flow} from '../terminal/width.js';

const longestName = 12;

/** `3-1`, and then any aided wins: `3-1 (+2 aided)`, or `(+2-1 aided)` if the second side has some. */
function scoreText({wins: [first, second]}: Score, {paint}: Theme): string {
	const aided = second.aided === 0 ? `${first.aided}` : `${first.aided}-${second.aided}`;
	const note = first.aided + second.aided === 0 ? '' : paint.muted(` (+${aided} aided)`);
	return paint.strong(`${first.unaided}-${second.unaided}`) + note;
}

/** The score against each level, between friends, and the best puzzle times: up to two lines of each. */
export function recordLines(summaries: readonly Summary[], width: number, theme: Theme): string[] {
	const {paint, glyphs} = theme;
	const sections = {
		'Won-lost': levelScores(summaries).map(score => `${score.names[1]} ${scoreText(score, theme)}`),
		Friends: pairScores(summaries).map(score => {
			const names = score.names.map(name => clip(name, longestName, glyphs.ellipsis));
			return `${names.join(' v ')} ${scoreText(score, theme)}`;
		}),
		'Best times': bestTimes(summaries).map(
			({size, grade, seconds}) =>
				`${puzzleTitle(size, {grade}, theme)} ${paint.strong(clockText(seconds))}`,
		),
	};
	return Object.entries(sections).flatMap(([heading, items]) =>
		items.length === 0 ? [] : flow([paint.accent(heading), ...items], width, '   ').slice(0, 2),
	);
}
