// Chooses how each square and count of a puzzle looks.
import {indexOf, type Square} from '../../../common/square.js';
import type {Attempt, MarkState} from '../../../solitaire/play/attempt.js';
import {countText} from '../../../solitaire/formats/own.js';
import type {Highlights} from '../../../solitaire/play/message.js';
import {isTouching, lineStatus, shapeAt, type LineKind} from '../../../solitaire/play/progress.js';
import {squareStates, type SquareState} from '../../../solitaire/puzzle.js';
import {joinsOf, type Joins} from '../../components/grid/hull.js';
import type {Tile} from '../../components/grid/tile.js';
import type {Theme, Tone} from '../../components/theme.js';

type Layer = keyof Highlights;

/** From the bottom up: a square takes the colour of the last layer that has it. */
const layers = ['pencilled', 'basis', 'supposed', 'decided', 'clash', 'wrong', 'run'] as const;

const plainTones = {unknown: 'blank', water: 'water', ship: 'hull'} as const;

/** Blank squares, water and ships keep different colours under every hint. */
export const layerTones = {
	pencilled: {unknown: 'blank', water: 'pencilWater', ship: 'trialHull'},
	basis: {unknown: 'basisBlank', water: 'basisWater', ship: 'basisHull'},
	supposed: {unknown: 'blank', water: 'trialWater', ship: 'trialHull'},
	decided: {unknown: 'decided', water: 'decidedWater', ship: 'decided'},
	clash: {unknown: 'basisBlank', water: 'clashWater', ship: 'clash'},
	wrong: {unknown: 'clash', water: 'clash', ship: 'clash'},
	run: {unknown: 'splash', water: 'splash', ship: 'splash'},
} as const satisfies Record<Layer, Record<MarkState, Tone>>;

const texturedTones: readonly Tone[] = ['basisBlank', 'basisWater', 'decidedWater', 'clashWater'];

/** The character for a state of a square. */
export function glyphOf(state: SquareState, {glyphs}: Theme): string {
	return glyphs.squares[squareStates.indexOf(state)];
}

/** What fills a ruled square. Without colour, a texture shows the squares that a hint is about. */
export function fillOf(tone: Tone, {hasColour, glyphs}: Theme): string {
	return !hasColour && texturedTones.includes(tone) ? glyphs.texture : ' ';
}

/** The signs beside a pencilled mark. With colour it needs none. */
export function pencilBrackets({hasColour}: Theme): string | undefined {
	return hasColour ? undefined : "''";
}

/** The attempt as it is drawn: with the pencilled and the supposed marks. */
export function shownAttempt(
	attempt: Attempt,
	{pencilled = [], supposed = []}: Highlights,
): Attempt {
	return attempt.mark([...pencilled, ...supposed]);
}

/** The outline of a part, if its shape is known. A part with none is drawn as a full square. */
function outlineOf(attempt: Attempt, square: Square): Joins | undefined {
	const shape = shapeAt(attempt, square);
	if (shape === 'ship') return undefined;
	if (shape !== 'middle') {
		return {
			up: shape === 'bottom',
			down: shape === 'top',
			left: shape === 'right',
			right: shape === 'left',
		};
	}
	const ship = joinsOf(square, next => attempt.stateAt(next) === 'ship');
	const water = joinsOf(square, next => attempt.stateAt(next) === 'water');
	const isAcross = ship.left || ship.right || water.up || water.down;
	const isDown = ship.up || ship.down || water.left || water.right;
	if (isAcross === isDown) return undefined;
	return {up: isDown, down: isDown, left: isAcross, right: isAcross};
}

/** Draws an attempt with its highlights. The grid is chequered with 256 colours, and else ruled. */
export class PuzzlePainter {
	readonly #attempt: Attempt;
	readonly #theme: Theme;
	readonly #supposed: ReadonlySet<number>;
	readonly #layers = new Map<number, Layer>();

	constructor(attempt: Attempt, highlights: Highlights, theme: Theme) {
		const {supposed = []} = highlights;
		const {puzzle} = attempt;
		this.#attempt = shownAttempt(attempt, highlights);
		this.#theme = theme;
		this.#supposed = new Set(supposed.map(({square}) => indexOf(square, puzzle)));
		for (const layer of layers) {
			for (const item of highlights[layer] ?? [])
				this.#layers.set(indexOf('square' in item ? item.square : item, puzzle), layer);
		}
	}

	/** One square. */
	tileAt(square: Square): Tile {
		const attempt = this.#attempt;
		const state = attempt.stateAt(square);
		const layer = this.#layers.get(indexOf(square, attempt.puzzle));
		const tone = layer ? layerTones[layer][state] : this.#plainTone(square);
		const isAsked = layer === 'decided' && state === 'unknown';
		const tint = (square.row + square.column) % 2 === 1 ? 'Tint' : '';
		const colour =
			tone === 'clash' ? 'damage' : layer ? 'accent' : attempt.isGiven(square) ? 'bright' : 'hull';
		const joins = outlineOf(attempt, square) ?? joinsOf(square, () => false);
		return {
			paper: state === 'unknown' ? `unknown${tint}` : `sea${tint}`,
			hull: state === 'ship' ? {colour, joins, isSymmetric: true} : undefined,
			sign: isAsked ? '?' : glyphOf(shapeAt(attempt, square), this.#theme),
			ink: state === 'ship' ? 'letter' : layer ? colour : 'sign',
			brackets: this.#bracketsOf(square, layer),
		};
	}

	/** A line's count, with a tick when it is met and `!` when it cannot be. */
	countOf(kind: LineKind, index: number): string {
		const {paint, glyphs} = this.#theme;
		const count = countText(this.#attempt.puzzle[`${kind}Counts`][index]).padStart(2);
		const status = lineStatus(this.#attempt, kind, index);
		if (status === 'open') return paint.strong(count);
		return status === 'met' ? paint.muted(count + glyphs.met) : paint.bad(`${count}!`);
	}

	/** The signs on either side of the glyph, which say without colour what the square is. */
	#bracketsOf(square: Square, layer: Layer | undefined): string | undefined {
		const attempt = this.#attempt;
		if (layer === 'run') return '::';
		if (layer === 'wrong') return '!!';
		if (this.#supposed.has(indexOf(square, attempt.puzzle))) return '{}';
		if (attempt.isGiven(square)) return '()';
		if (isTouching(attempt, square)) return 'xx';
		return layer === 'pencilled' ? pencilBrackets(this.#theme) : undefined;
	}

	/** The tone of a square with no highlight. Marks made since the checkpoint look supposed. */
	#plainTone(square: Square): Tone {
		const attempt = this.#attempt;
		const state = attempt.stateAt(square);
		if (isTouching(attempt, square)) return 'clash';
		if (attempt.isGiven(square)) return state === 'ship' ? 'givenHull' : 'water';
		const atCheckpoint = attempt.trials.at(0)?.before[indexOf(square, attempt.puzzle)] ?? state;
		return atCheckpoint === state ? plainTones[state] : layerTones.supposed[state];
	}
}
