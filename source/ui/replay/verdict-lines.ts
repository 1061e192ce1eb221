// The text of the replay's first page: the result, who played better, and the shots that mattered most.
import {
	costliestHeading,
	describeLoss,
	samplingNote,
	verdictOf,
} from '../../computer/review/review-sentences.js';
import type {Review} from '../../computer/review/review.js';
import {squareName} from '../../engine/labels.js';
import {prose} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import type {Room} from '../components/use-room.js';
import {clip, widthOf} from '../terminal/width.js';
import {waitingLine, type ReplayData} from './replay-data.js';

/** What a version of the text includes. */
type Detail = {readonly hasGaps: boolean; readonly hasFigures: boolean};

/** From the fullest text to the shortest. */
const details: readonly Detail[] = [
	{hasGaps: true, hasFigures: true},
	{hasGaps: false, hasFigures: true},
	{hasGaps: false, hasFigures: false},
];

const longestName = 12;

/** The costliest shots with a pointer at the chosen one: a line each, or two where they are too wide. */
function costliestLines(
	{recording, labels}: ReplayData,
	review: Review,
	{width, chosen}: {width: number; chosen: number | undefined},
	{paint, glyphs}: Theme,
): string[] {
	const items = recording.costliestIn(review).map(index => {
		const shot = review.shots[index];
		const name = clip(recording.names[shot.player], longestName, glyphs.ellipsis);
		const which = `${name}'s shot ${shot.number}, at ${squareName(shot.square, labels)}.`;
		return {
			which: index === chosen ? paint.accent(`${glyphs.pointer} ${which}`) : `  ${which}`,
			loss: describeLoss(shot, labels, `${glyphs.target} `),
		};
	});
	const fits = items.every(({which, loss}) => widthOf(`${which} ${loss}`) <= width);
	return items.flatMap(({which, loss}) => (fits ? `${which} ${loss}` : [which, `    ${loss}`]));
}

/** The fullest text that fits the room. `chosen` is the index of the shot that is pointed at. */
export function verdictLines(
	replay: ReplayData,
	{width, height}: Room,
	chosen: number | undefined,
	theme: Theme,
): string[] {
	const {recording, review} = replay;
	const result = prose(recording.result, 'accent', width, theme);
	if (!review) return [...result, '', waitingLine(replay, theme)].slice(0, height);
	const costliest = [
		...prose(
			costliestHeading(review, recording.names, recording.soloPlayer),
			'strong',
			width,
			theme,
		),
		...costliestLines(replay, review, {width, chosen}, theme),
		...samplingNote(review).flatMap(note => prose(note, 'muted', width, theme)),
	];
	const versions = details.map(({hasGaps, hasFigures}) => {
		const findings = verdictOf(review, recording.names).map(({claim, figures}) => [
			...prose(claim, 'strong', width, theme),
			...(hasFigures ? prose(figures, 'plain', width, theme) : []),
		]);
		return [result, ...findings, costliest].flatMap((lines, index) =>
			hasGaps && index > 0 ? ['', ...lines] : lines,
		);
	});
	return (versions.find(lines => lines.length <= height) ?? versions[versions.length - 1]).slice(
		0,
		height,
	);
}
