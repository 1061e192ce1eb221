// The firing screen's last line: whose turn it is, and what the next key would do.
import {opponentOf, type Player} from '../../engine/player.js';
import {squareText} from '../../engine/sentences.js';
import type {MatchState} from '../../match/match.js';
import {describeWait} from '../../network/sentences.js';
import type {Theme} from '../components/theme.js';
import {clip, widthOf} from '../terminal/width.js';
import type {Firing} from './use-firing.js';

/** What the shooter waits for, if the move is not theirs. */
function waitOf({view, names, seats}: MatchState, shooter: Player): string | undefined {
	const other = opponentOf(shooter);
	if (view.phase === 'answering') return `Waiting for ${names[other]} to answer...`;
	if (seats[other].kind === 'remote') return describeWait(view, shooter, names[other]);
	return view.turn === shooter ? undefined : `${names[other]} is aiming...`;
}

/** `typed` is the square that is being typed. Where room is short, the name gives way to the rest. */
export function statusLine(
	state: MatchState,
	{shooter, aim, chosen, refusal}: Firing,
	typed: string | undefined,
	width: number,
	{paint, glyphs}: Theme,
): string {
	const {view, names} = state;
	const wait = waitOf(state, shooter);
	if (wait !== undefined) return refusal === undefined ? paint.muted(wait) : paint.bad(refusal);
	const where = typed === undefined ? `aiming at ${squareText(aim)}` : `row and column: ${typed}_`;
	const count =
		view.rules.turns === 'salvo' ? `shot ${chosen.length + 1} of ${view.shotsDue}, ` : '';
	const doing = refusal === undefined ? count + where : paint.bad(refusal);
	const name = clip(names[shooter], Math.max(8, width - widthOf(doing) - 9), glyphs.ellipsis);
	const line = `${paint.accent(`${name}'s turn`)}: ${doing}`;
	return widthOf(line) <= width ? line : doing;
}
