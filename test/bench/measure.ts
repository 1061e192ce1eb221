// What the benchmarks share: medians, and a table of figures beside their targets.
import os from 'node:os';
import process from 'node:process';

/** The value that this share of the samples lies below. */
export function quantile(samples: readonly number[], share: number) {
	const sorted = samples.toSorted((one, other) => one - other);
	return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function median(samples: readonly number[]) {
	return quantile(samples, 0.5);
}

export function printMachine() {
	console.log(`Node ${process.version}, ${os.cpus().length} cores of ${os.cpus()[0].model}`);
}

/** Prints one figure. A missed target fails the run. */
export function report(what: string, figure: string, target = '', isMet = true) {
	const verdict = target === '' ? '' : `${isMet ? 'met' : 'MISSED'}: ${target}`;
	console.log(`${what.padEnd(52)} ${figure.padEnd(30)} ${verdict}`.trimEnd());
	if (!isMet) process.exitCode = 1;
}
