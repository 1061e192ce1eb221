// The frames of a shot's effect: a splash for a miss, a flash for a hit, and a ship that goes down.
import {indexOf, isSameSquare, type Square} from '../../../common/square.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme, Tone} from '../../components/theme.js';
import type {BoardContent, Wrecks} from './board-tiles.js';

export const frameCount = 6;

/** For each frame of a splash: the glyph at the shot, and the squared distances of the ripple from it. */
const splashFrames = [
	{glyph: 0, ring: []},
	{glyph: 1, ring: [1]},
	{glyph: 1, ring: [1, 2]},
	{glyph: 2, ring: [2, 4]},
	{glyph: 2, ring: [4, 5]},
	{glyph: 2, ring: [5]},
] as const;

/** For each frame of a hit: its tone, and the squared distances of the sparks from it. */
const hitFrames = [
	{tone: 'flash', ring: []},
	{tone: 'cursor', ring: [1]},
	{tone: 'flash', ring: [1, 2]},
	{tone: 'blast', ring: [2]},
	{tone: 'cursor', ring: []},
	{tone: 'blast', ring: []},
] as const satisfies readonly {tone: Tone; ring: readonly number[]}[];

/** For each frame of a sinking: how much of the ship is above the water. */
const heightsAfloat = [1, 1, 0.75, 0.5, 0.25, 0];

/** A square of a ship that is going down. It flashes, then sinks by eighths of a line, and leaves bubbles. */
function sinkingTile(base: Tile, frame: number, {glyphs}: Theme): Tile {
	const afloat = heightsAfloat[frame];
	if (afloat === 0) return {glyph: glyphs.splash[1], tone: 'ripple'};
	if (afloat === 1) return {glyph: glyphs.burst, tone: hitFrames[frame].tone, hull: base.hull};
	return {
		glyph: ' ',
		tone: 'sinking',
		fill(y, height) {
			const share = Math.max(0, Math.min(1, afloat * height - (height - 1 - y)));
			return glyphs.sinking[Math.round(share * (glyphs.sinking.length - 1))];
		},
	};
}

/** Whether a square is at one of these squared distances from the centre. */
function isOnRing(square: Square, centre: Square, ring: readonly number[]): boolean {
	return ring.includes((square.row - centre.row) ** 2 + (square.column - centre.column) ** 2);
}

/** Draws one frame of the newest shots' effects over a board's cells. Ripples and sparks cover only open water. */
export function withEffects(
	tileAt: (square: Square) => Tile,
	{board, newest = []}: BoardContent,
	wrecks: Wrecks,
	frame: number,
	theme: Theme,
): (square: Square) => Tile {
	const {glyphs} = theme;
	const {config} = board.rules;
	const misses = newest.filter(square => board.stateAt(square) === 'miss');
	const hits = newest.filter(square => !misses.includes(square));
	const sinking = new Set(hits.flatMap(square => wrecks.get(indexOf(square, config)) ?? []));
	const [splash, hit] = [splashFrames[frame], hitFrames[frame]];
	return square => {
		const base = tileAt(square);
		const wreck = wrecks.get(indexOf(square, config));
		if (wreck && sinking.has(wreck)) return sinkingTile(base, frame, theme);
		if (hits.some(shot => isSameSquare(shot, square))) {
			return {glyph: glyphs.burst, tone: hit.tone, hull: base.hull, cursorTone: hit.tone};
		}
		if (misses.some(shot => isSameSquare(shot, square))) {
			return {glyph: glyphs.splash[splash.glyph], tone: frame < 2 ? 'flash' : 'splash'};
		}
		if (base.glyph !== glyphs.open || base.hull) return base;
		if (hits.some(shot => isOnRing(square, shot, hit.ring))) return {glyph: '*', tone: 'spark'};
		const isRipple = misses.some(shot => isOnRing(square, shot, splash.ring));
		return isRipple ? {glyph: '~', tone: 'ripple'} : base;
	};
}
