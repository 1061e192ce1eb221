// A finished game and its review as text.
import {
	costliestHeading,
	describeJudgement,
	describeLoss,
	measureNote,
	samplingNote,
	verdictOf,
} from '../computer/review/review-sentences.js';
import type {Review} from '../computer/review/review.js';
import {players, type Player} from '../engine/player.js';
import {announce, describeHouseRules, squareText} from '../engine/sentences.js';
import type {Recording} from '../match/recording.js';
import {boardLines} from './boards.js';

/** Who played better, who was luckier, and the shots that lost most. */
function verdictLines(recording: Recording, review: Review): string[] {
	const {names, soloPlayer} = recording;
	return [
		...verdictOf(review, names).map(({claim, figures}) => `${claim} ${figures}`),
		costliestHeading(review, names, soloPlayer),
		...recording.costliestIn(review).map(index => {
			const shot = review.shots[index];
			const which = `${names[shot.player]}'s shot ${shot.number}, at ${squareText(shot.square)}`;
			return `  ${which}. ${describeLoss(shot, 'numbers')}`;
		}),
		...samplingNote(review),
	];
}

/** A player's fleet, or why it cannot be shown. */
function fleetLines(recording: Recording, player: Player): string[] {
	const {names, view} = recording;
	const fleet = view.fleets[player];
	if (!fleet) {
		return [`${names[player]}'s fleet was never ${view.ready[player] ? 'verified' : 'placed'}.`];
	}
	return [
		`${names[player]}'s Placement Board`,
		...boardLines(recording.boardAfter(player, 0), fleet, true),
	];
}

/** The verdict, the fleets, every shot with what it lost, and the result. */
export function replayLines(recording: Recording, review: Review): string[] {
	const {names, view, shots} = recording;
	const {rules} = view;
	const {name, rows, columns} = rules.config;
	const title = [names.join(' v '), name, `${rows} x ${columns}`, ...describeHouseRules(rules)];
	const shotLines = shots.map(({player, shot, number}, index) => {
		const said = announce(rules, names, player, shot).join(' ');
		const judgement = describeJudgement(review.shots[index], 'numbers');
		return `${number}. ${squareText(shot.square)}: ${said} ${judgement}`;
	});
	return [
		title.join(', '),
		'',
		...(recording.isPlayedOut ? [] : [recording.result]),
		...verdictLines(recording, review),
		'',
		...players.flatMap(player => fleetLines(recording, player)),
		...shotLines,
		recording.result,
		'',
		measureNote,
	];
}
