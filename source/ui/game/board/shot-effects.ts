// The frames of a shot's effect: a splash for a miss, a flash for a hit, and a ship that goes down.
import {indexOf, isAmong, type Square} from '../../../common/square.js';
import type {Colour} from '../../components/colours.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme} from '../../components/theme.js';
import {type BoardContent, type Wrecks} from './board-tiles.js';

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

/** For each frame of a hit: its colour, and the squared distances of the sparks from it. */
const hitFrames = [
	{colour: 'bright', ring: []},
	{colour: 'accent', ring: [1]},
	{colour: 'bright', ring: [1, 2]},
	{colour: 'damage', ring: [2]},
	{colour: 'accent', ring: []},
	{colour: 'damage', ring: []},
] as const satisfies readonly {colour: Colour; ring: readonly number[]}[];

/** For each frame of a sinking: how much of the ship is above the water. */
const heightsAfloat = [1, 1, 0.75, 0.5, 0.25, 0];

/** A hit square as it flashes. */
function flashingTile({paper, hull}: Tile, frame: number, {glyphs}: Theme): Tile {
	const {colour} = hitFrames[frame];
	const shape = hull ? {paper, hull: {...hull, colour}} : {paper: colour};
	return {...shape, sign: glyphs.burst, ink: 'letter', isBold: true};
}

/** A square of a ship that is going down. It flashes, then sinks by eighths of a line, and leaves bubbles. */
function sinkingTile(base: Tile, frame: number, theme: Theme): Tile {
	const {sinking, splash} = theme.glyphs;
	const afloat = heightsAfloat[frame];
	if (afloat === 0) return {paper: 'spent', sign: splash[1], ink: 'bright'};
	if (afloat === 1) return flashingTile(base, frame, theme);
	return {
		paper: 'spent',
		ink: 'damage',
		art: ({width, height}) =>
			Array.from({length: height}, (_, y) => {
				const share = Math.max(0, Math.min(1, afloat * height - (height - 1 - y)));
				return sinking[Math.round(share * (sinking.length - 1))].repeat(width);
			}),
	};
}

/** Whether a square is at one of these squared distances from the centre. */
function isOnRing(square: Square, centre: Square, ring: readonly number[]): boolean {
	return ring.includes((square.row - centre.row) ** 2 + (square.column - centre.column) ** 2);
}

/** Draws one frame of the newest shots' effects over a board's tiles. Ripples and sparks cover only open water. */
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
		if (isAmong(square, hits)) return flashingTile(base, frame, theme);
		if (isAmong(square, misses)) return {...base, sign: glyphs.splash[splash.glyph]};
		if (base.hull || base.isBold || base.label || board.stateAt(square) !== 'open') return base;
		if (hits.some(shot => isOnRing(square, shot, hit.ring)))
			return {...base, sign: '*', ink: 'accent'};
		const isRipple = misses.some(shot => isOnRing(square, shot, splash.ring));
		return isRipple ? {...base, sign: '~', ink: 'bright'} : base;
	};
}
