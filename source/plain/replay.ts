// A finished game and its review as text.
import {
	describeChance,
	describeChoice,
	describeLuck,
	measureNote,
} from '../computer/review-sentences.js';
import {reviewGame} from '../computer/review.js';
import {players} from '../engine/player.js';
import {announce, describeHouseRules, squareText} from '../engine/sentences.js';
import type {MatchRecord} from '../match/match.js';
import {Recording} from '../match/recording.js';
import {boardLines} from './boards.js';

/** The fleets, every shot with its chance, the result, and each player's luck and choice. */
export function replayLines(
	record: MatchRecord,
	onProgress: (done: number, total: number) => void,
): string[] {
	const recording = new Recording(record);
	const {names, view, shots, volleys} = recording;
	const {rules} = view;
	const {name, rows, columns} = rules.config;
	const review = reviewGame(rules, volleys, record.seed, onProgress);
	const fleets = players.flatMap(player =>
		view.fleets[player]
			? [
					`${names[player]}'s Placement Board`,
					...boardLines(recording.boardAfter(player, 0), view.fleets[player], true),
				]
			: [`${names[player]}'s fleet was never verified.`],
	);
	const shotLines = shots.map(({player, shot}, index) => {
		const said = announce(rules, names, player, shot).join(' ');
		return `${index + 1}. ${squareText(shot.square)}: ${said} ${describeChance(review.shots[index])}`;
	});
	const totals = players.map(player => {
		const own = review.players[player];
		const costliest =
			own.costliest.length === 0
				? ''
				: `, most at shots ${own.costliest.map(index => index + 1).join(', ')}`;
		return `${names[player]}: ${describeLuck(own)}; ${describeChoice(own)}${costliest}.`;
	});
	return [
		[`${names[0]} v ${names[1]}`, name, `${rows} x ${columns}`, ...describeHouseRules(rules)].join(
			', ',
		),
		...fleets,
		...shotLines,
		`${names[view.turn]} won!`,
		'',
		...totals,
		measureNote,
	];
}
