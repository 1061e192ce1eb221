// The designer's two steps, the ships and the givens: the keys of each, and what it shows.
import {useEffect, useEffectEvent, useState} from 'react';
import {unwrap, type Result} from '../../../common/result.js';
import {squareAt, type Square} from '../../../common/square.js';
import {listWords, plural} from '../../../common/text.js';
import {sentence, shipsName} from '../../../solitaire/deductions/words.js';
import type {Difficulty} from '../../../solitaire/explain/rating.js';
import {puzzleOfDrawing, type Drawing} from '../../../solitaire/generator/drawing.js';
import type {LayoutRequest} from '../../../solitaire/generator/for-layout.js';
import {Attempt} from '../../../solitaire/play/attempt.js';
import {
	differingSquares,
	missingShips,
	resized,
	toggleGiven,
	togglePin,
	type Design,
} from '../../../solitaire/play/design.js';
import {withWaterInBlanks} from '../../../solitaire/play/progress.js';
import {largestSide, mostShips, Puzzle, shipsOfLength} from '../../../solitaire/puzzle.js';
import type {SolveResult} from '../../../solitaire/solver/solve.js';
import {grades} from '../../../solitaire/step.js';
import type {Action} from '../../components/keymap.js';
import {prose} from '../../components/lines.js';
import type {Theme, Tone} from '../../components/theme.js';
import {useServices} from '../../shell/services.js';
import {useJob} from '../../shell/use-job.js';
import type {Painter} from '../grid/puzzle-view.js';
import type {MarkingControls} from '../grid/use-marking.js';
import {designPainter} from './design-painter.js';

/** What a step works on. */
type Editing = {
	readonly design: Design;
	readonly drawing: Drawing;
	readonly marking: MarkingControls;
	readonly change: (next: Design) => void;
	readonly theme: Theme;
};

type DesignStep = {
	readonly heading: string;
	readonly status: (width: number) => string[];
	/** The keys for the footer, and those that are listed beside the grid. */
	readonly actions: readonly Action[];
	readonly offered: readonly Action[];
	readonly painter: Painter;
	/** The attempt whose fleet is listed. */
	readonly tally: Attempt;
	readonly onMouse: MarkingControls['onMouse'];
	/** Whether what this step saves brings the ships back. A puzzle does only if it has one solution. */
	readonly savesShips: boolean;
};

/** Sentences with their tones. An empty one is a blank line. */
type Sentences = readonly (readonly [text: string, tone: Tone])[];

/** The sentences as lines, for any width. */
function statusOf(sentences: Sentences, theme: Theme): DesignStep['status'] {
	return width => sentences.flatMap(([text, tone]) => prose(text, tone, width, theme));
}

/** What is wrong with the ships, or which of the usual fleet are still to be drawn. */
function shipsSentences(
	made: Result<Puzzle, string>,
	isBlank: boolean,
	missing: readonly number[],
): Sentences {
	if (isBlank)
		return [['Draw each ship square by square, or drag the mouse. The counts follow.', 'plain']];
	if (!made.ok) return [[sentence(made.fault), 'bad']];
	if (missing.length === 0)
		return [['The fleet is ready. Press Enter to choose the givens.', 'plain']];
	const names = [...new Set(missing)].map(length =>
		shipsName(shipsOfLength(missing, length), length),
	);
	return [
		[
			`The usual fleet still needs ${names.length > 4 ? plural(missing.length, 'ship') : listWords(names, 'and')}.`,
			'plain',
		],
		['Any other fleet will do.', 'muted'],
	];
}

/** The step in which the ships are drawn, with the keys and the mouse of a puzzle in play. */
export function shipsStep(
	{design, drawing, marking, change, theme}: Editing,
	made: Result<Puzzle, string>,
): DesignStep {
	const {size} = drawing;
	const drawn = made.ok ? made.value.fleet : [];
	const missing = missingShips(size, drawn);
	const {rowCounts, columnCounts} = design.sketch.puzzle;
	const fleet = [...drawn, ...missing].slice(0, mostShips);
	const listed = unwrap(Puzzle.create({rowCounts, columnCounts, fleet, givens: []}));
	const ships = design.sketch.marks.map((state, index) => ({square: squareAt(index, size), state}));
	const [ship] = marking.actions.marking;

	/** Adds a row and a column, or takes them away. */
	function resize(key: string): void {
		const [rows, columns] = [size.rows, size.columns].map(side => side + (key === '-' ? -1 : 1));
		if (Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= largestSide)
			change(resized(design, {rows, columns}));
	}

	return {
		heading: '1/2 Draw the ships',
		status: statusOf(shipsSentences(made, !drawing.layout.includes(true), missing), theme),
		actions: [
			{
				...ship,
				keys: ['space', ...ship.keys],
				help: 'draw or erase a ship square (click, or drag)',
			},
			...marking.actions.editing.filter(({keys: [key]}) => key === 'x' || key === 'v'),
		],
		offered: [
			{keys: ['+', '='], name: 'larger', help: 'add a row and a column', run: resize},
			{keys: ['-'], name: 'smaller', help: 'take away the last row and column', run: resize},
		],
		painter: designPainter(drawing, {run: marking.run ?? []}, theme),
		tally: withWaterInBlanks(Attempt.start(listed).mark(ships)),
		onMouse(square, event) {
			if (event.action !== 'press' || event.button === 'left') marking.onMouse(square, event);
		},
		savesShips: true,
	};
}

/** Whether the puzzle has one solution, and its grade or what to do about the second. */
function verdictSentences(
	status: SolveResult['status'] | undefined,
	rated: {readonly difficulty: Difficulty | undefined} | undefined,
	{glyphs}: Theme,
): Sentences {
	if (status === 'multiple') {
		return [
			['Several solutions.', 'bad'],
			[
				`Another differs at each ${glyphs.basis}. Give one of those squares, or press 1 to 4 for a grade.`,
				'plain',
			],
		];
	}
	if (rated?.difficulty) {
		const {grade, rating} = rated.difficulty;
		return [
			['One solution.', 'strong'],
			[sentence(`${grade}, with a rating of ${rating}`), 'strong'],
		];
	}
	if (status === 'unique') {
		return [
			['One solution.', 'strong'],
			[rated ? 'It is too hard to grade.' : 'Grading...', 'muted'],
		];
	}
	if (!rated) return [['Counting the solutions...', 'muted']];
	return [
		[
			'The solutions could not be counted. Give more squares, or press 1 to 4 for a grade.',
			'plain',
		],
	];
}

/** The step in which the givens are chosen, once there is a `puzzle`. All its searches run in the worker. */
export function useGivensStep(
	{design, drawing, marking, change, theme}: Editing,
	puzzle: Puzzle | undefined,
): DesignStep | undefined {
	const {nextSeed} = useServices();
	const [asked, setAsked] = useState<{design: Design; request: LayoutRequest}>();
	// Any change, and leaving the step, cancels the search.
	if (asked && (asked.design !== design || !puzzle)) setAsked(undefined);
	const request = asked?.request;
	const chosen = useJob('chooseGivens', request).result;
	const solved = useJob('solve', puzzle).result;
	const isChoosing = request !== undefined && chosen?.ok !== false;
	const isGradable = solved !== undefined && solved.status !== 'multiple' && !isChoosing;
	const rated = useJob('rate', isGradable ? puzzle : undefined).result;
	const give = useEffectEvent((given: readonly Square[]) => change({...design, given}));
	useEffect(() => {
		if (chosen?.ok) give(chosen.value);
	}, [chosen]);
	if (!puzzle) return undefined;
	const {given, pinned} = design;
	const {cursor} = marking;
	const counted = `${plural(given.length, 'given')}${pinned.length > 0 ? `, ${pinned.length} pinned` : ''}.`;
	const sentences: Sentences = isChoosing
		? [[`Choosing ${request.grade} givens...`, 'muted']]
		: chosen?.ok === false
			? [[chosen.fault, 'bad']]
			: [...verdictSentences(solved?.status, rated, theme), [counted, 'muted']];
	return {
		heading: '2/2 Choose the givens',
		status: statusOf(sentences, theme),
		actions: [
			{
				keys: ['space', 'g'],
				name: 'give',
				help: 'give this square, or hide it again (click)',
				run: () => change(toggleGiven(design, cursor)),
			},
			{
				keys: ['p'],
				name: 'pin',
				help: 'keep this given when a grade is chosen (right click)',
				run: () => change(togglePin(design, cursor)),
			},
		],
		offered: grades.map((grade, index) => ({
			keys: [String(index + 1)],
			name: grade,
			help: `choose givens that make it ${grade}; again for others`,
			run() {
				const start = unwrap(puzzleOfDrawing(drawing, pinned));
				const fresh = {seed: nextSeed(), number: 0, taken: new Set<string>()};
				setAsked({design, request: {start, layout: drawing.layout, grade, ...fresh}});
			},
		})),
		painter: designPainter(
			drawing,
			{given, pinned, differing: differingSquares(drawing, solved)},
			theme,
		),
		tally: Attempt.start(unwrap(puzzleOfDrawing(drawing, []))),
		onMouse(square, {action, button}) {
			if (!square || action !== 'press') return;
			marking.moveTo(square);
			change((button === 'left' ? toggleGiven : togglePin)(design, square));
		},
		savesShips: solved?.status === 'unique',
	};
}
