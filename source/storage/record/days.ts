// The daily fleet and the daily puzzle in the record: what was done on which day, and the streak.
import {plural} from '../../common/text.js';
import {clockText, dayBefore} from '../../common/time.js';
import type {AnyResult, StoredResult} from './results.js';

/** Today's first result, and the streak. */
export type DailyStatus = {
	readonly today: AnyResult | StoredResult | undefined;
	readonly streak: number;
};

/** Whether a result adds to a streak. A day that is given up, or played later, does not. */
export function isOnTime(result: AnyResult | StoredResult): boolean {
	const isDone = result.kind === 'puzzle' || result.sides[0].sank;
	return isDone && result.day !== undefined && result.date <= result.day;
}

/** How many of these days come in a row, up to today or yesterday. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
	let streak = Number(days.has(today));
	for (let day = dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
	return streak;
}

/** The streak of these results, and the longest that they have had. */
export function streaksOf(
	results: readonly AnyResult[],
	today: string,
): {streak: number; longest: number} {
	const days = results
		.filter(isOnTime)
		.flatMap(result => result.day ?? [])
		.sort();
	const lengths = new Map<string, number>();
	for (const day of days) lengths.set(day, (lengths.get(dayBefore(day)) ?? 0) + 1);
	return {streak: streakOf(new Set(days), today), longest: Math.max(0, ...lengths.values())};
}

/** A daily result in a few words: `47 shots`, `given up` or `4:07`. */
export function describeDaily(result: AnyResult | StoredResult): string {
	if (result.kind === 'puzzle') return clockText(result.seconds);
	const [{sank, shots}] = result.sides;
	return sank ? plural(shots, 'shot') : 'given up';
}

/** For a menu: `done in 47 shots, streak 3`, or `not done today`. */
export function describeStatus({today, streak}: DailyStatus): string {
	const done =
		today && (isOnTime(today) ? `done in ${describeDaily(today)}` : describeDaily(today));
	return (done ?? 'not done today') + (streak > 0 ? `, streak ${streak}` : '');
}
