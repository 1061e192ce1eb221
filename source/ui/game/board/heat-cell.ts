// How a square of the coach's heat map looks.
import {percent} from '../../../computer/review/review-sentences.js';
import type {Cell} from '../../components/grid/cell.js';
import type {Theme, Tone} from '../../components/theme.js';

const heatTones: readonly Tone[] = ['cold', 'cool', 'mild', 'warm', 'hot'];

/** A chance as a colour, or else a shade, relative to the `hottest`. Its label is the chance in per cent. */
export function heatCell(chance: number, hottest: number, {glyphs, hasColour}: Theme): Cell {
	if (chance === 0) return {glyph: glyphs.open, tone: 'cold'};
	if (percent(chance) === 100) return {glyph: '!', tone: 'hot'};
	const level = Math.min(heatTones.length - 1, Math.floor((chance / hottest) * heatTones.length));
	return {
		glyph: hasColour ? ' ' : glyphs.shades[Math.max(1, level)],
		tone: heatTones[level],
		label: String(percent(chance)),
	};
}
