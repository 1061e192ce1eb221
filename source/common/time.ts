// Dates and times as the screens write them.

/** A number padded with a zero to two digits. */
function twoDigits(number: number): string {
	return String(number).padStart(2, '0');
}

/** The local date, as `2026-01-31`. */
export function dayOf(time: Date): string {
	return [time.getFullYear(), time.getMonth() + 1, time.getDate()].map(twoDigits).join('-');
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
