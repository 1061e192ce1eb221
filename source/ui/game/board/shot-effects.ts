// The frames of a shot's effect: a splash for a miss, a flash for a hit, and a ship that goes down.
import {indexOf, isAmong, sharesSide, type Square} from '../../../common/square.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme} from '../../components/theme.js';
import type {BoardContent, Wrecks} from './board-tiles.js';

export const frameCount = 6;

/** The frames for which a hit is bright and a splash is small. Few frames differ, since each costs 70 bytes or more. */
const firstFrames = 2;

/** For each frame of a sinking: how much of the ship is above the water. */
const heightsAfloat = [1, 1, 0.75, 0.5, 0.25, 0];

/** A hit square as it flashes. */
function flashingTile({paper, hull}: Tile, frame: number, {glyphs}: Theme): Tile {
	const colour = frame < firstFrames ? 'bright' : 'damage';
	const shape: Tile = hull ? {paper, hull: {...hull, colour}} : {paper: colour};
	return {...shape, sign: glyphs.burst, ink: 'letter', isBold: true};
}

/** A square of a ship that is going down. It flashes, then sinks by eighths of a line, and leaves bubbles. */
function sinkingTile(base: Tile, frame: number, theme: Theme): Tile {
	const {sinking, splash} = theme.glyphs;
	const afloat = heightsAfloat[frame];
	if (afloat === 0) return {paper: 'spent', sign: splash, ink: 'bright'};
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

/** Draws one frame of the newest shots' effects over a board's tiles. Ripples cover only open water. */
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
	return square => {
		const base = tileAt(square);
		const wreck = wrecks.get(indexOf(square, config));
		if (wreck && sinking.has(wreck)) return sinkingTile(base, frame, theme);
		if (isAmong(square, hits)) return flashingTile(base, frame, theme);
		if (frame < firstFrames) return isAmong(square, misses) ? {...base, sign: glyphs.splash} : base;
		if (base.hull || base.isBold || base.label || board.stateAt(square) !== 'open') return base;
		const isRipple = misses.some(shot => sharesSide(square, shot));
		return isRipple ? {...base, sign: '~', ink: 'bright'} : base;
	};
}
