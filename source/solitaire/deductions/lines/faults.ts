// Why the ships that are left cannot fill a line in some way, as bits and in words.
import {offsetsOf, type Mask} from '../../grid.js';
import {countBits} from '../../solver/bits.js';
import type {RemainingShips} from '../ships/remaining-ships.js';
import {shipName, shipsName} from '../words.js';

/**
 * A set of faults, and 0 for none. Bit n means too many ships of length n, and the bit above the
 * longest ship left means any ship longer than that.
 */
export type Faults = number;

/** The fault that a ship would end on a given middle. */
export const endsOnMiddle: Faults = 1;
/** The fault of more submarines than are left. */
export const tooManySubmarines: Faults = 2;

/** The lengths of which too many are used by these runs of two or more, and by some more ships. */
export function overusedLengths(
	{left, longest}: RemainingShips,
	runs: Mask,
	submarines: number,
	destroyers: number,
): Faults {
	let faults = submarines > 0 && submarines > left[1] ? tooManySubmarines : 0;
	let starts = runs & ~(runs << 1);
	let extra = destroyers;
	for (let length = 2; starts !== 0 || extra > 0; length++) {
		if (length > longest) return faults | (1 << length);
		const longer = starts & (runs >> length);
		const used = countBits(starts ^ longer) + extra;
		if (used > 0 && used > left[length]) faults |= 1 << length;
		starts = longer;
		extra = 0;
	}
	return faults;
}

/** `a ship longer than a cruiser`, or `more than the 2 destroyers left` */
function faultName({left, longest}: RemainingShips, length: number): string {
	if (length === 0) return 'a ship that ends on a middle';
	if (length > longest) {
		return longest === 0 ? 'another ship' : `a ship longer than ${shipsName(1, longest)}`;
	}
	if (left[length] <= 0) return `${shipsName(1, length)} (none is left)`;
	const ships = left[length] === 1 ? `one ${shipName(length)}` : shipsName(left[length], length);
	return `more than the ${ships} left`;
}

/** Names few faults, chosen greedily, such that each choice that has any has one of them. */
export function faultsName(remaining: RemainingShips, choices: readonly Faults[]): string {
	const named: number[] = [];
	let rest = choices.filter(faults => faults !== 0);
	while (rest.length > 0) {
		const bits = offsetsOf(rest.reduce((all, faults) => all | faults));
		const left = bits.map(bit => rest.filter(faults => ((faults >> bit) & 1) === 0));
		const sizes = left.map(({length}) => length);
		const best = sizes.lastIndexOf(Math.min(...sizes));
		named.push(bits[best]);
		rest = left[best];
	}
	const names = named.sort((one, other) => one - other).map(bit => faultName(remaining, bit));
	return [...new Set(names)].join(', or ');
}
