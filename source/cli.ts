// The entry point: reads the flags, picks one command, and loads only that command.
import process from 'node:process';
import {Arguments} from './commands/shared/arguments.js';
import {commands, playCommand} from './commands/catalog.js';
import {exitStatus, Failure, type ExitStatus} from './commands/shared/failure.js';
import {commonFlags} from './commands/shared/flags.js';
import {helpFor, usageOf} from './commands/help.js';
import {printable, quote} from './common/text.js';

/** Runs the command that the arguments ask for. */
async function dispatch(argv: readonly string[]): Promise<ExitStatus> {
	const args = new Arguments(
		argv,
		commands.flatMap(({name}) => name ?? []),
	);
	const wantsHelp = args.has('help') || (argv.length === 1 && argv[0] === 'help');
	const command = commands.find(({name}) => name === args.command) ?? playCommand;
	if (wantsHelp || args.has('version')) {
		process.stdout.write(`${wantsHelp ? helpFor(command) : VERSION}\n`);
		return exitStatus.done;
	}
	args.allowOnly([...command.flags, ...commonFlags]);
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
	process.stderr.write(
		`battleship-tui: ${error instanceof Failure ? '' : 'Internal error: '}${cause}\n`,
	);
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
	process.exitCode = await dispatch(process.argv.slice(2)).catch(report);
}

await main();
