// How each square of one player's waters looks.
import {indexOf, isInside, isSameSquare, type Square} from '../../common/square.js';
import type {CoachAdvice} from '../../computer/coach.js';
import {percent} from '../../computer/review-sentences.js';
import type {Board} from '../../engine/board.js';
import type {Fleet} from '../../engine/fleet.js';
import {joinsOf, type Cell, type Joins} from '../components/grid/cell.js';
import type {Theme, Tone} from '../components/theme.js';

/** The coach's heat map, and the squares that it points at. */
type Heat = Pick<CoachAdvice, 'chances' | 'shots'>;

/** All that is drawn on one sea. It holds a fleet only if that may be seen. */
export type BoardContent = {
	readonly board: Board;
	readonly fleet?: Fleet | undefined;
	/** The latest shots, which stand out. */
	readonly newest?: readonly Square[];
	/** Squares that are picked for a salvo, or that wait for an answer. */
	readonly chosen?: readonly Square[];
	readonly heat?: Heat | undefined;
	readonly cursor?: Square | undefined;
};

const heatTones: readonly Tone[] = ['cold', 'cool', 'mild', 'warm', 'hot'];

/** Draws one sea. Each state has a glyph of its own, so that none depends on colour. */
export class BoardCells {
	readonly #content: BoardContent;
	readonly #glyphs: Theme['glyphs'];
	/** Most of a large board is one of these two. */
	readonly #open: Cell;
	readonly #miss: Cell;
	readonly #hottest: number;
	readonly #hasColour: boolean;

	constructor(content: BoardContent, {glyphs, hasColour}: Theme) {
		this.#content = content;
		this.#hasColour = hasColour;
		this.#glyphs = glyphs;
		this.#open = {glyph: glyphs.open, tone: 'sea'};
		this.#miss = {glyph: glyphs.miss, tone: 'miss'};
		// Hits, and squares that are certain, would leave all the others cold.
		this.#hottest =
			content.heat?.chances.reduce(
				(most, chance) => (chance < 1 ? Math.max(most, chance) : most),
				0,
			) ?? 1;
	}

	/** The look of a square. */
	cellAt(square: Square): Cell {
		const {board, newest = []} = this.#content;
		const state = board.stateAt(square);
		if (state === 'open') return this.#unfired(square);
		if (state === 'clear') return {glyph: this.#glyphs.clear, tone: 'sea'};
		const isNewest = newest.some(shot => isSameSquare(shot, square));
		const brackets = isNewest ? '()' : undefined;
		if (state === 'miss') return isNewest ? {...this.#miss, tone: 'splash', brackets} : this.#miss;

		const ship = this.#content.fleet?.at(square)?.ship;
		const isSunk = ship ? board.isSunk(ship) : state === 'sunk';
		// Where the fleet shows, a ship's mark means an unhit part.
		const hitGlyph = (this.#content.fleet ? undefined : this.#markAt(square)) ?? this.#glyphs.hit;
		const older = isSunk ? 'sunk' : 'hit';
		return {
			glyph: isSunk ? this.#glyphs.sunk : hitGlyph,
			tone: isNewest ? 'blast' : older,
			hull: this.#hullAt(square),
			brackets,
		};
	}

	/** A square that nobody has fired at. */
	#unfired(square: Square): Cell {
		const {fleet, chosen, heat} = this.#content;
		if (chosen?.some(other => isSameSquare(other, square))) return {glyph: '+', tone: 'chosen'};
		if (heat) return this.#heated(square, heat);
		const placement = fleet?.at(square);
		if (!fleet || !placement) return this.#open;
		const tone = fleet.placements.indexOf(placement) % 2 === 0 ? 'hull' : 'otherHull';
		return {glyph: placement.ship.mark, tone, hull: this.#hullAt(square)};
	}

	/** A square's chance: in per cent where there is room, and always as a colour or else a shade. */
	#heated(square: Square, {chances, shots}: Heat): Cell {
		const {board, cursor} = this.#content;
		const glyphs = this.#glyphs;
		if (shots.some(shot => isSameSquare(shot, square))) return {glyph: glyphs.target, tone: 'fits'};
		const chance = chances[indexOf(square, board.rules.config)];
		if (chance === 0) return {glyph: glyphs.open, tone: 'cold'};
		if (percent(chance) === 100) return {glyph: '!', tone: 'hot'};
		const level = Math.min(
			heatTones.length - 1,
			Math.floor((chance / this.#hottest) * heatTones.length),
		);
		const shaded = {
			glyph: this.#hasColour ? ' ' : glyphs.shades[Math.max(1, level)],
			tone: heatTones[level],
		};
		// The cursor's brackets would hide a digit.
		return cursor && isSameSquare(cursor, square)
			? shaded
			: {...shaded, label: String(percent(chance))};
	}

	/** The ship that is known to be on a square. */
	#markAt(square: Square): string | undefined {
		const {board, fleet} = this.#content;
		if (!isInside(square, board.rules.config)) return undefined;
		return fleet?.at(square)?.ship.mark ?? board.shotAt(square)?.answer.mark;
	}

	/** Squares are drawn as one hull only when they are known to be one ship. */
	#hullAt(square: Square): Joins {
		const mark = this.#markAt(square);
		return joinsOf(square, next => mark !== undefined && this.#markAt(next) === mark);
	}
}
