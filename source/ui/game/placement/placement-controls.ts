// What the placement screen and the fleet-ready screen are both given.
import type {Ship} from '../../../engine/config.js';
import type {Fleet} from '../../../engine/fleet.js';
import type {Labels} from '../../../engine/labels.js';
import type {Action} from '../../components/keymap.js';

export type PlacementControls = {
	readonly name: string;
	readonly labels: Labels;
	readonly draft: Fleet;
	/** Makes this the draft, after the player has put one ship down. */
	readonly putDown: (draft: Fleet, ship: Ship) => void;
	/** Makes a ship the one to move, placed or not. With none, goes back to the next that is not placed. */
	readonly choose: (ship: Ship | undefined) => void;
	readonly confirm: () => void;
	readonly nextShip: Action;
	readonly placeAtRandom: Action;
	readonly undo: Action;
	/** Why the last random placement failed. */
	readonly refusal: string | undefined;
	/** For the header: the score, and what a remote player is doing. */
	readonly aside: string | undefined;
	readonly onBack: () => void;
};
