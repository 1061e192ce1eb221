// Numbers as strings of bits, and bits as base 32. Puzzle IDs and challenges are made of these, so nothing here may change.

/** Crockford's base 32, which leaves out the letters that look like digits. */
export const alphabet = '0123456789abcdefghjkmnpqrstvwxyz';
export const digitBits = 5;

/** The lowest bits of a number. */
export function plainBits(value: number, width: number): string {
	return width === 0 ? '' : (value % 2 ** width).toString(2).padStart(width, '0');
}

/** A number in Rice code: a `1` for each multiple of 2 ** `width`, a `0`, and the remainder. */
export function riceBits(value: number, width: number): string {
	return `${'1'.repeat(value >> width)}0${plainBits(value, width)}`;
}

/** Reads numbers from a string of bits. Past its end, every bit is zero. */
export class BitReader {
	#position = 0;

	constructor(private readonly bits: string) {}

	/** The opposite of `plainBits`. */
	plain(width: number): number {
		let value = 0;
		for (let bit = 0; bit < width; bit++) {
			value = 2 * value + (this.bits[this.#position++] === '1' ? 1 : 0);
		}
		return value;
	}

	/** The opposite of `riceBits`. */
	rice(width: number): number {
		let multiples = 0;
		while (this.plain(1) === 1) multiples++;
		return (multiples << width) + this.plain(width);
	}
}

/** The bits as characters, the last one filled up with zeros. */
export function toDigits(bits: string): string {
	const groups = bits.match(/.{1,5}/g) ?? [];
	return groups.map(group => alphabet[Number.parseInt(group.padEnd(digitBits, '0'), 2)]).join('');
}

/** The opposite of `toDigits`. */
export function fromDigits(digits: string): string {
	return Array.from(digits, digit => plainBits(alphabet.indexOf(digit), digitBits)).join('');
}

/** Typed characters as the alphabet has them: case is free, `o` is 0, and `i` and `l` are 1. */
export function typedDigits(text: string): string {
	return text.toLowerCase().replaceAll('o', '0').replace(/[il]/g, '1');
}
