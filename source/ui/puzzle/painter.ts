// How the squares, the counts and the fleet of a puzzle look.
import {indexOf, type Square} from '../../common/square.js';
import type {Attempt} from '../../solitaire/attempt.js';
import {countText} from '../../solitaire/formats/own.js';
import {
	fleetTally,
	isTouching,
	lineStatus,
	shapeAt,
	type LineKind,
	type ShipTally,
} from '../../solitaire/progress.js';
import {squareStates, type SquareState} from '../../solitaire/puzzle.js';
import {joinsOf, type Cell} from '../components/grid/cell.js';
import type {Theme, Tone} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {padEnd, widthOf, flow} from '../terminal/width.js';
import type {Paragraph} from './message.js';

/** Squares that stand out: those of a message, and the run that is being chosen. */
export type Highlights = Omit<Paragraph, 'text'> & {readonly run?: readonly Square[]};

type Highlight = keyof Highlights;

const longestDrawn = 7;

/** The character for a state of a square. */
export function glyphOf(state: SquareState, {glyphs}: Theme): string {
	return glyphs.squares[squareStates.indexOf(state)];
}

/** Picks each square's look. Givens are in round brackets, and highlights do not rely on colour. */
export class PuzzlePainter {
	readonly #attempt: Attempt;
	readonly #theme: Theme;
	readonly #supposed: ReadonlySet<number>;
	readonly #highlights = new Map<number, Highlight>();

	constructor(attempt: Attempt, highlights: Highlights, theme: Theme) {
		const {supposed = [], lit, decided, wrong, run} = highlights;
		this.#attempt = attempt.mark(supposed);
		this.#theme = theme;
		this.#supposed = new Set(supposed.map(({square}) => indexOf(square, attempt.puzzle)));
		const layers = {lit, supposed: supposed.map(({square}) => square), decided, wrong, run};
		for (const name of Object.keys(layers) as Highlight[]) {
			for (const square of layers[name] ?? [])
				this.#highlights.set(indexOf(square, attempt.puzzle), name);
		}
	}

	/** One square. */
	cellAt(square: Square): Cell {
		const attempt = this.#attempt;
		const cell = this.#plainCell(square);
		switch (this.#highlights.get(indexOf(square, attempt.puzzle))) {
			case 'run':
				return {...cell, tone: 'splash', brackets: '::'};
			case 'wrong':
				return {...cell, tone: 'clash', brackets: '!!'};
			case 'decided':
				return {
					...cell,
					tone: 'fits',
					glyph: attempt.stateAt(square) === 'unknown' ? '?' : cell.glyph,
					brackets: this.#supposed.has(indexOf(square, attempt.puzzle)) ? '{}' : cell.brackets,
				};
			case 'supposed':
				return {...cell, tone: cell.hull ? 'trialHull' : 'trialWater', brackets: '{}'};
			case 'lit':
				return {...cell, tone: cell.hull ? 'litHull' : 'lit'};
			case undefined:
				return isTouching(attempt, square)
					? {...cell, tone: 'clash', brackets: cell.brackets ?? '!!'}
					: cell;
		}
	}

	/** A line's count, with a tick when it is met and `!` when it cannot be. */
	countOf(kind: LineKind, index: number): string {
		const {paint, glyphs} = this.#theme;
		const count = countText(this.#attempt.puzzle[`${kind}Counts`][index]).padStart(2);
		const status = lineStatus(this.#attempt, kind, index);
		if (status === 'open') return paint.strong(count);
		return status === 'met' ? paint.muted(count + glyphs.met) : paint.bad(`${count}!`);
	}

	/** A square with no highlight. Marks made since the checkpoint have tones of their own. */
	#plainCell(square: Square): Cell {
		const attempt = this.#attempt;
		const state = attempt.stateAt(square);
		const glyph = glyphOf(shapeAt(attempt, square), this.#theme);
		if (state === 'unknown') return {glyph, tone: 'fog'};
		const brackets = attempt.isGiven(square) ? '()' : undefined;
		const kept = attempt.checkpoint?.[indexOf(square, attempt.puzzle)] ?? state;
		const isTrial = !brackets && kept !== state;
		if (state === 'water') return {glyph, tone: isTrial ? 'trialWater' : 'sea', brackets};
		const hull = joinsOf(square, next => attempt.stateAt(next) === 'ship');
		const tone: Tone = isTrial ? 'trialHull' : 'hull';
		return {glyph, tone: brackets ? 'givenHull' : tone, hull, brackets};
	}
}

/** A ship lying across. A long one shows its length. */
function shipPicture(length: number, theme: Theme): string {
	if (length === 1) return glyphOf('single', theme);
	const inside =
		length > longestDrawn ? String(length) : glyphOf('middle', theme).repeat(length - 2);
	return glyphOf('left', theme) + inside + glyphOf('right', theme);
}

/** How many ships are found, with a tick when all are and `!` when too many are. */
function tallyText({found, wanted}: ShipTally, {paint, glyphs}: Theme): string {
	const text = `${found}/${wanted}`;
	if (found < wanted) return `${text} `;
	return found === wanted ? paint.good(text + glyphs.met) : paint.bad(`${text}!`);
}

/** The fleet with every ship drawn, a line for each length; or as briefly as the room demands. */
export function fleetLines(attempt: Attempt, room: Room, theme: Theme): string[] {
	const tallies = fleetTally(attempt);
	const rows = tallies.map(tally => {
		const ships = Array.from({length: Math.max(tally.wanted, tally.found)}, (_, index) =>
			theme.paint[index < tally.found ? 'muted' : 'plain'](shipPicture(tally.length, theme)),
		);
		return `${padEnd(tallyText(tally, theme), 5)} ${ships.join(' ')}`;
	});
	const widest = Math.max(...rows.map(widthOf));
	if (rows.length <= room.height && widest <= room.width)
		return rows.map(row => padEnd(row, widest));
	const items = tallies.map(
		tally => `${shipPicture(tally.length, theme)} ${tallyText(tally, theme)}`,
	);
	return flow(items, room.width, ' ').slice(0, room.height);
}
