// A line of the grid is one integer, with a bit for each square.

/** How many bits are set. */
export function countBits(bits: number): number {
	const pairs = bits - ((bits >>> 1) & 0x55_55_55_55);
	const nibbles = (pairs & 0x33_33_33_33) + ((pairs >>> 2) & 0x33_33_33_33);
	return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f_0f_0f_0f, 0x01_01_01_01) >>> 24;
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
	return 31 - Math.clz32(bits & -bits);
}

/** `length` bits from `start` on. */
export function span(start: number, length: number): number {
	return ((1 << length) - 1) << start;
}

/** The bits, and those next to them. */
export function widen(bits: number): number {
	return bits | (bits << 1) | (bits >>> 1);
}

/** The starts from which a ship of this length covers the square. */
export function startsOver(square: number, length: number): number {
	return square >= length ? span(square - length + 1, length) : span(0, square + 1);
}
