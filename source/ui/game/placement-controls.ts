// What the placement screen and the fleet-ready screen are both given.
import type {Fleet} from '../../engine/fleet.js';
import type {Action} from '../components/keymap.js';

export type PlacementControls = {
	readonly name: string;
	readonly draft: Fleet;
	readonly arrange: (draft: Fleet) => void;
	readonly confirm: () => void;
	readonly deal: Action;
	readonly takeBack: Action;
	/** Why the last deal failed. */
	readonly refusal: string | undefined;
	/** What a remote player is doing meanwhile. */
	readonly aside: string | undefined;
	readonly onBack: () => void;
};
