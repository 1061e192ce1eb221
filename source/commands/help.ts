// The text of `--help`, made from the catalog.
import {flow} from '../ui/terminal/width.js';
import {commands, playCommand, usageOf, type Command} from './catalog.js';
import {commonFlags, flags, type Flag} from './shared/flags.js';

const pageWidth = 80;
const widestTerm = 27;

type Row = readonly [term: string, description: string];

/** Lays out two columns. A term that is too wide for the first gets a line of its own. */
function table(rows: readonly Row[]): string[] {
	const width = Math.max(...rows.map(([term]) => term.length).filter(size => size <= widestTerm));
	const indent = ' '.repeat(width + 4);
	return rows.flatMap(([term, description]) => {
		const [first, ...rest] = flow(description.split(' '), pageWidth - indent.length, ' ');
		const start =
			term.length > width ? [`  ${term}`, indent + first] : [`  ${term.padEnd(width)}  ${first}`];
		return [...start, ...rest.map(line => indent + line)];
	});
}

/** Describes each flag that the command accepts. */
function flagLines(command: Command): string[] {
	return table(
		[...command.flags, ...commonFlags].map(name => {
			const {value = '', help}: Flag = command.flagHelp?.[name] ?? flags[name];
			return [`--${name} ${value}`.trimEnd(), help];
		}),
	);
}

/** The help for the call with no command, which lists the other commands too. */
function overview(): string[] {
	const others = commands.filter(({name, flags}) => name !== undefined && flags.length > 0);
	return [
		'Battleship and Battleship Solitaire for the terminal.',
		'',
		'battleship-tui',
		...table(commands.map(command => [usageOf(command), command.help])),
		'',
		'Flags for a game',
		...flagLines(playCommand),
		'',
		'Flags of the other commands (see battleship-tui COMMAND --help)',
		...table(others.map(({name = '', flags}) => [name, `--${flags.join(' --')}`])),
	];
}

/** The help for one command. */
export function helpFor(command: Command): string {
	const lines =
		command === playCommand
			? overview()
			: [
					`battleship-tui ${usageOf(command)}`,
					`  ${command.help}`,
					'',
					'Flags',
					...flagLines(command),
				];
	const examples = (command.examples ?? []).map(example => `  battleship-tui ${example}`);
	return [...lines, ...(examples.length > 0 ? ['', 'Examples', ...examples] : [])].join('\n');
}
