// Makes a PDF booklet in steps: the options, the puzzles, the title, the file, and then the work.
import path from 'node:path';
import {useEffect, useState, type ReactElement} from 'react';
import {fail, type Result} from '../../../common/result.js';
import {printable} from '../../../common/text.js';
import type {Booklet, BookletRequest} from '../../../print/booklet.js';
import {defaultTitle} from '../../../print/options.js';
import type {PuzzleSource} from '../../../print/puzzles.js';
import {fleetFor} from '../../../solitaire/fleet-for.js';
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
}: WorkProps & {readonly onBack: () => void}): ReactElement {
	const {run} = useServices();
	const theme = useTheme();
	const go = useNavigation();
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
		const {source} = request;
		const total = 'given' in source ? source.given.length : source.count;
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
		...prose(`The booklet is ready: ${outcome.value.summary}.`, 'strong', width, theme),
		'',
		...wrap(printable(path.resolve(target.path)), width),
		...outcome.value.warnings.flatMap(warning => ['', ...prose(warning, 'bad', width, theme)]),
	];
	return (
		<Page
			title="Print a booklet"
			actions={[{keys: ['enter'], name: 'done', run: () => go({kind: 'back'})}]}
		>
			<Lines lines={lines.slice(0, room.height)} width={width} isCentred />
		</Page>
	);
}

/** Shows the current step. Esc goes back one step, and keeps what was chosen. */
export function PrintScreen(): ReactElement {
	const {nextSeed} = useServices();
	const [step, setStep] = useState<Step>({at: 'options'});
	const [choices, setChoices] = useState(defaultChoices);
	const [title, setTitle] = useState('');
	const file = usePathField();
	const options = {
		title: title === '' ? defaultTitle : title,
		paper: choices.paper,
		perPage: choices.perPage === 'auto' ? undefined : choices.perPage,
		hasAnswers: choices.answers === 'yes',
	};
	switch (step.at) {
		case 'options':
			return (
				<PrintOptionsStep
					choices={choices}
					onChange={setChoices}
					onDone={() =>
						setStep(
							choices.puzzles === 'new'
								? {at: 'title', source: newPuzzles(choices, nextSeed())}
								: {at: 'puzzles'},
						)
					}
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
					onBack={() => setStep({...step, at: 'title'})}
					onDone={target => setStep({at: 'work', request: {source: step.source, options}, target})}
				/>
			);
		case 'work':
			return (
				<WorkStep {...step} onBack={() => setStep({at: 'file', source: step.request.source})} />
			);
	}
}
