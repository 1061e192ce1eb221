// Line mode's dialogue for placing a fleet.
import {Board} from '../engine/board.js';
import type {Ship} from '../engine/config.js';
import {Fleet} from '../engine/fleet.js';
import {parseOrientation, parseSquare} from '../engine/parse-input.js';
import {describePlacementFault} from '../engine/sentences.js';
import type {Match} from '../match/match.js';
import {boardLines} from './boards.js';
import type {Dialogue} from './dialogue.js';
import {boardTitle, locationPrompt, orientationPrompt} from './prompts.js';

/** Asks where the next ship goes. A bad location goes back to the orientation. */
async function placeShip(
	dialogue: Dialogue,
	name: string,
	fleet: Fleet,
	ship: Ship,
): Promise<Fleet> {
	for (;;) {
		const orientation = await dialogue.askFor(orientationPrompt(name, ship), parseOrientation);
		const start = parseSquare(await dialogue.ask(locationPrompt(ship)));
		if (!start.ok) {
			dialogue.remark(start.fault);
			continue;
		}
		const placed = fleet.place({start: start.value, orientation});
		if (placed.ok) return placed.value;
		dialogue.remark(describePlacementFault(placed.fault));
	}
}

/** Has the match's placer place what is left of their fleet, and gives it. */
export async function placeFleet(dialogue: Dialogue, match: Match, name: string): Promise<Fleet> {
	for (;;) {
		const {draft} = match.state;
		const lines = boardLines(Board.empty(draft.rules), draft, dialogue.isOnTerminal);
		dialogue.say(boardTitle(name, 'Placement'), ...lines);
		const ship = draft.nextShip;
		if (!ship) return draft;
		if (draft.firstFit()) {
			match.arrange(await placeShip(dialogue, name, draft, ship));
		} else {
			dialogue.remark(
				`There is no room left for ${ship.mark}, so ${name}'s placement starts again.`,
			);
			match.arrange(Fleet.empty(draft.rules));
		}
	}
}
