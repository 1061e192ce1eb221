// The line of the Settings screen that makes the expert forget what it has learned.
import {useState} from 'react';
import type {Option} from '../components/option-list.js';
import {useServices} from '../shell/services.js';

/** An option with one value, which acts as a button. `confirm` asks before anything is deleted. */
export function useForgetOption(confirm: (text: string, act: () => void) => void): Option {
	const {memories} = useServices();
	const [meaning, setMeaning] = useState(() =>
		memories.count === 0
			? "The expert learns each player's habits. It knows nobody's yet."
			: "Make the expert forget what it has learned of each player's habits.",
	);

	/** Deletes the memories, and reports the outcome as the option's meaning. */
	function forget(): void {
		const forgotten = memories.forgetAll();
		setMeaning(forgotten.ok ? 'The expert has forgotten every player.' : forgotten.fault);
	}

	return {
		label: 'Expert',
		values: ['forget'],
		chosen: 0,
		meaning,
		choose: () => confirm('Make the expert forget everyone?', forget),
	};
}
