// Runs a student's program once, within limits of time and output.
import {ProcessGroup, type Exit} from '../bots/process-group.js';

export const runLimits = {seconds: 10, kilobytes: 256} as const;

/** How long to wait for the pipes to close, which a process that has left the group may prevent. */
const drainMilliseconds = 1000;

/** How a run ended: by itself, or at one of the limits. */
type Ending = ({readonly kind: 'exited'} & Exit) | {readonly kind: 'late' | 'flooded'};

export type Run = {readonly output: string; readonly errors: string; readonly ending: Ending};

export type Input = {
	readonly lines: readonly string[];
	/** How many lines the output so far has asked for. Without it, all are sent at once. */
	readonly countAsked?: (output: string) => number;
};

/** Runs a command in a folder. When it resolves, the command's processes have been killed. */
export async function runProgram(
	command: string,
	folder: string,
	{lines, countAsked}: Input,
	seconds: number = runLimits.seconds,
): Promise<Run> {
	const group = new ProcessGroup(command, folder);
	const {child} = group;
	const texts = {output: '', errors: ''};
	let ending: Ending | undefined;
	let sent = 0;
	const timers: NodeJS.Timeout[] = [];

	/** Sends the lines that are due, and closes the input after the last. */
	function send(): void {
		if (sent >= lines.length) return;
		const due = countAsked?.(texts.output) ?? lines.length;
		child.stdin.write(lines.slice(sent, due).join(''));
		sent = due;
		if (sent >= lines.length) child.stdin.end();
	}

	await new Promise(resolve => {
		/** Ends the run. The first reason counts. */
		function end(reason: Ending): void {
			if (ending) return;
			ending = reason;
			group.kill();
			timers.push(setTimeout(resolve, drainMilliseconds));
		}

		const pipes = [
			['output', child.stdout],
			['errors', child.stderr],
		] as const;
		for (const [name, pipe] of pipes) {
			pipe.setEncoding('utf8').on('data', (text: string) => {
				texts[name] += text;
				send();
				if (texts[name].length <= runLimits.kilobytes * 1024) return;
				end({kind: 'flooded'});
				pipe.destroy();
			});
		}
		// A write to a program that has exited fails, and its output tells the rest.
		child.stdin.on('error', () => undefined);
		child.on('error', ({message}) => end({kind: 'exited', status: null, cause: message}));
		child.on('exit', (status, cause) => end({kind: 'exited', status, cause}));
		child.on('close', resolve);
		timers.push(setTimeout(end, seconds * 1000, {kind: 'late'}));
		send();
	});
	for (const timer of timers) clearTimeout(timer);
	for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
	return {...texts, ending: ending ?? {kind: 'late'}};
}
