// Dates and times as the screens write them.

/** A number padded with a zero to two digits. */
function twoDigits(number: number): string {
	return String(number).padStart(2, '0');
}

/** The local date, as `2026-01-31`. */
export function dayOf(time: Date): string {
	return [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(twoDigits).join('-');
}

/** How many days a month has. Months count from 1. */
function daysIn(year: number, month: number): number {
	const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
	if (month === 2) return isLeap ? 29 : 28;
	return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

/** Whether the text is a date of the calendar, written as `2026-01-31`. */
export function isDay(text: string): boolean {
	const [year, month, day] = text.split('-').map(Number);
	return /^[1-9]\d{3}-(0[1-9]|1[0-2])-\d\d$/.test(text) && day >= 1 && day <= daysIn(year, month);
}

/** The date before this one. */
export function dayBefore(date: string): string {
	const [year, month, day] = date.split('-').map(Number);
	if (day > 1) return [year, month, day - 1].map(twoDigits).join('-');
	return month > 1
		? [year, month - 1, daysIn(year, month - 1)].map(twoDigits).join('-')
		: `${year - 1}-12-31`;
}

/** The time of day if it is today, or else the date. */
export function describeTime(time: Date, now: Date): string {
	const clock = [time.getHours(), time.getMinutes()].map(twoDigits).join(':');
	return dayOf(time) === dayOf(now) ? `today ${clock}` : dayOf(time);
}

/** A duration, as `4:07`, or `1:04:07`. */
export function clockText(seconds: number): string {
	const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
		Math.floor,
	);
	const [first, ...others] = hours > 0 ? [hours, minutes, rest] : [minutes, rest];
	return [first, ...others.map(twoDigits)].join(':');
}
