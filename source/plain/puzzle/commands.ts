// The commands of a puzzle in line mode: what each takes, what it does, and how it is answered.
import {fail, ok, type Result} from '../../common/result.js';
import {isAmong, type Size, type Square} from '../../common/square.js';
import {listWords, quote} from '../../common/text.js';
import {sentence, squaresName} from '../../solitaire/deductions/words.js';
import type {Attempt, MarkState} from '../../solitaire/play/attempt.js';
import type {Message} from '../../solitaire/play/message.js';
import {fillObviousWater} from '../../solitaire/play/obvious-water.js';
import type {OpenPuzzle} from '../../solitaire/play/open-puzzle.js';
import type {LineKind} from '../../solitaire/play/progress.js';
import {between, markRun} from '../../solitaire/play/runs.js';
import {rules} from '../../solitaire/play/sentences.js';
import {countSentence, countSolutions, isFlawed} from '../../solitaire/play/solution-count.js';
import {marksClause, trialSentences} from '../../solitaire/play/trials.js';
import type {Puzzle} from '../../solitaire/puzzle.js';
import {
	changeSentences,
	effectSentences,
	fleetLines,
	gridLines,
	lineText,
	messageLines,
} from './describe.js';

/** The first and the last of some rows or columns, from 0. */
type Range = readonly [first: number, last: number];

type Command = {
	/** The numbers that follow its name. */
	readonly takes?: readonly LineKind[];
	/** Whether each of them may be a range. */
	readonly takesRanges?: true;
	/** Follows its name and an example in the help. */
	readonly help: string;
	/** Does the command, and gives the lines that answer it. */
	readonly run: (open: OpenPuzzle, numbers: readonly Range[]) => string[];
};

const squareNumbers = ['row', 'column'] as const;

/** What the player can do next about a message. */
function offerLines({next, undoTo, opposite}: Message): string[] {
	if (opposite) return ['Type opposite to mark that.'];
	if (undoTo)
		return ['Type back to undo to before the first mistake, or hint to clear what is wrong.'];
	if (!next) return [];
	if (next.isKept) return ['That marks no square. Type hint for the next hint.'];
	return [`Type hint again ${next.move.length > 0 ? 'to mark it' : 'for the reason'}.`];
}

/** Says that the puzzle has several solutions or none, and offers to drop a suspect. */
export function flawLines(puzzle: Puzzle): string[] {
	const count = countSolutions(puzzle);
	if (!isFlawed(count)) return [];
	const offers = count.suspects
		.slice(0, 1)
		.map(({row, column}) => `To carry on without a suspect, type: drop ${row + 1} ${column + 1}`);
	return [countSentence(count), count.note ?? [], offers].flat();
}

/** Acts on the puzzle, and answers with its message or else the squares that changed, and then the effects. */
function answer(open: OpenPuzzle, act: (attempt: Attempt) => void, lead?: string): string[] {
	const before = open.state.save.attempt;
	act(before);
	const {save, message} = open.state;
	const effects = save.attempt === before ? [] : effectSentences(before, save.attempt);
	if (message) return [...messageLines(message), ...effects, ...offerLines(message)];
	const trials = trialSentences(save.attempt).at(-1);
	const isTrialChanged = trials !== trialSentences(before).at(-1);
	return [
		[lead ?? [], changeSentences(before, save.attempt), effects].flat().join(' '),
		...(isTrialChanged ? [trials ?? 'No trial is open.'] : []),
	].filter(line => line !== '');
}

/** The command that puts a mark in a square, or in a run of them. */
function marking(state: MarkState, help: string): Command {
	return {
		takes: squareNumbers,
		takesRanges: true,
		help,
		run(open, [rows, columns]) {
			const [first, last] = [0, 1].map(end => ({row: rows[end], column: columns[end]}));
			const squares = between(first, last);
			const name = `${squaresName(squares)} ${squares.length === 1 ? 'is' : 'are'}`;
			return answer(open, attempt => {
				const isGiven = squares.some(square => attempt.stateAt(square) !== state);
				const refusal = isGiven
					? squares.length === 1
						? `${name} given, and cannot be changed`
						: 'nothing changed, since given squares cannot be marked'
					: `${name} already ${state}`;
				open.play(markRun(attempt, squares, state), sentence(refusal));
			});
		},
	};
}

/** The command that reads a row or a column. */
function reading(kind: LineKind): Command {
	return {
		takes: [kind],
		help: `reads a ${kind}`,
		run: (open, [[index]]) => [lineText(open.state.save.attempt, kind, index)],
	};
}

/** Gives the next stage of a hint. A new hint starts with its name, and the obvious marks that it relies on. */
function hint(open: OpenPuzzle): string[] {
	const before = open.state.message;
	const lines = answer(open, () => open.hint());
	const {message, save} = open.state;
	if (before?.next) return before.next.isKept ? [`${message?.heading}.`, ...lines] : lines;
	if (message?.undoTo) return lines;
	if (message?.heading === undefined) return orFlaw(save.attempt.puzzle, lines);
	const {obvious = []} = message.paragraphs[0];
	const relied = obvious.length === 0 ? [] : `First, the obvious marks: ${marksClause(obvious)}.`;
	return [`${message.heading}.`, relied, lines].flat();
}

/** These lines, unless the puzzle has suspects, which matter more. */
function orFlaw(puzzle: Puzzle, lines: string[]): string[] {
	return countSolutions(puzzle).suspects.length > 0 ? flawLines(puzzle) : lines;
}

/** Drops a given, if it is a suspect. */
function drop(open: OpenPuzzle, square: Square): string[] {
	const {puzzle} = open.state.save.attempt;
	const {status, suspects} = countSolutions(puzzle);
	if (status !== 'none') return ['A given can be dropped only when the puzzle has no solution.'];
	if (!isAmong(square, suspects)) {
		return [sentence(`${squaresName([square])} is not a suspect`), ...flawLines(puzzle)];
	}
	return [
		...answer(open, () => open.dropGiven(square)),
		...flawLines(open.state.save.attempt.puzzle),
	];
}

/** In the order of the help. `quit` ends the conversation, so it is not here. */
const commands: Readonly<Record<string, Command>> = {
	ship: marking('ship', 'marks row 3, column 4 as ship'),
	water: marking('water', 'marks it as water. For a run, type: water 3 4 to 8'),
	clear: marking('unknown', 'takes the mark off'),
	row: reading('row'),
	column: reading('column'),
	show: {help: 'reads the whole grid', run: open => gridLines(open.state.save.attempt)},
	fleet: {help: 'says which ships are found', run: open => fleetLines(open.state.save.attempt)},
	fill: {
		help: 'fills all the obvious water',
		run: open =>
			answer(open, attempt =>
				open.play(fillObviousWater(attempt), 'There is no obvious water to fill.'),
			),
	},
	hint: {help: 'says where to look, then why, then makes the move', run: hint},
	check: {
		help: 'looks for mistakes',
		run: open =>
			orFlaw(
				open.state.save.attempt.puzzle,
				answer(open, () => open.check()),
			),
	},
	back: {
		help: 'undoes to before the first mistake, after a check',
		run: open =>
			open.state.message?.undoTo
				? answer(open, () => open.undoMistakes())
				: ['Type check first, to find a mistake. To take back one move, type undo.'],
	},
	undo: {
		help: 'takes back a move',
		run: open => answer(open, attempt => open.play(attempt.undo(), 'Nothing to undo.'), 'Undone.'),
	},
	redo: {
		help: 'makes it again',
		run: open => answer(open, attempt => open.play(attempt.redo(), 'Nothing to redo.'), 'Redone.'),
	},
	restart: {
		help: 'erases every mark',
		run: open =>
			answer(open, attempt => open.play(attempt.play('restart'), 'There is no mark to erase.')),
	},
	try: {
		help: 'starts a trial, to test an idea',
		run: open => answer(open, () => open.startTrial()),
	},
	keep: {help: "keeps the trial's marks", run: open => answer(open, () => open.keepTrial())},
	reject: {help: 'takes them off', run: open => answer(open, () => open.rejectTrial())},
	opposite: {
		help: 'marks the opposite of what a rejected trial supposed',
		run: open =>
			open.state.message?.opposite
				? answer(open, () => open.markOpposite())
				: ['Type opposite right after you reject a trial that supposed one square.'],
	},
	drop: {
		takes: squareNumbers,
		help: 'drops a suspect given, if the puzzle has no solution',
		run: (open, [[row], [column]]) => drop(open, {row, column}),
	},
	help: {help: 'reads this list', run: () => helpLines()},
};

/** `ship 3 4` */
function example(name: string, {takes = []}: Command): string {
	return [name, ...takes.map(kind => (kind === 'row' ? 3 : 4))].join(' ');
}

/** The rules, and a line for each command. */
function helpLines(): string[] {
	return [
		rules,
		'A top end continues downward, and a left end to the right. A middle has ship on two opposite sides.',
		'Rows and columns count from 1. The commands are:',
		...Object.entries(commands).map(([name, each]) => `${example(name, each)}: ${each.help}.`),
		'quit: stops. Every move is saved.',
	];
}

/** Reads the numbers after a command's name. Each may follow its word, as in `ship row 3, column 4`. */
function readNumbers(name: string, text: string, size: Size): Result<Range[], string> {
	const command = commands[name];
	const {takes = [], takesRanges} = command;
	const range = takesRanges ? '(?:(?: to | ?- ?)(\\d+))?' : '()';
	const pattern = takes.map(kind => `(?:${kind}s? )?(\\d+)${range}`).join(' ');
	const found = new RegExp(`^${pattern}$`).exec(text);
	if (!found) {
		if (takes.length === 0) return fail(`Type ${name} by itself.`);
		const wanted = listWords(
			takes.map(kind => `a ${kind} number`),
			'and',
		);
		return fail(`Type ${name}, then ${wanted}, as in: ${example(name, command)}`);
	}
	const ranges = takes.map((_, index): Range => {
		const [first, last] = found.slice(2 * index + 1);
		return [Number(first) - 1, Number(last || first) - 1];
	});
	const outside = takes.find((kind, index) =>
		ranges[index].some(number => number < 0 || number >= size[`${kind}s`]),
	);
	if (outside === undefined) return ok(ranges);
	return fail(`There is no such ${outside}. They are numbered from 1 to ${size[`${outside}s`]}.`);
}

/** Does the command on a typed line, and gives the lines that answer it. */
export function runCommand(open: OpenPuzzle, line: string): string[] {
	const words =
		line
			.normalize('NFKC')
			.toLowerCase()
			.match(/[^\s,]+/g) ?? [];
	const [name = '', ...rest] = words;
	if (!Object.hasOwn(commands, name)) {
		const similar = Object.entries(commands)
			.filter(([known]) => name !== '' && known.startsWith(name.slice(0, 2)))
			.map(([known, command]) => example(known, command));
		const advice =
			similar.length > 0
				? `Did you mean something like ${listWords(similar, 'or')}?`
				: 'To mark a square, type ship 3 4 or water 3 4.';
		return [
			`${quote(line.trim())} is not a command. ${advice} Type help for the list, or quit to stop.`,
		];
	}
	const numbers = readNumbers(name, rest.join(' '), open.state.save.attempt.puzzle);
	return numbers.ok ? commands[name].run(open, numbers.value) : [numbers.fault];
}
