// Makes a PDF booklet in steps: the options, the puzzles, the title, the file, and then the work.
import path from 'node:path';
import {useEffect, useState, type ReactElement} from 'react';
import {fail, type Result} from '../../../common/result.js';
import {printable} from '../../../common/text.js';
import type {Booklet, BookletRequest} from '../../../print/booklet.js';
import {defaultTitle} from '../../../print/options.js';
import {countOf, type PuzzleSource} from '../../../print/puzzles.js';
import {fleetFor} from '../../../solitaire/fleet-for.js';
import type {Puzzle} from '../../../solitaire/puzzle.js';
import {exportFile} from '../../../storage/user-files/export-file.js';
import {Lines, prose, wrap} from '../../components/lines.js';
import {usePathField} from '../../components/path-field.js';
import {useRoom} from '../../components/use-room.js';
import {useTheme} from '../../components/use-theme.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import {useServices} from '../../shell/services.js';
import {defaultChoices, PrintOptionsStep, type PrintChoices} from './print-options-step.js';
import {FileStep, PuzzlesStep, TitleStep, type PrintTarget} from './print-prompts.js';

/** Another screen may show this one for a puzzle of its own, and be called when it is left. */
type Props = {readonly puzzle?: Puzzle; readonly onLeave?: () => void};

type WorkProps = {readonly request: BookletRequest; readonly target: PrintTarget};

type Step =
	| {readonly at: 'options' | 'puzzles'}
	| {readonly at: 'title' | 'file'; readonly source: PuzzleSource}
	| ({readonly at: 'work'} & WorkProps);

const widest = 72;

/** The new puzzles that the choices ask for. */
function newPuzzles({side, grade, count}: PrintChoices, seed: number): PuzzleSource {
	const size = {rows: side, columns: side};
	const grades = grade === 'mixed' ? (['easy', 'medium', 'hard'] as const) : [grade];
	return {size, fleet: fleetFor(size), grades, count, seed};
}

/** Writes a booklet that was made. A file that has appeared since the player was asked is kept. */
function save(booklet: Result<Booklet, string>, target: PrintTarget): Result<Booklet, string> {
	if (!booklet.ok) return booklet;
	const outcome = exportFile(target.path, booklet.value.bytes, target.mayReplace);
	if (!outcome.ok) return outcome;
	return outcome.value === 'written'
		? booklet
		: fail(`${printable(target.path)} exists, and was kept.`);
}

/** Makes the booklet in the worker thread, and then writes it. Leaving cancels it, with nothing written. */
function WorkStep({
	request,
	target,
	onBack,
	onLeave,
}: WorkProps & Readonly<Record<'onBack' | 'onLeave', () => void>>): ReactElement {
	const {run} = useServices();
	const theme = useTheme();
	const room = useRoom();
	const width = Math.min(room.width, widest);
	const [done, setDone] = useState(0);
	const [outcome, setOutcome] = useState<Result<Booklet, string>>();
	useEffect(
		() =>
			run('print', request, {
				onProgress: setDone,
				onResult: made => setOutcome(save(made, target)),
			}),
		[run, request, target],
	);
	if (!outcome?.ok) {
		const total = countOf(request.source);
		const lines = outcome
			? prose(outcome.fault, 'bad', width, theme)
			: wrap(`Making the booklet: puzzle ${done + 1} of ${total}...`, width);
		return (
			<Page title="Print a booklet" actions={[]} onBack={onBack}>
				<Lines lines={lines.slice(-room.height)} width={width} isCentred />
			</Page>
		);
	}
	const lines = [
		...prose(`The file is ready: ${outcome.value.summary}.`, 'strong', width, theme),
		'',
		...wrap(printable(path.resolve(target.path)), width),
		...outcome.value.warnings.flatMap(warning => ['', ...prose(warning, 'bad', width, theme)]),
	];
	return (
		<Page
			title="Print a booklet"
			actions={[{keys: ['enter'], name: 'done', run: onLeave}]}
			onBack={onLeave}
		>
			<Lines lines={lines.slice(0, room.height)} width={width} isCentred />
		</Page>
	);
}

/** Shows the current step. Esc goes back one step, and keeps what was chosen. */
export function PrintScreen({puzzle, onLeave}: Props): ReactElement {
	const go = useNavigation();
	const leave = onLeave ?? (() => go({kind: 'back'}));
	const {nextSeed} = useServices();
	const [step, setStep] = useState<Step>({at: 'options'});
	const [choices, setChoices] = useState<PrintChoices>(
		puzzle ? {...defaultChoices, cover: 'no'} : defaultChoices,
	);
	const [title, setTitle] = useState('');
	const file = usePathField();
	const options = {
		title: title === '' ? defaultTitle : title,
		paper: choices.paper,
		perPage: choices.perPage === 'auto' ? undefined : choices.perPage,
		answers: choices.answers,
		hasCover: choices.cover === 'yes',
	};
	switch (step.at) {
		case 'options':
			return (
				<PrintOptionsStep
					choices={choices}
					onChange={setChoices}
					onBack={leave}
					hasPuzzle={puzzle !== undefined}
					onDone={() => {
						if (puzzle) setStep({at: 'title', source: {given: [{puzzle}]}});
						else if (choices.puzzles === 'my own') setStep({at: 'puzzles'});
						else setStep({at: 'title', source: newPuzzles(choices, nextSeed())});
					}}
				/>
			);
		case 'puzzles':
			return (
				<PuzzlesStep
					onBack={() => setStep({at: 'options'})}
					onDone={source => setStep({at: 'title', source})}
				/>
			);
		case 'title':
			return (
				<TitleStep
					initial={title}
					onBack={() => setStep({at: 'options'})}
					onDone={typed => {
						setTitle(typed);
						setStep({...step, at: 'file'});
					}}
				/>
			);
		case 'file':
			return (
				<FileStep
					field={file}
					count={countOf(step.source)}
					onBack={() => setStep({...step, at: 'title'})}
					onDone={target =>
						setStep({
							at: 'work',
							request: {source: step.source, options: {...options, format: target.format}},
							target,
						})
					}
				/>
			);
		case 'work':
			return (
				<WorkStep
					{...step}
					onLeave={leave}
					onBack={() => setStep({at: 'file', source: step.request.source})}
				/>
			);
	}
}
