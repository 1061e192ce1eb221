// How each square of one player's board looks.
import {indexOf, isAmong, isInside, isSameSquare, type Square} from '../../../common/square.js';
import type {CoachAdvice} from '../../../computer/coach/coach.js';
import {percent} from '../../../computer/review/review-sentences.js';
import type {Board} from '../../../engine/board.js';
import type {Ship} from '../../../engine/config.js';
import type {Fleet} from '../../../engine/fleet.js';
import {squaresOf} from '../../../engine/placement.js';
import {sunkShips, type SunkShip} from '../../../engine/sunk-ships.js';
import type {Colour} from '../../components/colours.js';
import {joinsOf, type Hull} from '../../components/grid/hull.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme} from '../../components/theme.js';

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
};

/** The sunk ship on each square, by the square's index. */
export type Wrecks = ReadonlyMap<number, SunkShip>;

/** The sunk ships of a board: from the fleet if it is shown, and else from the answers. */
export function wrecksOf(board: Board, fleet: Fleet | undefined): Wrecks {
	const ships =
		fleet?.placements
			.filter(({ship}) => board.isSunk(ship))
			.map(placement => ({ship: placement.ship, squares: squaresOf(placement)})) ??
		sunkShips(board);
	return new Map(
		ships.flatMap(ship => ship.squares.map(square => [indexOf(square, board.rules.config), ship])),
	);
}

/** The colour of untried water, which is chequered. */
export function seaAt({row, column}: Square): Colour {
	return (row + column) % 2 === 0 ? 'sea' : 'seaTint';
}

/** The signs of an unhit square of a ship: its mark on one square, and a deck on the others if signs are needed. */
export function deckSigns(
	mark: string | undefined,
	{needsSigns, glyphs}: Theme,
): Pick<Tile, 'sign' | 'ink' | 'isBold'> {
	return {
		sign: mark ?? (needsSigns ? glyphs.deck : undefined),
		ink: 'letter',
		isBold: mark !== undefined,
	};
}

/** Which of a ship's squares has its mark: the middle one, or the one behind the middle. */
export function markSquare(squares: readonly Square[]): Square {
	const isDown = squares[0].row !== squares[squares.length - 1].row;
	return squares[(squares.length - Number(!isDown)) >> 1];
}

/** Draws one board. What is left to try is bright, and what is spent is dark. */
export class BoardTiles {
	readonly #content: BoardContent;
	readonly #theme: Theme;
	readonly #wrecks: Wrecks;
	/** The highest chance short of certainty. Certain squares would make all others look unlikely. */
	readonly #highest: number;

	/** A caller that draws one board many times should keep its `wrecks`. */
	constructor(
		content: BoardContent,
		theme: Theme,
		wrecks = wrecksOf(content.board, content.fleet),
	) {
		this.#content = content;
		this.#theme = theme;
		this.#wrecks = wrecks;
		this.#highest =
			content.heat?.chances.reduce(
				(most, chance) => (chance < 1 ? Math.max(most, chance) : most),
				0,
			) ?? 1;
	}

	/** The look of a square. */
	tileAt(square: Square): Tile {
		const {board, fleet, newest} = this.#content;
		const {glyphs, needsSigns, hasColour} = this.#theme;
		const state = board.stateAt(square);
		const paper = 'spent';
		if (state === 'open') return this.#untried(square);
		if (state === 'clear') return {paper, ink: 'sign', sign: needsSigns ? glyphs.clear : undefined};
		const isNewest = isAmong(square, newest);
		if (state === 'miss') {
			return isNewest
				? {paper, ink: 'bright', sign: glyphs.newestMiss}
				: {paper, ink: hasColour ? 'sign' : undefined, sign: glyphs.miss};
		}
		if (this.#wrecks.has(indexOf(square, board.rules.config))) {
			const sign = needsSigns ? glyphs.sunk : glyphs.hit;
			return {paper, hull: this.#hullAt(square, 'wreck'), sign, ink: 'wreckSign', isBold: isNewest};
		}
		return {
			// A hit on a ship that is not seen has no shape, so it fills its square.
			...(fleet ? {paper: seaAt(square), hull: this.#hullAt(square, 'damage')} : {paper: 'damage'}),
			// Where the fleet shows, a ship's mark means an unhit part.
			sign: (fleet ? undefined : board.shotAt(square)?.answer.mark) ?? glyphs.hit,
			brackets: isNewest && !hasColour ? '()' : undefined,
			ink: isNewest ? 'bright' : 'letter',
			isBold: true,
		};
	}

	/** A square that nobody has fired at. */
	#untried(square: Square): Tile {
		const {board, fleet, chosen, heat, suggested = heat?.shots} = this.#content;
		const {glyphs, needsSigns} = this.#theme;
		const paper = seaAt(square);
		if (isAmong(square, chosen)) return {paper, sign: '+', ink: 'accent', isBold: true};
		const chance = heat?.chances[indexOf(square, board.rules.config)];
		if (isAmong(square, suggested)) {
			const label =
				chance === undefined ? undefined : chanceText(chance) + (needsSigns ? glyphs.target : '');
			return {paper: 'accent', ink: 'letter', isBold: true, sign: glyphs.target, label};
		}
		if (chance !== undefined) return this.#chanceTile(square, chance);
		const placement = fleet?.at(square);
		if (!placement) return {paper, ink: 'sign', sign: needsSigns ? glyphs.open : undefined};
		const unhit = squaresOf(placement).filter(part => board.stateAt(part) === 'open');
		const mark = isSameSquare(markSquare(unhit), square) ? placement.ship.mark : undefined;
		return {paper, hull: this.#hullAt(square, 'hull'), ...deckSigns(mark, this.#theme)};
	}

	/** A chance in per cent, on water that is brighter where a ship is more likely. */
	#chanceTile(square: Square, chance: number): Tile {
		const {glyphs, needsSigns, palette} = this.#theme;
		if (chance === 0) return {paper: 'spent', ink: 'sign', sign: glyphs.open};
		const level = Math.min(2, Math.floor(3 * (chance / this.#highest) ** 2));
		// Among 16 colours, the quiet one is too faint on the sea for a number.
		const lowInk = palette === 'basic' ? 'bright' : 'sign';
		return {
			paper: ([seaAt(square), 'likely', 'likeliest'] as const)[level],
			ink: ([lowInk, 'bright', 'likeliestSign'] as const)[level],
			sign: percent(chance) === 100 ? '!' : needsSigns ? glyphs.shades[level] : undefined,
			label: chanceText(chance),
		};
	}

	/** The ship that is seen on a square: one of the fleet, or a wreck. */
	#shipAt(square: Square): Ship | undefined {
		const {board, fleet} = this.#content;
		const {config} = board.rules;
		if (!isInside(square, config)) return undefined;
		return (fleet?.at(square) ?? this.#wrecks.get(indexOf(square, config)))?.ship;
	}

	/** The part of a seen ship that is on a square. */
	#hullAt(square: Square, colour: Colour): Hull {
		const ship = this.#shipAt(square);
		const joins = joinsOf(square, next => this.#shipAt(next) === ship);
		const hasSeam = !joins.down && this.#shipAt({...square, row: square.row + 1}) !== undefined;
		return {colour, joins, hasSeam};
	}
}

/** A chance in per cent, in at most two characters. */
function chanceText(chance: number): string {
	return percent(chance) === 100 ? '!' : String(percent(chance));
}
