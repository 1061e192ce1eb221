// The text outside a puzzle: finds the title, and decides which skipped text deserves a warning.
import {printable, quote} from '../../common/text.js';
import type {Located, ReadFault} from './entry.js';
import {spaced} from './lines.js';

const longestTitle = 200;

/** Skipped lines that get a warning. Nothing is read or refused because of these patterns. */
const dataPatterns = [
	// Counts, perhaps after a keyword.
	/^(\S+ )?([\d?]{1,2} ){2,}[\d?]{1,2}$|^\d{9,}$/,
	/^fleet\b[ :=]*\d|^(hint|constraint):? \d+ \d/i,
	// A row of ours or Boats', of Toronto's, and of janko.at's.
	/^(?=.*\.)(?=.*[\d?<>^ov])([\d?]+ ?)?([-.~#+^<>@ov] ?){4,}([\d?]|$)/i,
	/^(?=.*000)[0.WSM^TvB<L>R]{4,}$/i,
	/^(?=.*-)(?=.*\w)([-xomnswe] ){3,}[-xomnswe]$/i,
	// What is left of an address or a Boats game ID.
	/battleship\/\d\d?\/\d\d?\/|(\d\d? ){8}/i,
	// Prolog, MiniZinc and JSON.
	/^\w+\(.*\) ?\.$|^:- ?(include|consult)|^\+\+ ?\[|^([-+*/]|div|mod) ?\d+$|\w@\[|\[ ?\d+[ :]+\d|^\{.*(rows|cols)/,
];

/** Whether the line starts with `#`, `%` or `//`, which marks it as a comment in every format. */
export function isComment({text}: Located): boolean {
	return /^(#|%|\/\/)/.test(text);
}

/** The warning for a line that no reader used, unless it is an ordinary title, note or comment. */
export function skippedLineWarning(skipped: Located): ReadFault | undefined {
	const {text, line} = skipped;
	if (text.endsWith('/*')) return {line, cause: 'the comment that starts here has no end'};
	const start = spaced(skipped).slice(0, longestTitle);
	if (isComment(skipped) || !dataPatterns.some(pattern => pattern.test(start))) return undefined;
	return {line, cause: `${quote(text)} looks like puzzle data, but was skipped`};
}

/** The word, and each word that is left when one of its letters is deleted. */
function shortenings(word: string): string[] {
	return [word, ...Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1))];
}

/** The warning for an unknown name that is one typing error away from a known one, or else none. */
export function nearMissWarnings({text, line}: Located, names: readonly string[]): ReadFault[] {
	const typed = shortenings(text.slice(0, 20).toLowerCase());
	const meant = names.find(name => shortenings(name).some(word => typed.includes(word)));
	if (meant === undefined) return [];
	return [{line, cause: `${quote(text)} was skipped, and may be a misspelling of "${meant}"`}];
}

/** The nearest line of words above a puzzle, without the signs of a comment or a spreadsheet. */
export function titleIn(above: readonly Located[]): string | undefined {
	const line = above.findLast(({text}) => /[\p{L}\d]/u.test(text) && !text.startsWith('```'));
	const words = line?.text.slice(0, longestTitle).replace(/^[#%/]+\s|^[\s,;"]+|[\s,;"]+$/g, '');
	return words === undefined ? undefined : printable(words.trim());
}
