// The review as lines for the replay screen: a chart over the game, and each player's totals.
import {
	describeChance,
	describeChoice,
	describeLuck,
	measureNote,
	signed,
} from '../../computer/review-sentences.js';
import type {Review} from '../../computer/review.js';
import {players, type Pair, type Player} from '../../engine/player.js';
import {squareText} from '../../engine/sentences.js';
import {wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {clip, padEnd, widthOf} from '../terminal/width.js';

const longestName = 12;

/** Words a review for one window. */
export class ReviewLines {
	readonly #review: Review;
	readonly #theme: Theme;
	readonly #labels: readonly string[];

	constructor(review: Review, names: Pair<string>, theme: Theme) {
		this.#review = review;
		this.#theme = theme;
		const short = names.map(name => clip(name, longestName, theme.glyphs.ellipsis));
		const width = Math.max(...short.map(widthOf));
		this.#labels = short.map(name => `${theme.paint.strong(padEnd(name, width))} `);
	}

	/** A bar for the chance of each of a player's shots; of several, if they outnumber the columns. */
	chart(player: Player, width: number, current: number): string {
		const {paint, glyphs} = this.#theme;
		const {shots} = this.#review;
		const longest = Math.max(
			...players.map(each => shots.filter(shot => shot.player === each).length),
		);
		const each = Math.ceil(longest / (width - widthOf(this.#labels[player])));
		const own = shots.filter(shot => shot.player === player);
		let bars = '';
		for (let first = 0; first < own.length; first += each) {
			const group = own.slice(first, first + each);
			const chances = group.flatMap(({verdict}) => verdict?.chance ?? []);
			const mean = chances.reduce((total, chance) => total + chance, 0) / chances.length;
			const bar =
				glyphs.bars[
					chances.length === 0 ? 0 : Math.max(1, Math.ceil(mean * (glyphs.bars.length - 1)))
				];
			const tone = group.some(shot => shot.isHit) ? 'bad' : 'muted';
			bars += paint[group.includes(shots[current]) ? 'accent' : tone](bar);
		}
		return this.#labels[player] + padEnd(bars, Math.ceil(longest / each));
	}

	/** A player's chart, with their luck and the cost of their choices beside it. */
	chartWithTotals(player: Player, width: number, current: number): string {
		const {luck, choiceCost} = this.#review.players[player];
		const totals = `  luck ${signed(luck).padEnd(5)} choice ${signed(-choiceCost).padEnd(5)}`;
		return this.chart(player, width - totals.length, current) + totals;
	}

	/** The whole review on one page, with as many of the costliest shots as there is room for. */
	page({width, height}: Room, current: number): string[] {
		const {paint} = this.#theme;
		const {shots, stride} = this.#review;
		const sample = stride > 1 ? ` One turn in ${stride} is judged.` : '';
		const legend = "Bars are each shot's chance; hits stand out.";
		const full = wrap(`${legend} ${measureNote}${sample}`, width);
		const note =
			full.length + 14 <= height
				? full
				: wrap('Measured by the chance of an immediate hit.', width);
		const spare = height - note.length - 8;
		const costly = Math.max(0, spare >> 1);
		const blocks = players.flatMap(player => {
			const own = this.#review.players[player];
			const costliest = own.costliest.slice(0, costly).map(index => {
				const which =
					width < 60
						? `${index + 1}.`
						: `Shot ${index + 1}, at ${squareText(shots[index].square)}.`;
				return `  ${paint.muted(which)} ${describeChance(shots[index])}`;
			});
			return [
				this.chart(player, width, current),
				`  ${describeLuck(own)}`,
				`  ${describeChoice(own)}${costliest.length > 0 && width >= 46 ? ', most at:' : ''}`,
				...costliest,
				'',
			];
		});
		return [...blocks, ...note.map(line => paint.muted(line))];
	}
}
