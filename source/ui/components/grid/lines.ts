// The lines that draw a grid: its title, its labels, its squares and its counts.
import type {Square} from '../../../common/square.js';
import {centre, clip, padEnd, padStart} from '../../terminal/width.js';
import type {Colour} from '../colours.js';
import type {Theme} from '../theme.js';
import {labelOfRow, type Fit} from './fit.js';
import {drawCursor, drawTile, joinCells, signLine, type ScreenCell, type Tile} from './tile.js';

export type Picture = {
	readonly fit: Fit;
	/** Shown if the fit has a line for it. */
	readonly title?: string;
	/** Whether it is the grid that the keys act on. */
	readonly isActive?: boolean;
	readonly tileAt: (square: Square) => Tile;
	readonly cursor?: Square | undefined;
	/** Whether a line's label is in the accent. Unless this is given, the cursor's are. */
	readonly isLit?: ((line: 'row' | 'column', index: number) => boolean) | undefined;
	/** Styled text of up to three columns for a line, when the fit has counts. */
	readonly countOf?: (line: 'row' | 'column', index: number) => string;
};

/** The other colour of each chequer. */
const otherTints: Partial<Record<Colour, Colour>> = {
	sea: 'seaTint',
	seaTint: 'sea',
	dimSea: 'dimSeaTint',
	dimSeaTint: 'dimSea',
	unknown: 'unknownTint',
	unknownTint: 'unknown',
};

/** A picture, scrolled so that `first` is its top left square. */
export class GridLines {
	readonly #picture: Picture;
	readonly #first: Square;
	readonly #theme: Theme;
	readonly #columns: number[];

	constructor(picture: Picture, first: Square, theme: Theme) {
		this.#picture = picture;
		this.#first = first;
		this.#theme = theme;
		this.#columns = Array.from({length: picture.fit.visible.columns}, (_, x) => first.column + x);
	}

	/** One line, from the top. */
	lineAt(y: number): string {
		const {height, left, top, hasTitle, hasCounts} = this.#picture.fit;
		const margin = ' '.repeat(left);
		if (hasTitle && y === 0) return margin + this.#title();
		if (y < top) return margin + this.#numbers(top - 1 - y);
		return hasCounts && y === height - 1 ? margin + this.#counts() : this.#squares(y - top);
	}

	/** The title, and at the right an arrow for each way in which there is more. */
	#title(): string {
		const {fit, title = '', isActive} = this.#picture;
		const {size, visible} = fit;
		const {row, column} = this.#first;
		const {paint, glyphs} = this.#theme;
		const arrows = [
			column > 0 ? glyphs.left : '',
			row > 0 ? glyphs.up : '',
			row + visible.rows < size.rows ? glyphs.down : '',
			column + visible.columns < size.columns ? glyphs.right : '',
		].join('');
		const more = arrows === '' ? '' : ` more ${arrows}`;
		const room = Math.max(1, fit.width - fit.left - more.length);
		const text = paint[isActive ? 'strong' : 'muted'](clip(title, room, glyphs.ellipsis));
		return more === '' ? text : padEnd(text, room) + paint.muted(more);
	}

	/** A row's or a column's label, which stands out when its line is lit. */
	#paintLabel(text: string, line: 'row' | 'column', index: number): string {
		const {cursor, isLit} = this.#picture;
		const lit = isLit ? isLit(line, index) : cursor?.[line] === index;
		return this.#theme.paint[lit ? 'accent' : 'muted'](text);
	}

	/** Styled text for each column in sight, in the middle of its squares. */
	#overColumns(textOf: (column: number) => string): string {
		const {width} = this.#picture.fit.tile;
		return this.#columns.map(column => padEnd(centre(textOf(column), width), width)).join('');
	}

	/** The numbers of the columns, or one digit of each (0 for the units) when they take two lines. */
	#numbers(digit: number): string {
		const {firstNumber, top, hasTitle} = this.#picture.fit;
		return this.#overColumns(column => {
			const number = String(column + firstNumber);
			const text = top - Number(hasTitle) > 1 ? (number.at(-1 - digit) ?? ' ') : number;
			return this.#paintLabel(text, 'column', column);
		});
	}

	/** The counts of the columns. */
	#counts(): string {
		return this.#overColumns(column => this.#picture.countOf?.('column', column) ?? '');
	}

	/** A square's tile. The chequer stays still on the screen, or each step of a scroll would redraw it all. */
	#tileAt(square: Square): Tile {
		const tile = this.#picture.tileAt(square);
		const isShifted = (this.#first.row + this.#first.column) % 2 === 1;
		const paper = isShifted ? otherTints[tile.paper] : undefined;
		return paper ? {...tile, paper} : tile;
	}

	/** One line of squares, with its row's label and count. */
	#squares(y: number): string {
		const {fit, cursor, countOf} = this.#picture;
		const row = this.#first.row + Math.floor(y / fit.tile.height);
		const line = y % fit.tile.height;
		const cells: ScreenCell[] = [{character: ' ', paint: this.#theme.paint.plain}];
		const current = cursor?.row === row ? this.#columns.indexOf(cursor.column) : -1;
		for (const column of this.#columns)
			drawTile(cells, this.#tileAt({row, column}), fit.tile, line, this.#theme);
		if (cursor && current >= 0) {
			drawCursor(
				cells,
				1 + current * fit.tile.width,
				this.#tileAt(cursor),
				fit.tile,
				line,
				this.#theme,
			);
		}

		const isLabelled = line === signLine(fit.tile);
		const label = isLabelled ? this.#paintLabel(labelOfRow(row, fit), 'row', row) : '';
		const count = isLabelled && countOf ? ` ${countOf('row', row)}` : '';
		return padStart(label, fit.left - 1) + joinCells(cells) + count;
	}
}
