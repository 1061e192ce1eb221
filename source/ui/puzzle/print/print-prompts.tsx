// The steps of printing that ask for text: the player's own puzzles, the title, and the file.
import {Box, Text} from 'ink';
import {useState, type ReactElement, type ReactNode} from 'react';
import {fail} from '../../../common/result.js';
import {givenPuzzles} from '../../../print/given-puzzles.js';
import {
	defaultTitle,
	formatOf,
	longestTitle,
	whyTooMany,
	type Format,
} from '../../../print/options.js';
import type {PuzzleSource} from '../../../print/puzzles.js';
import {checkExportTarget} from '../../../storage/user-files/export-file.js';
import type {Action, Question} from '../../components/keymap.js';
import {Lines} from '../../components/lines.js';
import {PathField, type PathState} from '../../components/path-field.js';
import {TextField} from '../../components/text-field.js';
import {useRoom} from '../../components/use-room.js';
import {Page} from '../../shell/page.js';
import {puzzlePrompt, usePuzzleField} from '../open/use-puzzle-field.js';

/** Where the booklet goes, and whether the player has agreed to replace a file there. */
export type PrintTarget = {
	readonly path: string;
	readonly format: Format;
	readonly mayReplace: boolean;
};

type StepProps<Value> = {readonly onBack: () => void; readonly onDone: (value: Value) => void};

type PromptProps = {
	readonly prompt: string;
	readonly actions: readonly Action[];
	readonly onBack: () => void;
	readonly question?: Question | undefined;
	readonly children: (width: number) => ReactNode;
};

const widest = 76;
const fieldHeight = 7;
const defaultFile = 'puzzles.pdf';

/** A page with a prompt above a field. */
function Prompt({prompt, children, ...page}: PromptProps): ReactElement {
	const width = Math.min(useRoom().width, widest);
	return (
		<Page title="Print a booklet" isTyping {...page}>
			<Box width={width} marginBottom={1}>
				<Text>{prompt}</Text>
			</Box>
			{children(width)}
		</Page>
	);
}

/** Asks for the puzzles to print. */
export function PuzzlesStep({onBack, onDone}: StepProps<PuzzleSource>): ReactElement {
	const {field, submit} = usePuzzleField(puzzles => {
		const source = givenPuzzles(puzzles);
		if (!source.ok) return source.fault;
		onDone(source.value);
		return undefined;
	});
	const actions = [{keys: ['enter'], name: 'next', run: submit}, field.completion];
	return (
		<Prompt prompt={puzzlePrompt} actions={actions} onBack={onBack}>
			{width => <PathField field={field} width={width} height={fieldHeight} />}
		</Prompt>
	);
}

/** Asks for the title, which may stay empty. */
export function TitleStep({
	initial,
	onBack,
	onDone,
}: StepProps<string> & {readonly initial: string}): ReactElement {
	const [title, setTitle] = useState(initial);
	const actions = [{keys: ['enter'], name: 'next', run: () => onDone(title.trim())}];
	return (
		<Prompt
			prompt="Type a title for the booklet, or just press Enter:"
			actions={actions}
			onBack={onBack}
		>
			{width => (
				<>
					<TextField
						value={title}
						onChange={setTitle}
						placeholder={defaultTitle}
						longest={longestTitle}
						width={width}
					/>
					<Lines lines={[]} width={width} height={fieldHeight - 1} />
				</>
			)}
		</Prompt>
	);
}

/** Asks for the file, and for a yes if it exists. */
export function FileStep({
	field,
	count,
	onBack,
	onDone,
}: StepProps<PrintTarget> & {readonly field: PathState; readonly count: number}): ReactElement {
	const [isAsking, setAsking] = useState(false);
	const typed = field.path || defaultFile;
	const named = formatOf(typed);
	const format = named.ok ? named.value : 'pdf';
	const path = /\.(pdf|svg)$|[/\\]$/i.test(typed) ? typed : `${typed}.pdf`;

	/** Checks the path before any work is done. */
	function submit(): void {
		const refusal = named.ok ? whyTooMany(count, format) : named.fault;
		const target = refusal === undefined ? checkExportTarget(path) : fail(refusal);
		if (!target.ok) field.refuse(target.fault);
		else if (target.value === 'exists') setAsking(true);
		else onDone({path, format, mayReplace: false});
	}

	const question = {
		text: 'That file exists. Replace it?',
		answer: (isYes: boolean) =>
			isYes ? onDone({path, format, mayReplace: true}) : setAsking(false),
	};
	return (
		<Prompt
			prompt={`Type the ${count === 1 ? 'path of a PDF or an SVG' : "PDF file's path"}, or press Enter for ${defaultFile}:`}
			actions={[{keys: ['enter'], name: 'write', run: submit}, field.completion]}
			onBack={onBack}
			question={isAsking ? question : undefined}
		>
			{width => <PathField field={field} width={width} height={fieldHeight} />}
		</Prompt>
	);
}
