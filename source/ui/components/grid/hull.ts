// The shape of one square of a ship, at any size. A character has four pixels, drawn with quadrant blocks.
import type {Square} from '../../../common/square.js';
import type {Colour} from '../colours.js';
import type {Room} from '../use-room.js';

/** The sides on which a hull goes on into the next square. */
export type Joins = {
	readonly up: boolean;
	readonly down: boolean;
	readonly left: boolean;
	readonly right: boolean;
};

export type Hull = {
	readonly colour: Colour;
	readonly joins: Joins;
	/** Whether both ends are pointed, as in a puzzle. Otherwise the bow is at the top or the right. */
	readonly isSymmetric?: boolean;
	/** Whether another ship lies along its lower side, where the smallest squares leave no gap. */
	readonly hasSeam?: boolean;
};

/** The sides on which the next square passes the test. */
export function joinsOf({row, column}: Square, isJoined: (square: Square) => boolean): Joins {
	return {
		up: isJoined({row: row - 1, column}),
		down: isJoined({row: row + 1, column}),
		left: isJoined({row, column: column - 1}),
		right: isJoined({row, column: column + 1}),
	};
}

/** Whether a pixel is inside the hull: a box, inset where it has no join, with its corners cut off. */
function isInHull(
	{joins, isSymmetric}: Hull,
	{width, height}: Room,
	x: number,
	y: number,
): boolean {
	const {up, down, left, right} = joins;
	const [above, below] = [(height - 1) >> 1, height >> 1];
	const beam = 2 * height - above - below;
	const [isAcross, isDown] = [left || right, up || down];
	// A tall ship of the game has sides of whole characters, which take half as many bytes to move.
	const beside = Math.max(0, width - beam) + (isDown && !isSymmetric && height > 2 ? width % 2 : 0);
	const sternInset = isSymmetric ? 0 : 1;
	// A pixel is twice as high as it is wide.
	const fromTop = up ? Infinity : 2 * (y - (isDown ? 0 : above));
	const fromBottom = down
		? Infinity
		: 2 * (2 * height - 1 - y - (isDown ? below * sternInset : below));
	const fromLeft = left ? Infinity : x - (isAcross ? Math.min(beside, sternInset) : beside);
	const fromRight = right
		? Infinity
		: 2 * width - 1 - x - (isAcross ? 0 : Math.max(beside, Number(width === 2)));
	const [fromSide, fromEdge] = [Math.min(fromLeft, fromRight), Math.min(fromTop, fromBottom)];
	const isBow = isAcross ? fromRight < fromLeft : isDown && fromTop < fromBottom;
	const point = isAcross || isDown ? beam - 1 : Math.max(1, beam - 3);
	const cut = isSymmetric || isBow ? point : Number(height > 2);
	const taper = isBow && isDown && !isSymmetric ? 2 : 1;
	return fromSide >= 0 && fromEdge >= 0 && fromSide + fromEdge / taper >= cut;
}

/** The pixels of one character, as bits: top left 1, top right 2, bottom left 4 and bottom right 8. */
export function hullPixels(hull: Hull, size: Room, x: number, y: number): number {
	let bits = 0;
	for (let pixel = 0; pixel < 4; pixel++) {
		if (isInHull(hull, size, 2 * x + (pixel & 1), 2 * y + (pixel >> 1))) bits |= 1 << pixel;
	}
	return bits;
}

/**
 * A puzzle's hull in a square two lines high, where quadrants are too coarse for a round shape. It has
 * no room for a sign. There are no upper eighth blocks, so the lower ones in the second line are to be drawn inverse.
 */
export function twoLineHull({up, down, left, right}: Joins, width: number): string[] | undefined {
	const inner = width - 4;
	if (left || right) {
		if (up || down) return undefined;
		return [
			(left ? '▆▆' : '▂▄') + '▆'.repeat(inner) + (right ? '▆▆' : '▄▂'),
			(left ? '▂▂' : '▆▄') + '▂'.repeat(inner) + (right ? '▂▂' : '▄▆'),
		];
	}
	if (!up && !down) return [`▗▆${'▆'.repeat(inner)}▆▖`, `▝▂${'▂'.repeat(inner)}▂▘`];
	const body = '█'.repeat(inner);
	return [up ? `▐█${body}█▌` : ` ▟${body}▙ `, down ? `▐█${body}█▌` : ` ▜${body}▛ `];
}
