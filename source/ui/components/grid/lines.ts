// The lines that draw a grid: its frame, its numbers, its squares and its counts.
import type {Square} from '../../../common/square.js';
import {clip, padEnd, padStart, widthOf} from '../../terminal/width.js';
import type {Theme} from '../theme.js';
import {
	drawTile,
	drawCursor,
	glyphColumn,
	glyphLine,
	joinCells,
	type Tile,
	type ScreenCell,
} from './tile.js';
import {labelOfRow, type Fit} from './fit.js';

export type Picture = {
	readonly fit: Fit;
	readonly title: string;
	/** Whether it is the grid that the keys act on. */
	readonly isActive?: boolean;
	readonly tileAt: (square: Square) => Tile;
	readonly cursor?: Square | undefined;
	/** Styled text of up to three columns for a line, when the fit has counts. */
	readonly countOf?: (line: 'row' | 'column', index: number) => string;
};

/** A picture, scrolled so that `first` is its top left square. */
export class GridLines {
	readonly #picture: Picture;
	readonly #first: Square;
	readonly #theme: Theme;
	readonly #frame: string;
	readonly #columns: number[];

	constructor(picture: Picture, first: Square, theme: Theme) {
		this.#picture = picture;
		this.#first = first;
		this.#theme = theme;
		this.#frame = picture.isActive ? theme.glyphs.heavyFrame : theme.glyphs.lightFrame;
		this.#columns = Array.from({length: picture.fit.visible.columns}, (_, x) => first.column + x);
	}

	/** One line, from the top of the frame. */
	lineAt(y: number): string {
		const {height, width, top, hasCounts} = this.#picture.fit;
		if (y === 0) return this.#top();
		if (y === height - 1) return this.#bottom();
		const side = this.#paintFrame(this.#frame[5]);
		if (y < top) return side + padEnd(this.#numbers(top - 1 - y), width - 2) + side;
		if (hasCounts && y === height - 2) return side + padEnd(this.#counts(), width - 2) + side;
		return side + this.#squares(y - top) + side;
	}

	/** Paints part of the frame, in a colour that shows whether the grid is active. */
	#paintFrame(text: string): string {
		return this.#theme.paint[this.#picture.isActive ? 'accent' : 'muted'](text);
	}

	/** The top of the frame, with the title. */
	#top(): string {
		const {fit, title, isActive} = this.#picture;
		const {paint, glyphs} = this.#theme;
		const rule = this.#frame[4];
		const text = title === '' ? '' : ` ${clip(title, fit.width - 5, glyphs.ellipsis)} `;
		const rest = rule.repeat(Math.max(0, fit.width - 3 - widthOf(text)));
		const painted = paint[isActive ? 'accent' : 'plain'](text);
		return (
			this.#paintFrame(this.#frame[0] + rule) + painted + this.#paintFrame(rest + this.#frame[1])
		);
	}

	/** The bottom of the frame, with an arrow for each way in which there is more. */
	#bottom(): string {
		const {width, size, visible} = this.#picture.fit;
		const {row, column} = this.#first;
		const {glyphs} = this.#theme;
		const arrows = [
			column > 0 ? glyphs.left : '',
			row > 0 ? glyphs.up : '',
			row + visible.rows < size.rows ? glyphs.down : '',
			column + visible.columns < size.columns ? glyphs.right : '',
		].join('');
		const more = arrows === '' ? '' : ` more ${arrows} ${this.#frame[4]}`;
		const rule = more.slice(2 - width).padStart(width - 2, this.#frame[4]);
		return this.#paintFrame(this.#frame[3] + rule + this.#frame[2]);
	}

	/** A row's or a column's number, which stands out when the cursor is on its line. */
	#paintNumber(text: string, isCurrent: boolean): string {
		return this.#theme.paint[isCurrent ? 'accent' : 'muted'](text);
	}

	/** The numbers of the columns, or one digit of each (0 for the units) when they take two lines. */
	#numbers(digit: number): string {
		const {fit, cursor} = this.#picture;
		const labels = this.#columns.map(column => {
			const number = String(column + fit.firstNumber);
			const text = fit.top > 2 ? (number.at(-1 - digit) ?? ' ') : number;
			return text.padStart(glyphColumn(fit.tile) + 1).padEnd(fit.tile.width);
		});
		const current = cursor ? this.#columns.indexOf(cursor.column) : -1;
		const parts =
			current < 0
				? [labels]
				: [labels.slice(0, current), [labels[current]], labels.slice(current + 1)];
		return (
			' '.repeat(fit.left - 1) +
			parts.map((part, index) => this.#paintNumber(part.join(''), index === 1)).join('')
		);
	}

	/** The counts of the columns. */
	#counts(): string {
		const {fit, countOf} = this.#picture;
		const counts = this.#columns.map(column => {
			const text = countOf?.('column', column) ?? '';
			return padEnd(' '.repeat(Math.max(0, glyphColumn(fit.tile) - 1)) + text, fit.tile.width);
		});
		return ' '.repeat(fit.left - 1) + counts.join('');
	}

	/** One line of squares, with its row's number and count. */
	#squares(y: number): string {
		const {fit, tileAt, cursor, countOf} = this.#picture;
		const row = this.#first.row + Math.floor(y / fit.tile.height);
		const line = y % fit.tile.height;
		const cells: ScreenCell[] = [{character: ' ', paint: this.#theme.paint.plain}];
		for (const column of this.#columns)
			drawTile(cells, tileAt({row, column}), fit.tile, line, this.#theme);
		const current = cursor?.row === row ? this.#columns.indexOf(cursor.column) : -1;
		if (cursor && current >= 0) {
			const {cursorTone} = tileAt(cursor);
			drawCursor(cells, 1 + current * fit.tile.width, fit.tile, line, this.#theme, cursorTone);
		}

		const isLabelled = line === glyphLine(fit.tile);
		const number = isLabelled ? this.#paintNumber(labelOfRow(row, fit), cursor?.row === row) : '';
		const count = isLabelled ? (countOf?.('row', row) ?? '') : '';
		return `${padStart(number, fit.left - 2)}${joinCells(cells)}${padEnd(count, fit.right)}`;
	}
}
