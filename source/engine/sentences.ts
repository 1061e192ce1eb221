// The sentences that both faces say about a game.
import type {Square} from '../common/square.js';
import {plural} from '../common/text.js';
import type {Shot} from './board.js';
import type {Config} from './config.js';
import type {PlacementFault} from './fleet.js';
import type {GameFault} from './game.js';
import {opponentOf, type Pair, type Player} from './player.js';
import {choiceOf, ruleNames, type HouseRules} from './rules.js';

/** A square as players type it. */
export function squareText({row, column}: Square): string {
	return `${row} ${column}`;
}

/** What is announced for one shot by `player`: one sentence, or two when it sinks a ship. */
export function announce(
	rules: HouseRules,
	names: Pair<string>,
	player: Player,
	{answer}: Shot,
): string[] {
	const shooter = names[player];
	const owner = names[opponentOf(player)];
	if (answer.result === 'miss') return [`${shooter} missed.`];
	const hit =
		rules.announce === 'sunk' || answer.mark === undefined
			? `${shooter} hit one of ${owner}'s ships!`
			: `${shooter} hit ${owner}'s ${answer.mark}!`;
	return answer.result === 'sunk'
		? [hit, `${shooter} destroyed ${owner}'s ${answer.mark}!`]
		: [hit];
}

/** Why a ship does not fit. */
export function describePlacementFault(fault: PlacementFault): string {
	const {mark} = fault.ship;
	switch (fault.kind) {
		case 'off-board':
			return `${mark} would be off the board.`;
		case 'overlap':
			return `${mark} would overlap ${fault.other.mark}.`;
		case 'touching':
			return `${mark} would touch ${fault.other.mark}, and ships may not touch.`;
	}
}

/** Why a move was refused. */
export function describeGameFault(fault: GameFault, {rows, columns}: Config): string {
	switch (fault.kind) {
		case 'off-board':
			return `${squareText(fault.square)} is off the board: rows are 0 to ${rows - 1}, columns 0 to ${columns - 1}.`;
		case 'repeated':
			return `${squareText(fault.square)} has already been fired at.`;
		case 'clear':
			return `${squareText(fault.square)} is next to a sunk ship, so it is water.`;
		case 'out-of-turn':
			return 'That move is out of turn.';
		case 'unfinished-fleet':
			return 'The fleet is not complete.';
		case 'wrong-count':
			return `The turn has ${plural(fault.due, 'shot')}.`;
		case 'impossible-answer':
			return `The answer to the shot at ${squareText(fault.shot.square)} cannot be true.`;
		case 'false-answer':
			return `The answer to the shot at ${squareText(fault.shot.square)} does not match the fleet.`;
	}
}

/** A few words for each house rule that differs from the standard game. */
export function describeHouseRules(rules: HouseRules): string[] {
	return ruleNames.flatMap(name => choiceOf(rules, name).title ?? []);
}
