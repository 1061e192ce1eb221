// The sentences about a game that the screens and line mode share.
import type {Square} from '../common/square.js';
import {plural} from '../common/text.js';
import type {Shot} from './board.js';
import type {Config, Ship} from './config.js';
import type {PlacementFault} from './fleet.js';
import type {GameFault} from './game.js';
import {columnLabel, rowLabel, squareName, type Labels} from './labels.js';
import {opponentOf, type Pair, type Player} from './player.js';
import {choiceOf, ruleNames, type HouseRules, type Rules} from './rules.js';

/** A square as line mode writes it. */
export function squareText(square: Square): string {
	return squareName(square, 'numbers');
}

/** What the screens call a ship: its name, or else its mark. */
export function shipName({name, mark}: Ship): string {
	return name ?? mark;
}

/** What line mode announces for one shot by `player`: one sentence, or two when it sinks a ship. */
export function announce(
	rules: HouseRules,
	names: Pair<string>,
	player: Player,
	{answer}: Shot,
	ship = answer.mark,
): string[] {
	const shooter = names[player];
	const owner = names[opponentOf(player)];
	if (answer.result === 'miss') return [`${shooter} missed.`];
	const hit =
		rules.announce === 'sunk' || ship === undefined
			? `${shooter} hit one of ${owner}'s ships!`
			: `${shooter} hit ${owner}'s ${ship}!`;
	return answer.result === 'sunk' ? [hit, `${shooter} destroyed ${owner}'s ${ship ?? ''}!`] : [hit];
}

/** What the screens say of one shot: `B7: Ada destroyed Grace's Destroyer!`. */
export function describeShot(
	rules: Rules,
	names: Pair<string>,
	player: Player,
	shot: Shot,
	labels: Labels,
): string {
	const ship = rules.config.ships.find(({mark}) => mark === shot.answer.mark);
	const sentences = announce(rules, names, player, shot, ship && shipName(ship));
	return `${squareName(shot.square, labels)}: ${sentences[sentences.length - 1]}`;
}

/** Why a ship does not fit. Ships go by their marks, unless `nameOf` is given. */
export function describePlacementFault(
	fault: PlacementFault,
	nameOf = (ship: Ship): string => ship.mark,
): string {
	const name = nameOf(fault.ship);
	switch (fault.kind) {
		case 'off-board':
			return `${name} would be off the board.`;
		case 'overlap':
			return `${name} would overlap ${nameOf(fault.other)}.`;
		case 'touching':
			return `${name} would touch ${nameOf(fault.other)}, and ships may not touch.`;
	}
}

/** The first and last labels of the rows and of the columns. */
function describeBounds({rows, columns}: Config, labels: Labels): string {
	return `rows are ${rowLabel(0, labels)} to ${rowLabel(rows - 1, labels)}, columns ${columnLabel(0, labels)} to ${columnLabel(columns - 1, labels)}`;
}

/** Why a move was refused. */
export function describeGameFault(
	fault: GameFault,
	config: Config,
	labels: Labels = 'numbers',
): string {
	switch (fault.kind) {
		case 'off-board':
			return `${squareName(fault.square, labels)} is off the board: ${describeBounds(config, labels)}.`;
		case 'repeated':
			return `${squareName(fault.square, labels)} has already been fired at.`;
		case 'clear':
			return `${squareName(fault.square, labels)} is next to a sunk ship, so it is water.`;
		case 'out-of-turn':
			return 'That move is out of turn.';
		case 'unfinished-fleet':
			return 'The fleet is not complete.';
		case 'wrong-count':
			return `The turn has ${plural(fault.due, 'shot')}.`;
		case 'impossible-answer':
			return `The answer to the shot at ${squareName(fault.shot.square, labels)} cannot be true.`;
		case 'false-answer':
			return `The answer to the shot at ${squareName(fault.shot.square, labels)} does not match the fleet.`;
	}
}

/** A few words for each house rule that differs from the standard game. */
export function describeHouseRules(rules: HouseRules): string[] {
	return ruleNames.flatMap(name => choiceOf(rules, name).title ?? []);
}

/** The config's name and its house rules: `classic, salvo`. */
export function describeRules(rules: Rules): string {
	return [rules.config.name, ...describeHouseRules(rules)].join(', ');
}
