// The record: a list of each name's games, beside the figures of the chosen one.
import {Box} from 'ink';
import {useMemo, useState, type ReactElement} from 'react';
import {printable} from '../../common/text.js';
import {dayOf} from '../../common/time.js';
import {emptyRecord, figuresOf, topicsOf, type Topic} from '../../storage/record/topics.js';
import {Choices, choosingActions} from '../components/choices.js';
import type {Action} from '../components/keymap.js';
import {Lines, prose} from '../components/lines.js';
import {isTall, useRoom} from '../components/use-room.js';
import {useTheme} from '../components/use-theme.js';
import {Page} from '../shell/page.js';
import {useServices} from '../shell/services.js';
import {widthOf} from '../terminal/width.js';
import {topicPages} from './topic-pages.js';

const widest = 100;
const tallest = 36;
const narrowestList = 22;
/** The figures keep this width before the list grows to show long titles. */
const usualPage = 54;
const gap = 2;
const narrowestWithList = 70;

/** Reads the record once, and shows it or says that it is empty. */
export function RecordScreen(): ReactElement {
	const {saves} = useServices();
	const theme = useTheme();
	const {width} = useRoom();
	const [{topics, warning}] = useState(() => {
		const record = saves.record.read();
		return {topics: topicsOf(record.results), warning: record.warning};
	});
	if (topics.length > 0) return <Topics topics={topics} warning={warning} />;
	return (
		<Page title="Record" actions={[]}>
			<Lines
				lines={prose(warning ?? emptyRecord, warning === undefined ? 'muted' : 'bad', width, theme)}
				width={width}
				isCentred
			/>
		</Page>
	);
}

type Props = {readonly topics: readonly Topic[]; readonly warning: string | undefined};

/** One name at a time. The puzzles have no name, so they are listed under each. */
function Topics({topics, warning}: Props): ReactElement {
	const {saves, memories, now} = useServices();
	const theme = useTheme();
	const room = useRoom();
	const [place, setPlace] = useState({name: 0, topic: 0, page: 0});
	const [names] = useState(() => [
		...new Set(topics.flatMap(topic => (topic.kind === 'puzzle' ? [] : topic.name))),
	]);
	const name = names.at(place.name);
	const {listed, topic, figures} = useMemo(() => {
		const own = topics.filter(each => each.kind === 'puzzle' || each.name === names.at(place.name));
		const chosen = own[place.topic];
		return {listed: own, topic: chosen, figures: figuresOf(chosen, memories, dayOf(now()))};
	}, [topics, names, place.name, place.topic, memories, now]);

	const width = Math.min(room.width, widest);
	const hasList = width >= narrowestWithList;
	const notes = warning === undefined ? [] : prose(warning, 'bad', width, theme).slice(0, 3);
	const height = Math.min(isTall(room) ? room.height - 2 : room.height, tallest) - notes.length - 2;
	const longest = listed.reduce((most, {title}) => Math.max(most, widthOf(title)), 0);
	const listWidth = Math.max(narrowestList, Math.min(longest + 2, width - gap - usualPage));
	const pageWidth = hasList ? width - listWidth - gap : width;
	const pages = topicPages(figures, {width: pageWidth, height}, theme);
	const page = place.page % pages.length;

	/** Shows a topic from its first page. */
	function select(index: number): void {
		setPlace({name: place.name, topic: index, page: 0});
	}

	const otherName: Action = {
		keys: ['left', 'right'],
		name: 'name',
		run: key =>
			setPlace({
				name: (place.name + names.length + (key === 'left' ? -1 : 1)) % names.length,
				topic: 0,
				page: 0,
			}),
	};
	const nextPage: Action = {
		keys: ['tab', 'enter', 'space'],
		name: `page ${page + 1}/${pages.length}`,
		help: 'turn the page, to the maps and what the expert has noticed',
		run: () => setPlace({...place, page: page + 1}),
	};
	const {paint} = theme;
	const count = names.length > 1 ? paint.muted(`  ${place.name + 1} of ${names.length}`) : '';
	const who = name === undefined ? '' : paint.strong(name) + count;
	const heading =
		!hasList && topic.kind !== 'puzzle' ? `${topic.name}: ${topic.title}` : topic.title;
	return (
		<Page
			title="Record"
			actions={[
				...(pages.length > 1 ? [nextPage] : []),
				...(listed.length > 1 ? choosingActions(place.topic, listed.length, select) : []),
				...(names.length > 1 ? [otherName] : []),
			]}
			about={[
				"A win with the coach or a takeback is counted apart, as aided. Shots lost is how many more shots your choices take, on average, than the coach's.",
				'The maps show how often each square held a ship, or took one of your first five shots.',
				`Deleting a save changes nothing here. The record is in ${printable(saves.record.path)}`,
			]}
		>
			<Box width={width} columnGap={gap} flexShrink={0}>
				{hasList && (
					<Box flexDirection="column" flexShrink={0}>
						<Lines lines={[`  ${who}`, '']} width={listWidth} />
						<Choices
							choices={listed.map(({title}) => ({label: title}))}
							selected={place.topic}
							onClick={select}
							width={listWidth}
							height={height}
						/>
					</Box>
				)}
				<Lines
					lines={[paint.strong(heading), '', ...pages[page]]}
					width={pageWidth}
					height={height + 2}
				/>
			</Box>
			<Lines lines={notes} width={width} />
		</Page>
	);
}
