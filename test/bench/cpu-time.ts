// Times work by the processor, which a busy machine disturbs less than the clock.
import process from 'node:process';

/** The milliseconds of processor time that the work takes. */
export function timeOf(work: () => unknown) {
	const start = process.cpuUsage();
	work();
	const {user, system} = process.cpuUsage(start);
	return (user + system) / 1000;
}
