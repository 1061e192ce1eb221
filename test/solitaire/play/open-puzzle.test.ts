// A puzzle in play, while a search for a hint is still running.
import {expect, test} from 'vitest';
import {unwrap} from '../../../source/common/result.js';
import {parsePuzzleId} from '../../../source/solitaire/formats/id.js';
import {Attempt} from '../../../source/solitaire/play/attempt.js';
import {nextHint} from '../../../source/solitaire/play/hint.js';
import {findMistakes} from '../../../source/solitaire/play/mistakes.js';
import {OpenPuzzle} from '../../../source/solitaire/play/open-puzzle.js';
import {byPlaces} from '../samples.js';

const hard = unwrap(parsePuzzleId('p1aa1jadchk0djrnr3e7gjgzp'));

/** An open puzzle whose searches wait until `work` is called. */
function withSlowSearches(puzzle = hard) {
	const searches = new Set<() => void>();
	const slow =
		<Found>(find: (attempt: Attempt) => Found) =>
		(attempt: Attempt, onFound: (found: Found) => void) => {
			const search = () => onFound(find(attempt));
			searches.add(search);
			return () => searches.delete(search);
		};
	const openPuzzle = new OpenPuzzle(
		{kind: 'puzzle', attempt: Attempt.start(puzzle), seconds: 0, hints: 0},
		{
			save() {},
			now: () => 0,
			findHint: slow(({puzzle, marks}) => nextHint(puzzle, marks)),
			findMistakes: slow(({puzzle, marks}) => findMistakes(puzzle, marks)),
		},
	);
	return {openPuzzle, work: () => searches.forEach(search => searches.delete(search) && search())};
}

test('presses that come before the first hint are all queued', () => {
	const {openPuzzle, work} = withSlowSearches();
	for (let press = 0; press < 6; press++) openPuzzle.hint();
	work();
	expect(openPuzzle.state.save.attempt.moves).toHaveLength(2);
	for (let press = 0; press < 200; press++) openPuzzle.hint();
	work();
	expect(openPuzzle.state.isFinished).toBe(true);
});

test('a mark drops the hints that were asked for before it', () => {
	const {openPuzzle, work} = withSlowSearches();
	for (let press = 0; press < 9; press++) openPuzzle.hint();
	const marked = openPuzzle.state.save.attempt.mark([
		{square: {row: 0, column: 0}, state: 'water'},
	]);
	openPuzzle.play(marked);
	work();
	expect(openPuzzle.state).toMatchObject({
		save: {attempt: marked, hints: 0},
		message: undefined,
		isSearching: false,
	});
});

test('a hint that only rules out a place leads to the next, even once it is closed', () => {
	const {openPuzzle, work} = withSlowSearches(byPlaces);
	const places: string[] = [];
	for (let press = 0; press < 500 && !openPuzzle.state.isFinished; press++) {
		openPuzzle.hint();
		work();
		const {message, save} = openPuzzle.state;
		if (message?.next?.name !== 'next hint') continue;
		places.push(`${save.attempt.moves.length} ${message.paragraphs[0].text}`);
		if (places.length % 2 === 1) openPuzzle.showText();
	}
	expect(openPuzzle.state.isFinished).toBe(true);
	expect(places.length).toBeGreaterThan(2);
	expect(new Set(places).size).toBe(places.length);
});
