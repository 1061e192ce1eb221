// How each square of one player's board looks.
import {around, indexOf, isInside, isSameSquare, type Square} from '../../../common/square.js';
import type {CoachAdvice} from '../../../computer/coach/coach.js';
import {percent} from '../../../computer/review/review-sentences.js';
import type {Board} from '../../../engine/board.js';
import type {Fleet} from '../../../engine/fleet.js';
import {squaresOf} from '../../../engine/placement.js';
import {sunkShips, type SunkShip} from '../../../engine/sunk-ships.js';
import {joinsOf, type Tile, type Joins} from '../../components/grid/tile.js';
import type {Theme, Tone} from '../../components/theme.js';

/** All that is drawn on one board. It has a fleet only if that may be seen. */
export type BoardContent = {
	readonly board: Board;
	readonly fleet?: Fleet | undefined;
	/** The latest shots, which stand out. */
	readonly newest?: readonly Square[];
	/** Squares that are picked for a salvo, or that wait for an answer. */
	readonly chosen?: readonly Square[];
	/** The coach's heat map, and the squares that it recommends. */
	readonly heat?: Pick<CoachAdvice, 'chances' | 'shots'> | undefined;
	/** Open squares that are marked as better shots, without a heat map. */
	readonly suggested?: readonly Square[];
	readonly cursor?: Square | undefined;
};

/** The sunk ship on each square, by the square's index, with a tone that a touching one does not have. */
export type Wrecks = ReadonlyMap<number, SunkShip & {readonly tone: Tone}>;

/** The sunk ships of a board: from the fleet if it is shown, and else from the answers. */
export function wrecksOf(board: Board, fleet: Fleet | undefined): Wrecks {
	const {config} = board.rules;
	const ships =
		fleet?.placements
			.filter(({ship}) => board.isSunk(ship))
			.map(placement => ({ship: placement.ship, squares: squaresOf(placement)})) ??
		sunkShips(board);
	const wrecks = new Map<number, SunkShip & {tone: Tone}>();
	for (const ship of ships) {
		const isBesideUsual = ship.squares
			.flatMap(square => around(square, config))
			.some(square => wrecks.get(indexOf(square, config))?.tone === 'sunk');
		const wreck = {...ship, tone: isBesideUsual ? 'otherSunk' : 'sunk'} as const;
		for (const square of ship.squares) wrecks.set(indexOf(square, config), wreck);
	}
	return wrecks;
}

/** Draws one board. Each state has a glyph of its own, so that none depends on colour. */
export class BoardTiles {
	readonly #content: BoardContent;
	readonly #theme: Theme;
	readonly #wrecks: Wrecks;
	/** Most of a large board is one of these two. */
	readonly #open: Tile;
	readonly #miss: Tile;
	/** The highest chance short of certainty. Certain squares would make all others look cold. */
	readonly #hottest: number;

	/** A caller that draws one board many times should keep its `wrecks`. */
	constructor(
		content: BoardContent,
		theme: Theme,
		wrecks = wrecksOf(content.board, content.fleet),
	) {
		this.#content = content;
		this.#theme = theme;
		this.#wrecks = wrecks;
		this.#open = {glyph: theme.glyphs.open, tone: 'sea'};
		this.#miss = {glyph: theme.glyphs.miss, tone: 'miss'};
		this.#hottest =
			content.heat?.chances.reduce(
				(most, chance) => (chance < 1 ? Math.max(most, chance) : most),
				0,
			) ?? 1;
	}

	/** The look of a square. */
	tileAt(square: Square): Tile {
		const {board, fleet, newest = []} = this.#content;
		const {glyphs} = this.#theme;
		const state = board.stateAt(square);
		if (state === 'open') return this.#unfired(square);
		if (state === 'clear') return {glyph: glyphs.clear, tone: 'sea'};
		const isNewest = newest.some(shot => isSameSquare(shot, square));
		const brackets = isNewest ? '()' : undefined;
		if (state === 'miss') return isNewest ? {...this.#miss, tone: 'splash', brackets} : this.#miss;

		const hull = this.#hullAt(square);
		const wreck = this.#wrecks.get(indexOf(square, board.rules.config));
		if (wreck) {
			const isFresh = newest.some(shot => wreck.squares.some(part => isSameSquare(part, shot)));
			const tone = isFresh ? 'freshSunk' : wreck.tone;
			const glyph = wreck.squares.length === wreck.ship.size ? this.#endOf(hull) : glyphs.sunk;
			return {glyph, tone, hull, link: glyphs.keel, cursorTone: 'freshSunk'};
		}
		// Where the fleet shows, a ship's mark means an unhit part.
		const glyph = (fleet ? undefined : this.#markAt(square)) ?? glyphs.hit;
		return isNewest
			? {glyph, tone: 'blast', hull, brackets, cursorTone: 'blast'}
			: {glyph, tone: 'hit', hull, cursorTone: 'cursorOnHit'};
	}

	/** The glyph of a part of a sunk ship: an arrowhead at each end, so that two ships never merge. */
	#endOf({up, down, left, right}: Joins): string {
		const {sunk, ends} = this.#theme.glyphs;
		const sides = [right, left, down, up];
		return sides.filter(Boolean).length === 1 ? ends[sides.indexOf(true)] : sunk;
	}

	/** A square that nobody has fired at. */
	#unfired(square: Square): Tile {
		const {board, fleet, chosen, heat, suggested = heat?.shots, cursor} = this.#content;
		if (chosen?.some(other => isSameSquare(other, square))) return {glyph: '+', tone: 'chosen'};
		if (suggested?.some(shot => isSameSquare(shot, square))) {
			return {glyph: this.#theme.glyphs.target, tone: 'fits'};
		}
		if (heat) {
			const chance = heat.chances[indexOf(square, board.rules.config)];
			const cell = heatTile(chance, this.#hottest, this.#theme);
			// The cursor's brackets would hide a digit.
			return cursor && isSameSquare(cursor, square) ? {glyph: cell.glyph, tone: cell.tone} : cell;
		}
		const placement = fleet?.at(square);
		if (!placement) return this.#open;
		const tone = board.rules.config.ships.indexOf(placement.ship) % 2 === 0 ? 'hull' : 'otherHull';
		return {glyph: placement.ship.mark, tone, hull: this.#hullAt(square)};
	}

	/** The mark of the ship that is known to be on a square. */
	#markAt(square: Square): string | undefined {
		const {board, fleet} = this.#content;
		const {config} = board.rules;
		if (!isInside(square, config)) return undefined;
		const known = fleet?.at(square) ?? this.#wrecks.get(indexOf(square, config));
		return known?.ship.mark ?? board.shotAt(square)?.answer.mark;
	}

	/** Squares are drawn as one hull only when they are known to be one ship. */
	#hullAt(square: Square): Joins {
		const mark = this.#markAt(square);
		return joinsOf(square, next => mark !== undefined && this.#markAt(next) === mark);
	}
}

const heatTones: readonly Tone[] = ['cold', 'cool', 'mild', 'warm', 'hot'];

/** A chance as a colour, or else a shade, relative to the `hottest`. Its label is the chance in per cent. */
function heatTile(chance: number, hottest: number, {glyphs, hasColour}: Theme): Tile {
	if (chance === 0) return {glyph: glyphs.open, tone: 'cold'};
	if (percent(chance) === 100) return {glyph: '!', tone: 'hot'};
	const level = Math.min(heatTones.length - 1, Math.floor((chance / hottest) * heatTones.length));
	return {
		glyph: hasColour ? ' ' : glyphs.shades[Math.max(1, level)],
		tone: heatTones[level],
		label: String(percent(chance)),
	};
}
