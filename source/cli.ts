// The entry point: reads the flags, picks one command, and loads only that command.
import process from 'node:process';
import {Arguments} from './commands/shared/arguments.js';
import {commands, playCommand, reservedNames, usageOf} from './commands/catalog.js';
import {exitStatus, Failure, warn, type ExitStatus} from './commands/shared/failure.js';
import {commonFlags} from './commands/shared/flags.js';
import {listWords, printable, quote} from './common/text.js';

/** Whether the call is a valid game on a config that is named like a command. A new command takes no name from a user. */
async function isGameOnConfig(args: Arguments): Promise<boolean> {
	if (args.command === undefined || reservedNames.includes(args.command)) return false;
	if (args.inputs.length > 0 || args.flagBesides([...playCommand.flags, ...commonFlags]))
		return false;
	const {loadConfig} = await import('./storage/user-files/config-file.js');
	return loadConfig(args.command).ok;
}

/** Runs the command that the arguments ask for. */
async function dispatch(argv: readonly string[], names: readonly string[]): Promise<ExitStatus> {
	const args = new Arguments(argv, names);
	const wantsHelp = args.has('help') || (argv.length === 1 && argv[0] === 'help');
	const command = commands.find(({name}) => name === args.command) ?? playCommand;
	if (wantsHelp || args.has('version')) {
		const text = wantsHelp ? (await import('./commands/help.js')).helpFor(command) : VERSION;
		process.stdout.write(`${text}\n`);
		return exitStatus.done;
	}
	if (await isGameOnConfig(args)) return dispatch(argv, []);
	const allowed = [...command.flags, ...commonFlags];
	const unknown = args.flagBesides(allowed);
	if (unknown !== undefined) {
		const known = allowed.map(name => `--${name}`);
		throw new Failure(
			`Unknown flag ${quote(unknown)}. The flags here are ${listWords(known, 'and')}.`,
		);
	}
	const extra = args.inputs.at(command.mostInputs);
	if (extra !== undefined) {
		throw new Failure(
			`Unexpected argument ${quote(extra)}. Call it as "battleship-tui ${usageOf(command)}", or see --help.`,
		);
	}
	const {run} = await command.load();
	return run(args);
}

/** Ends the program with a message in place of a stack trace. */
function report(error: unknown): never {
	const cause = printable(error instanceof Error ? error.message : String(error));
	warn(error instanceof Failure ? cause : `Internal error: ${cause}`);
	for (const line of error instanceof Failure ? error.details : []) {
		process.stderr.write(`  ${printable(line)}\n`);
	}
	process.exit(error instanceof Failure ? error.status : exitStatus.unfinished);
}

/** Runs the program. A reader that closes the pipe ends it quietly. */
async function main(): Promise<void> {
	process.on('uncaughtException', report);
	process.stdout.on('error', (error: NodeJS.ErrnoException) => {
		if (error.code === 'EPIPE' || error.code === 'EIO') process.exit();
		report(new Failure(`The output could not be written: ${error.message}`, exitStatus.unfinished));
	});
	const names = commands.flatMap(({name}) => name ?? []);
	process.exitCode = await dispatch(process.argv.slice(2), names).catch(report);
}

await main();
