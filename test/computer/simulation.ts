// Hunts, in which a shooter fires at a fleet and nobody fires back.
import {ok} from '../../source/common/result.js';
import type {Square} from '../../source/common/square.js';
import type {Board} from '../../source/engine/board.js';
import type {Fleet} from '../../source/engine/fleet.js';
import {hiderOf} from '../../source/match/contestant.js';
import {Driver} from '../../source/match/driver.js';
import {Match, newRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';

/** Chooses a turn's squares from public knowledge alone. */
export type Shooter = (board: Board, count: number) => Square[];

/**
 * Plays until the fleet is sunk, and returns its board. The shooter loses no ship, so every salvo
 * is full.
 */
export function sinkFleet(fleet: Fleet, shooter: Shooter): Board {
	const match = new Match(newRecord(fleet.rules, [person('A'), person('B')], 0, {isHunt: true}));
	const hider = hiderOf(fleet);
	new Driver(match, [{...hider, fire: side => ok(shooter(side.enemyBoard, side.shotsDue))}, hider]);
	return match.state.view.boards[1];
}
