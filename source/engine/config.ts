// A config: the board and the fleet of a game, and the limits on both.
import type {Size} from '../common/square.js';

export type Ship = {
	/** The one character that stands for the ship. */
	readonly mark: string;
	readonly size: number;
	readonly name?: string | undefined;
};

export type Config = Size & {
	/** What to call it on screen: its file's name. */
	readonly name: string;
	/** In the order that they are placed: by the code of their marks. */
	readonly ships: readonly Ship[];
};

export const configLimits = {side: 100, ships: 200, nameLength: 60} as const;

/** Whether the text is one visible character, with any accents. */
export function isMark(text: string): boolean {
	return /^[^\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]\p{M}{0,3}$/u.test(text);
}

/** The ships in the order that they are placed. */
export function inPlacingOrder(ships: readonly Ship[]): Ship[] {
	return ships.toSorted((one, other) => (one.mark < other.mark ? -1 : 1));
}

/** How many squares the ships cover together. */
export function squaresCovered(ships: readonly Ship[]): number {
	return ships.reduce((total, ship) => total + ship.size, 0);
}

/** The mark of the ship at an index in a fleet that was given by lengths alone: A to Z, a to z, then accented letters. */
export function markAt(index: number): string {
	if (index < 26) return String.fromCodePoint(0x41 + index);
	if (index < 52) return String.fromCodePoint(0x61 + index - 26);
	// Latin Extended Additional starts with 150 letters in a row, all one column wide.
	return String.fromCodePoint(0x1e00 + index - 52);
}
