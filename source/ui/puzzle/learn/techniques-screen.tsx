// The screen that lists the solving techniques, each with a line of explanation.
import {useState, type ReactElement} from 'react';
import {gradeOfLevel, practiceRules} from '../../../solitaire/play/practice.js';
import {techniques} from '../../../solitaire/techniques.js';
import {Choices, choosingActions} from '../../components/choices.js';
import {Lines, wrap} from '../../components/lines.js';
import {useRoom} from '../../components/use-room.js';
import {useNavigation} from '../../shell/navigation.js';
import {Page} from '../../shell/page.js';
import type {PuzzleProps} from '../../shell/puzzle-navigation.js';

const widest = 60;
const summaryHeight = 4;

const choices = practiceRules.map(rule => ({
	label: techniques[rule].name,
	detail: gradeOfLevel[techniques[rule].level],
}));

/** Lists them easiest first, each with the grade of puzzle that first needs it. */
export function TechniquesScreen({rule: first}: PuzzleProps<'techniques'>): ReactElement {
	const go = useNavigation();
	const room = useRoom();
	const [selected, setSelected] = useState(first ? practiceRules.indexOf(first) : 0);
	const rule = practiceRules[selected];
	const width = Math.min(room.width, widest);

	/** Opens a practice position. Esc returns to the same place in the list. */
	function practise(): void {
		go({kind: 'replace', screen: {name: 'puzzle', at: 'techniques', rule}});
		go({kind: 'open', screen: {name: 'puzzle', at: 'practice', rule}});
	}

	return (
		<Page
			title="Techniques"
			aside={`${selected + 1} of ${choices.length}`}
			actions={[
				...choosingActions(selected, choices.length, setSelected),
				{keys: ['enter'], name: 'practise', run: practise},
			]}
		>
			<Choices
				choices={choices}
				selected={selected}
				onClick={index => (index === selected ? practise() : setSelected(index))}
				width={width}
				height={room.height - summaryHeight}
			/>
			<Lines
				lines={['', ...wrap(techniques[rule].summary, width)]}
				width={width}
				height={summaryHeight}
			/>
		</Page>
	);
}
