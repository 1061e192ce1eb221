// What the placement screen and the fleet-ready screen are both given.
import type {Square} from '../../../common/square.js';
import type {Ship} from '../../../engine/config.js';
import type {Fleet} from '../../../engine/fleet.js';
import type {Labels} from '../../../engine/labels.js';
import type {Position} from '../../../engine/placement.js';
import type {Action} from '../../components/keymap.js';
import type {TypedSquare} from '../use-typed-square.js';

export type PlacementControls = {
	readonly gameTitle: string;
	readonly name: string;
	readonly labels: Labels;
	readonly draft: Fleet;
	/** Where the ship that is being placed is. */
	readonly position: Position;
	readonly moveTo: (position: Position) => void;
	/** Places that ship with this start, or says why not. */
	readonly placeAt: (start: Square) => void;
	readonly typed: TypedSquare;
	/** For the page's `intercept`. */
	readonly intercept: (key: string, character: string) => boolean;
	/** Typing a square, for the footer and the help. */
	readonly typing: Action;
	/** Makes a ship the one to move, placed or not. With none, goes back to the next that is not placed. */
	readonly choose: (ship: Ship | undefined) => void;
	readonly confirm: () => void;
	readonly nextShip: Action;
	readonly placeAtRandom: Action;
	readonly undo: Action;
	/** Why the last key or click placed nothing. */
	readonly refusal: string | undefined;
	/** For the header: the score, and what a remote player is doing. */
	readonly aside: string | undefined;
	readonly onBack: () => void;
};
