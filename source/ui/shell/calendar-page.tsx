// A month of daily fleets or daily puzzles: what was done on each day, and which day to play.
import {useState, type ReactElement} from 'react';
import {plural} from '../../common/text.js';
import {clockText, dayOf} from '../../common/time.js';
import {againstPar} from '../../match/hunt/hunt.js';
import {describeDaily, isOnTime, streaksOf} from '../../storage/record/days.js';
import type {AnyResult} from '../../storage/record/results.js';
import {arrowKeys} from '../components/keymap.js';
import {Lines, prose, wrap} from '../components/lines.js';
import type {Theme} from '../components/theme.js';
import {useMouse} from '../components/use-mouse.js';
import {useRoom, type Room} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {useProvided} from '../terminal/contexts.js';
import {centre, padEnd} from '../terminal/width.js';
import {hintsText} from '../../solitaire/play/sentences.js';
import {Page} from './page.js';
import {useServices} from './services.js';
import {KeptCursorContext} from './use-list-cursor.js';

type Props = {
	readonly title: string;
	readonly kind: 'hunt' | 'puzzle';
	/** What is said of a day that is not played yet. */
	readonly invitation: string;
	readonly about: string;
	/** Why the last day could not be opened. */
	readonly refusal?: string | undefined;
	readonly onOpen: (day: string) => void;
};

const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const months =
	'January February March April May June July August September October November December'.split(
		' ',
	);
const weeks = 6;
const headingHeight = 2;
const noteHeight = 4;
const steps: Partial<Record<string, number>> = {left: -1, right: 1, up: -7, down: 7};

/** Noon, so many days later. */
function daysAfter(date: Date, days: number): Date {
	return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);
}

/** A day's result in a sentence. */
function describeResult(result: AnyResult): string {
	const late = result.day !== undefined && result.date > result.day ? ' Played later.' : '';
	if (result.kind === 'puzzle') {
		return `Solved in ${describeDaily(result)}${result.hints > 0 ? `, with ${hintsText(result.hints)}` : ''}.${late}`;
	}
	const [{name, sank, shots}] = result.sides;
	const par = sank && result.par !== undefined ? `, ${againstPar(shots, result.par)}` : '';
	return `${name}: ${describeDaily(result)}${par}.${late}`;
}

/** The lines of one day's square. As on a board, what is left to try is bright. */
function dayLines(
	date: Date,
	result: AnyResult | undefined,
	state: 'open' | 'selected' | 'future',
	size: Room,
	theme: Theme,
): string[] {
	const number = String(date.getDate()).padStart(2);
	const tick = result && isOnTime(result) ? theme.glyphs.done : '';
	const mark = result && size.height === 1 ? tick || theme.glyphs.open : '';
	const figure =
		result?.kind === 'puzzle'
			? clockText(result.seconds)
			: result?.sides[0].sank
				? String(result.sides[0].shots)
				: '-';
	const lines = [
		state === 'selected' ? `[${number}]${mark}` : ` ${number} ${mark}`,
		result ? `${tick} ${figure}`.trim() : '',
	].map(line => padEnd(centre(line, size.width), size.width).slice(0, size.width));
	if (state === 'future') return lines.map(line => theme.paint.faint(line));
	const water = Math.round(date.getTime() / 86_400_000) % 2 === 0 ? 'sea' : 'seaTint';
	const paper = result ? 'spent' : water;
	const isSelected = state === 'selected';
	return [
		theme.style({
			paper,
			ink: isSelected ? 'accent' : result ? 'sign' : 'bright',
			isBold: isSelected,
		})(lines[0]),
		theme.style({paper, ink: 'bright', isBold: true})(lines[1]),
	];
}

/** Opens on today, or on the day that Esc comes back to. No day after today can be chosen. */
export function CalendarPage({
	title,
	kind,
	invitation,
	about,
	refusal,
	onOpen,
}: Props): ReactElement {
	const {saves, now} = useServices();
	const theme = useTheme();
	const room = useRoom();
	const today = dayOf(now());
	const kept = useProvided(KeptCursorContext);
	const [selected, setSelected] = useState(() => new Date(`${kept.name ?? today}T12:00`));
	const [{results, streak, longest}] = useState(() => {
		const dailies = saves.record
			.read()
			.results.filter(result => result.kind === kind && result.day !== undefined);
		return {results: dailies, ...streaksOf(dailies, today)};
	});
	const isRoomy = room.width >= 7 * 9 && room.height >= headingHeight + 2 * weeks + noteHeight + 1;
	const size = isRoomy ? {width: 9, height: 2} : {width: 5, height: 1};
	const width = 7 * size.width;
	const firstOfMonth = daysAfter(selected, 1 - selected.getDate());
	const firstShown = daysAfter(firstOfMonth, -((firstOfMonth.getDay() + 6) % 7));

	/** Selects a day, or today if it is still to come. */
	function select(date: Date): void {
		const chosen = dayOf(date) > today ? now() : date;
		kept.keep(dayOf(chosen));
		setSelected(chosen);
	}

	const box = useMouse(({action, x, y}) => {
		const week = Math.floor((y - headingHeight) / size.height);
		const date = daysAfter(firstShown, 7 * week + Math.floor(x / size.width));
		const isOnDay =
			x >= 0 && x < width && date.getMonth() === selected.getMonth() && Math.abs(week) < weeks;
		if (action !== 'press' || !isOnDay) return;
		if (dayOf(date) === dayOf(selected)) onOpen(dayOf(date));
		else select(date);
	});

	/** The lines of a date's square, which is blank outside the month. */
	function squareOf(date: Date): string[] {
		const day = dayOf(date);
		if (date.getMonth() !== selected.getMonth())
			return [' '.repeat(size.width), ' '.repeat(size.width)];
		const state = day === dayOf(selected) ? 'selected' : day > today ? 'future' : 'open';
		return dayLines(
			date,
			results.find(result => result.day === day),
			state,
			size,
			theme,
		);
	}

	const grid = Array.from({length: weeks}, (_, week) => {
		const squares = weekdays.map((_name, weekday) =>
			squareOf(daysAfter(firstShown, 7 * week + weekday)),
		);
		return Array.from({length: size.height}, (_line, y) => squares.map(lines => lines[y]).join(''));
	}).flat();
	const {paint} = theme;
	const month = months[selected.getMonth()];
	const day = dayOf(selected);
	const played = results.filter(result => result.day === day).map(describeResult);
	const note =
		refusal === undefined
			? [
					paint.strong(day === today ? 'Today' : `${selected.getDate()} ${month}`),
					...(played.length > 0
						? played.flatMap(line => wrap(line, width))
						: prose(invitation, 'muted', width, theme)),
				]
			: prose(refusal, 'bad', width, theme);
	return (
		<Page
			title={title}
			aside={longest > 0 ? `Streak ${plural(streak, 'day')}, longest ${longest}` : undefined}
			actions={[
				{keys: ['enter'], name: played.length > 0 ? 'open again' : 'play', run: () => onOpen(day)},
				{keys: arrowKeys, name: 'day', run: key => select(daysAfter(selected, steps[key] ?? 0))},
				{
					keys: ['pgup', 'pgdn'],
					label: 'pgup/pgdn',
					name: 'month',
					run: key =>
						select(
							new Date(
								selected.getFullYear(),
								selected.getMonth() + (key === 'pgup' ? -1 : 1),
								1,
								12,
							),
						),
				},
			]}
			about={[
				invitation,
				about,
				`The streak counts the days in a row that were finished on their own date. They have a ${theme.glyphs.done} beside the result.`,
			]}
		>
			<Lines
				ref={box}
				lines={[
					paint.strong(`${month} ${selected.getFullYear()}`),
					paint.muted(weekdays.map(name => padEnd(centre(name, size.width), size.width)).join('')),
					...grid,
				]}
				width={width}
			/>
			<Lines lines={['', ...note]} width={width} height={noteHeight + 1} />
		</Page>
	);
}
