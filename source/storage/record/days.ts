// The daily fleet and the daily puzzle in the record: what was done on which day, and the streak.
import {plural} from '../../common/text.js';
import {clockText, dayBefore} from '../../common/time.js';
import type {AnyResult, StoredResult} from './results.js';

type DailyResult = AnyResult | StoredResult;

/** Today's first result, and for how many days in a row, up to today or yesterday, the day's own was finished. */
export type DailyStatus = {readonly today: DailyResult | undefined; readonly streak: number};

/** Whether a result adds to a streak. A day that is played later does not. */
export function isOnTime(result: DailyResult): boolean {
	const isDone = result.kind === 'puzzle' || result.sides[0].sank;
	return isDone && result.day !== undefined && result.date <= result.day;
}

/** How the days stand. It reads the results, newest first, only as far back as the streak goes. */
export function dailyStatus(newestFirst: Iterable<DailyResult>, today: string): DailyStatus {
	const onTime = new Set<string | undefined>();
	let first: DailyResult | undefined;
	let streak = 0;
	let wanted = dayBefore(today);
	for (const result of newestFirst) {
		// A friend's challenge can bring a day up to two days early.
		if (result.date < dayBefore(dayBefore(wanted))) break;
		if (result.day === today) first = result;
		if (isOnTime(result)) onTime.add(result.day);
		for (; onTime.has(wanted); wanted = dayBefore(wanted)) streak++;
	}
	return {today: first, streak: streak + Number(onTime.has(today))};
}

/** The most days in a row that were finished on time. */
export function longestStreak(results: readonly DailyResult[]): number {
	const lengths = new Map<string, number>();
	let longest = 0;
	for (const day of results
		.filter(isOnTime)
		.flatMap(result => result.day ?? [])
		.sort()) {
		const length = (lengths.get(dayBefore(day)) ?? 0) + 1;
		lengths.set(day, length);
		longest = Math.max(longest, length);
	}
	return longest;
}

/** A daily result in a few words: `47 shots`, `given up` or `4:07`. */
export function describeDaily(result: DailyResult): string {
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
