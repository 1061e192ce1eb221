// The firing screen's last line: whose turn it is, and what the next key would do.
import {squareName, type Labels} from '../../../engine/labels.js';
import {opponentOf, type Player} from '../../../engine/player.js';
import type {MatchState} from '../../../match/match.js';
import {describeWait} from '../../../network/sentences.js';
import type {Theme} from '../../components/theme.js';
import {clip, widthOf} from '../../terminal/width.js';
import type {Firing} from './use-firing.js';

type Input = Firing & {
	/** The square that is being typed. */
	readonly typed: string | undefined;
	readonly labels: Labels;
};

/** What the shooter waits for, if the move is not theirs. */
function waitOf({view, names, seats}: MatchState, shooter: Player): string | undefined {
	const other = opponentOf(shooter);
	if (view.phase === 'answering') return `Waiting for ${names[other]} to answer...`;
	if (seats[other].kind === 'remote') return describeWait(view, shooter, names[other]);
	if (view.phase === 'placing') return `${names[other]} is placing...`;
	return view.turn === shooter ? undefined : `${names[other]} is aiming...`;
}

/** The styled line. A hunt has no turns. Where room is short, the player's name is cut first, and then left out. */
export function statusLine(
	state: MatchState,
	{shooter, aim, chosen, refusal, typed, labels}: Input,
	width: number,
	{paint, glyphs}: Theme,
): string {
	const {view, names} = state;
	const wait = waitOf(state, shooter);
	if (wait !== undefined) {
		if (refusal !== undefined) return paint.bad(refusal);
		return paint.muted(wait) + (typed === undefined ? '' : ` ${typed}`);
	}
	const count =
		view.rules.turns === 'salvo' ? `shot ${chosen.length + 1} of ${view.shotsDue}, ` : '';
	const doing =
		refusal === undefined
			? `${count}${view.isHunt ? 'Aiming' : 'aiming'} at ${paint.strong(typed ?? squareName(aim, labels))}`
			: paint.bad(refusal);
	if (view.isHunt) return doing;
	const name = clip(names[shooter], Math.max(8, width - widthOf(doing) - 9), glyphs.ellipsis);
	const line = `${paint.accent(`${name}'s turn`)}: ${doing}`;
	return widthOf(line) <= width ? line : doing;
}
