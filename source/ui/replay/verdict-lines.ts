// The text of the replay's first page: the result, who played better, the shots that mattered, and the hiding.
import {testers, type Lasting} from '../../computer/review/hiding.js';
import {
	costliestHeading,
	describeGiveaways,
	describeLoss,
	samplingNote,
	verdictOf,
} from '../../computer/review/review-sentences.js';
import type {Review} from '../../computer/review/review.js';
import {squareName} from '../../engine/labels.js';
import {players} from '../../engine/player.js';
import {prose, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {clip, padEnd} from '../terminal/width.js';
import {waitingLine, type ReplayData, type Topic} from './replay-data.js';

/** From the fullest text to the shortest. The chart has the figures too. */
const details = [
	{hasGaps: true, hasFigures: true},
	{hasGaps: true, hasFigures: false},
	{hasGaps: false, hasFigures: false},
] as const;

const longestName = 12;
const topicWidth = 24;
const figureWidth = 7;

/** A line of a list, with a pointer if it is chosen. */
function listed(text: string, isChosen: boolean, {paint, glyphs}: Theme): string {
	return isChosen ? paint.accent(`${glyphs.pointer} ${text}`) : `  ${text}`;
}

/** The shots that mattered most, a line each. */
function costliestLines(
	{recording, labels}: ReplayData,
	review: Review,
	chosen: Topic | undefined,
	theme: Theme,
): string[] {
	return recording.costliestIn(review).map(index => {
		const {player, number, square} = review.shots[index];
		const name = clip(recording.names[player], longestName, theme.glyphs.ellipsis);
		const text = `${name}'s shot ${number}, at ${squareName(square, labels)}`;
		return listed(text, index === chosen?.shot, theme);
	});
}

/** A row of the table of fleets. */
function lastingRow(label: string, lasts: Lasting | undefined): string {
	const figures = testers.map(level => (lasts?.[level].toFixed(0) ?? '').padStart(figureWidth));
	return padEnd(label, topicWidth - 2) + figures.join('');
}

/** A table of the shots that each fleet lasts against the levels, and an average one. */
function hidingLines(
	{recording}: ReplayData,
	{hiding}: Review,
	chosen: Topic | undefined,
	theme: Theme,
): string[] {
	const {paint, glyphs} = theme;
	const rows = players.flatMap(player => {
		if (!hiding[player]) return [];
		const label = `${clip(recording.names[player], longestName, glyphs.ellipsis)}'s fleet`;
		return listed(lastingRow(label, hiding[player].lasts?.own), player === chosen?.fleet, theme);
	});
	const average = hiding.find(Boolean)?.lasts?.average;
	if (!average) return rows.length > 0 ? [paint.strong('The hiding:'), ...rows] : [];
	const levels = testers.map(level => level.padStart(figureWidth)).join('');
	return [
		paint.strong('Shots to sink a fleet'.padEnd(topicWidth)) + paint.muted(levels),
		...rows,
		paint.muted(`  ${lastingRow('An average fleet', average)}`),
	];
}

/** The fullest text that fits the room. */
export function verdictLines(
	replay: ReplayData,
	{width, height}: Room,
	chosen: Topic | undefined,
	theme: Theme,
): string[] {
	const {recording, review} = replay;
	const {names, soloPlayer} = recording;
	const result = prose(recording.result, 'strong', width, theme);
	if (!review) return [...result, '', waitingLine(replay, theme)].slice(0, height);
	const costliest = [
		...prose(costliestHeading(review, names, soloPlayer), 'strong', width, theme),
		...costliestLines(replay, review, chosen, theme),
		...samplingNote(review).flatMap(note => prose(note, 'muted', width, theme)),
	];
	const hiding = hidingLines(replay, review, chosen, theme);
	const versions = details.map(({hasGaps, hasFigures}) => {
		const findings = verdictOf(review, names).flatMap(({claim, figures}) => [
			...wrap(claim, width),
			...(hasFigures ? prose(figures, 'muted', width, theme) : []),
		]);
		return [result, findings, costliest, hiding]
			.filter(lines => lines.length > 0)
			.flatMap((lines, index) => (hasGaps && index > 0 ? ['', ...lines] : lines));
	});
	const shortest = versions[versions.length - 1];
	return versions.find(lines => lines.length <= height) ?? shortest.slice(0, height);
}

/** Why the chosen shot mattered, or as much as fits of what gave the chosen fleet away. */
export function explanationLines(
	{review, labels}: ReplayData,
	{width, height}: Room,
	{shot, fleet}: Topic,
	{glyphs}: Theme,
): string[] {
	if (!review) return [];
	if (shot !== undefined)
		return wrap(describeLoss(review.shots[shot], labels, `${glyphs.target} `), width);
	const hiding = review.hiding[fleet];
	const versions = [3, 2, 1].map(most =>
		wrap(hiding ? describeGiveaways(hiding, labels, most) : '', width),
	);
	return versions.find(lines => lines.length <= height) ?? versions[versions.length - 1];
}
