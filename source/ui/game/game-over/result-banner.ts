// The large picture and word at the top of the game-over screen, drawn from bitmaps.
import {mapValues} from '../../../common/records.js';
import type {Theme} from '../../components/theme.js';
import type {Room} from '../../components/use-room.js';
import {widthOf} from '../../terminal/width.js';

export type Outcome = 'victory' | 'defeat';

type Picture = {readonly word: readonly string[]; readonly ship: readonly string[]};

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
} as const satisfies Record<Outcome, Picture>;

/** ASCII has no half blocks, so its smaller banner is drawn in lines instead. */
const asciiBanners = {
	victory: {
		word: [
			String.raw`\    /  |   /~~  ~~|~~  /~~\   |~~\  \ /`,
			String.raw` \  /   |  |       |   |    |  |__/   Y `,
			String.raw`  \/    |   \__    |    \__/   |  \   | `,
		],
		ship: ['       _|_ []     ', ' ==[]_|####|_[]== ', String.raw` \______________/ `],
	},
	defeat: {
		word: [
			String.raw`|~~\   |~~~  |~~~  |~~~    /\   ~~|~~`,
			String.raw`|   |  |--   |--   |--    /__\    |  `,
			String.raw`|__/   |___  |     |___  /    \   |  `,
		],
		ship: ['  o    _|  __/|   ', ' .   _|##|/  /    ', '~~~~/_______/~~~~ '],
	},
} as const satisfies Record<Outcome, Picture>;

/** The height of the smaller banner. */
export const bannerLines = 3;

const gap = '  ';

/** A bitmap with two pixels to a character, one above the other. */
function inHalfBlocks(bitmap: readonly string[]): string[] {
	return Array.from({length: bitmap.length / 2}, (_, line) =>
		bitmap[2 * line].replace(/./g, (upper, x: number) => {
			const lower = bitmap[2 * line + 1][x];
			return ' ▀▄█'[Number(upper === '#') + 2 * Number(lower === '#')];
		}),
	);
}

/** A bitmap with two characters to a pixel. */
function inFullBlocks(bitmap: readonly string[], {isAscii}: Theme): string[] {
	return bitmap.map(row =>
		row.replace(/./g, pixel => (pixel === '#' && !isAscii ? '█' : pixel).repeat(2)),
	);
}

/** The largest banner that fits: a ship and the word in one of two sizes, the word alone, or nothing. */
export function resultBanner(outcome: Outcome, room: Room, theme: Theme): string[] {
	const {paint, isAscii} = theme;
	const pictures = [
		mapValues(bitmaps[outcome], (bitmap: readonly string[]) => inFullBlocks(bitmap, theme)),
		isAscii ? asciiBanners[outcome] : mapValues(bitmaps[outcome], inHalfBlocks),
	];
	const banners = [
		...pictures.map(({ship, word}) =>
			word.map((line, row) => paint.muted(ship[row]) + gap + paint[outcome](line)),
		),
		pictures[1].word.map(line => paint[outcome](line)),
	];
	return (
		banners.find(lines => lines.length <= room.height && widthOf(lines[0]) <= room.width) ?? []
	);
}
