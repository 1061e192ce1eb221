// Draws one topic of the record: its figures, charts and maps, on as many pages as they need.
import {
	meanOf,
	stepsOf,
	type Fact,
	type Series,
	type SquareMap,
	type TopicFigures,
} from '../../storage/record/topics.js';
import {paginate, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {flow, padEnd, padStart, widthOf} from '../terminal/width.js';

const mostFactLines = 2;
const widestBar = 3;
const mapGap = 4;

/** A map's squares, from never to most used. */
const mapSteps = [
	{paper: 'spent', ink: 'sign', sign: '. '},
	{paper: 'sea', ink: 'bright', sign: '- '},
	{paper: 'likely', ink: 'bright', sign: '+ '},
	{paper: 'likeliest', ink: 'likeliestSign', sign: '# '},
] as const;

/** Each label, with its phrases in a column beside it. */
function factLines(facts: readonly Fact[], width: number, {paint}: Theme): string[] {
	const labelWidth = Math.max(...facts.map(([label]) => widthOf(label))) + 2;
	return facts.flatMap(([label, ...phrases]) =>
		flow(phrases, width - labelWidth, '   ')
			.slice(0, mostFactLines)
			.map((line, index) => paint.muted(padEnd(index === 0 ? label : '', labelWidth)) + line),
	);
}

/** A bar chart from 0. Where the games outnumber the columns, a bar is the mean of several. */
function chartLines({title, points}: Series, {width, height}: Room, theme: Theme): string[] {
	const {paint, glyphs} = theme;
	const axisWidth = 5;
	const columns = width - axisWidth;
	const count = Math.min(columns, points.length);
	const values = points.map(({value}) => value);
	const bars = Array.from({length: count}, (_, bar) =>
		meanOf(
			values.slice(
				Math.floor((bar * values.length) / count),
				Math.floor(((bar + 1) * values.length) / count),
			),
		),
	);
	const top = Math.max(1, Math.ceil(Math.max(...bars)));
	const barWidth = Math.min(widestBar, Math.floor(columns / count));
	const eighths = glyphs.bars.length - 1;
	const ink = theme.style({ink: 'sign'});
	const rows = Array.from({length: height}, (_, row) => {
		const drawn = bars.map(value => {
			const level =
				Math.max(1, Math.round((value / top) * height * eighths)) - (height - 1 - row) * eighths;
			return glyphs.bars[Math.max(0, Math.min(eighths, level))]
				.repeat(Math.max(1, barWidth - 1))
				.padEnd(barWidth);
		});
		const axis = row === 0 ? String(top) : row === height - 1 ? '0' : '';
		return paint.faint(`${padStart(axis, axisWidth - 1)} `) + ink(drawn.join(''));
	});
	const since = `average ${meanOf(values).toFixed(1)} since ${points[0].date}`;
	return [`${paint.strong(title)}  ${paint.muted(since)}`, ...rows];
}

/** A map under its title, two columns to a square. */
function mapLines(map: SquareMap, {paint, style, needsSigns}: Theme): string[] {
	const rows = stepsOf(map, mapSteps.length - 1).map(row =>
		row.map(step => style(mapSteps[step])(needsSigns ? mapSteps[step].sign : '  ')).join(''),
	);
	return [paint.strong(map.title), ...rows];
}

/** The maps as one block if they fit side by side, and otherwise as a block each. */
function mapBlocks(maps: readonly SquareMap[], width: number, theme: Theme): string[][] {
	const blocks = maps.map(map => mapLines(map, theme));
	const each = Math.max(0, ...blocks.flat().map(widthOf)) + mapGap;
	const isSideBySide = blocks.length === 2 && 2 * each - mapGap <= width;
	const joined = isSideBySide
		? [blocks[0].map((line, row) => padEnd(line, each) + blocks[1][row])]
		: blocks;
	const signs = mapSteps.map(({sign}) => sign).join('');
	const key = theme.needsSigns ? `From never to most often: ${signs}` : 'Brighter is more often.';
	return joined.map(block => [...block, theme.paint.muted(key)]);
}

/** The pages of a topic. */
export function topicPages(
	{facts, series, maps, habit}: TopicFigures,
	room: Room,
	theme: Theme,
): string[][] {
	const {width, height} = room;
	const blocks = [
		factLines(facts, width, theme),
		...series.map(each => chartLines(each, {width, height: height >= 30 ? 5 : 4}, theme)),
		...mapBlocks(maps, width, theme),
		...(habit === undefined
			? []
			: [[theme.paint.strong('The expert has noticed'), ...wrap(habit, width)]]),
	];
	return paginate(blocks, height);
}
