// Sums up how many shots a run of games took: mean, median and histogram.

type Statistics = {
	readonly mean: number;
	/** The standard error of the mean. One game has none. */
	readonly error: number | undefined;
	readonly median: number;
	readonly fewest: number;
	readonly most: number;
};

const mostBars = 20;
const longestBar = 40;

/** The figures for a list of games' shots, which is not empty. */
export function statisticsOf(shots: readonly number[]): Statistics {
	const games = shots.length;
	const sorted = Uint32Array.from(shots).sort();
	const mean = sorted.reduce((total, count) => total + count, 0) / games;
	const squares = sorted.reduce((total, count) => total + (count - mean) * (count - mean), 0);
	return {
		mean,
		error: games > 1 ? Math.sqrt(squares / (games - 1) / games) : undefined,
		median: (sorted[Math.floor((games - 1) / 2)] + sorted[Math.floor(games / 2)]) / 2,
		fewest: sorted[0],
		most: sorted[games - 1],
	};
}

/** The narrowest round width (1, 2, 5, 10, 20...) that needs no more than `mostBars` bars. */
function barWidthFor({fewest, most}: Statistics): number {
	for (let power = 1; ; power *= 10) {
		const width = [power, 2 * power, 5 * power].find(
			round => Math.floor(most / round) - Math.floor(fewest / round) < mostBars,
		);
		if (width !== undefined) return width;
	}
}

/** A heading, and a bar for each range of shots. A range with any game gets at least one block. */
function histogram(shots: readonly number[], statistics: Statistics, block: string): string[] {
	const width = barWidthFor(statistics);
	const first = Math.floor(statistics.fewest / width);
	const games = new Array<number>(Math.floor(statistics.most / width) - first + 1).fill(0);
	for (const count of shots) games[Math.floor(count / width) - first]++;
	const tallest = Math.max(...games);
	const rows = games.map((count, bar) => {
		const low = (first + bar) * width;
		const range = width === 1 ? `${low}` : `${low}-${low + width - 1}`;
		return [range, `${count}`, block.repeat(Math.ceil((longestBar * count) / tallest))];
	});
	const table = [['Shots', 'Games', ''], ...rows];
	const [left, middle] = [0, 1].map(column => Math.max(...table.map(row => row[column].length)));
	return table.map(([range, count, bar]) =>
		`${range.padStart(left)}  ${count.padStart(middle)}  ${bar}`.trimEnd(),
	);
}

/** The lines that report on a list of games' shots. */
export function summarise(shots: readonly number[], isAscii: boolean): string[] {
	const statistics = statisticsOf(shots);
	const {mean, error, median, fewest, most} = statistics;
	const spread =
		error === undefined ? '' : ` ${isAscii ? '+/-' : '±'} ${error.toFixed(2)} (standard error)`;
	return [
		`Mean    ${mean.toFixed(2)} shots${spread}`,
		`Median  ${median}`,
		`Range   ${fewest} to ${most}`,
		'',
		...histogram(shots, statistics, isAscii ? '#' : '█'),
	];
}
