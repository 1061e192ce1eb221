// The large picture and word at the top of the game-over screen, drawn from bitmaps.
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';

export type Outcome = 'victory' | 'defeat';

/** Each bitmap is six pixels high. */
const bitmaps = {
	victory: {
		word: [
			'                                           ',
			'##  ## ##  #### ######  ####  #####  ##  ##',
			'##  ## ## ##      ##   ##  ## ##  ## ##  ##',
			'##  ## ## ##      ##   ##  ## #####   #### ',
			' ####  ## ##      ##   ##  ## ## ##    ##  ',
			'  ##   ##  ####   ##    ####  ##  ##   ##  ',
		],
		ship: [
			'           #            ',
			'          ###  ##       ',
			'   ###  ########## ###  ',
			'##  ##  ########## ##   ',
			' #######################',
			'   ###################  ',
		],
	},
	defeat: {
		word: [
			'                                      ',
			'#####  ##### ##### #####  ####  ######',
			'##  ## ##    ##    ##    ##  ##   ##  ',
			'##  ## ####  ####  ####  ######   ##  ',
			'##  ## ##    ##    ##    ##  ##   ##  ',
			'#####  ##### ##    ##### ##  ##   ##  ',
		],
		ship: [
			'        #          ###',
			'   #     ##     ##### ',
			'       # ### #######  ',
			'  #     ###########   ',
			'      ###########     ',
			'   ###########        ',
		],
	},
} as const satisfies Record<Outcome, Record<string, readonly string[]>>;

/** The height of the smaller banner. */
export const bannerLines = 3;

const gap = 2;

/** A bitmap as lines of text. At scale 1 a character holds two pixels, one above the other. */
function draw(bitmap: readonly string[], scale: number, {glyphs}: Theme): string[] {
	const rows = bitmap.flatMap(row =>
		Array.from({length: scale}, () => row.replace(/./g, pixel => pixel.repeat(scale))),
	);
	return Array.from({length: rows.length / 2}, (_, line) =>
		rows[2 * line].replace(/./g, (upper, x: number) => {
			const lower = rows[2 * line + 1][x];
			return glyphs.pixels[Number(upper === '#') + 2 * Number(lower === '#')];
		}),
	);
}

/** The largest banner that fits: a ship and the word, the word alone, or nothing. */
export function resultBanner(outcome: Outcome, room: Room, theme: Theme): string[] {
	const {paint} = theme;
	const {word, ship} = bitmaps[outcome];
	const width = ship[0].length + gap + word[0].length;
	const scale = room.width >= 2 * width && room.height >= word.length ? 2 : 1;
	const letters = draw(word, scale, theme).map(line => paint[outcome](line));
	if (room.height < letters.length || room.width < word[0].length) return [];
	if (room.width < scale * width) return letters;
	return draw(ship, scale, theme).map(
		(line, row) => paint.muted(line) + ' '.repeat(scale * gap) + letters[row],
	);
}
