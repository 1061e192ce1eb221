// The text of `--help`, made from the catalog.
import {commands, playCommand, type Command} from './catalog.js';
import {commonFlags, flags, valueOf, type FlagName} from './flags.js';

/** Two columns. */
function table(rows: readonly (readonly [string, string])[]): string[] {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
}

/** A command's name and arguments. */
export function usageOf({name, inputs}: Command): string {
	return [name, inputs].filter(Boolean).join(' ');
}

/** One line for each flag. */
function flagLines(names: readonly FlagName[]): string[] {
	return table(names.map(name => [`--${name} ${valueOf(name) ?? ''}`, flags[name].help]));
}

/** The help for one command. That of the plain call lists the other commands too. */
export function helpFor(command: Command): string {
	const own = flagLines([...command.flags, ...commonFlags]);
	if (command !== playCommand) {
		return [`battleship-tui ${usageOf(command)}`, `  ${command.help}`, '', 'Flags', ...own].join(
			'\n',
		);
	}
	return [
		'Battleship and Battleship Solitaire for the terminal.',
		'',
		'battleship-tui',
		...table(commands.map(each => [usageOf(each), each.help])),
		'',
		'Flags for a game',
		...own,
		'',
		'Flags of the other commands (see battleship-tui COMMAND --help)',
		...flagLines(
			[...new Set(commands.flatMap(each => each.flags))].filter(
				name => !command.flags.includes(name),
			),
		),
		'',
		'Examples',
		'  battleship-tui classic --vs hard',
		'  battleship-tui solve my-puzzle.txt --explain',
	].join('\n');
}
