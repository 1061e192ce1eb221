// The score of a run of rematches, in words.
import {scoreAfter, type MatchState} from '../../match/match.js';
import type {Theme} from '../components/theme.js';
import {clip} from '../terminal/width.js';

const longestName = 12;

/** `Ada 2-1 Grace`, with this game counted once it is over. A first game has no score. */
export function scoreText({score, names, view}: MatchState, {glyphs}: Theme): string | undefined {
	if (score[0] + score[1] === 0) return undefined;
	const [first, second] = names.map(name => clip(name, longestName, glyphs.ellipsis));
	return `${first} ${scoreAfter(score, view).join('-')} ${second}`;
}

/** The score if there is one, and then the text. */
export function withScore(text: string, state: MatchState, theme: Theme): string {
	const score = scoreText(state, theme);
	return score === undefined ? text : `${score}   ${text}`;
}
