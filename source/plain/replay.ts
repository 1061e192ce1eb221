// A finished game and its review as text.
import {
	costliestHeading,
	describeGiveaways,
	describeJudgement,
	describeLoss,
	measureNote,
	samplingNote,
	verdictOf,
} from '../computer/review/review-sentences.js';
import type {Lasting} from '../computer/review/hiding.js';
import type {Review} from '../computer/review/review.js';
import {players, type Player} from '../engine/player.js';
import {announce, describeHouseRules, squareText} from '../engine/sentences.js';
import type {Recording} from '../match/recording.js';
import {boardLines} from './boards.js';
import {boardTitle} from './prompts.js';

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

const mostGiveaways = 5;

/** The shots that a fleet lasts against each level. */
function lastingText({medium, hard}: Lasting): string {
	return `${Math.round(medium)} shots against medium, and ${Math.round(hard)} against hard`;
}

/** How long each fleet lasts beside an average one, and what gave it away. */
function hidingLines({names}: Recording, {hiding}: Review): string[] {
	const average = hiding.find(Boolean)?.lasts?.average;
	return [
		...(average ? [`An average fleet lasts ${lastingText(average)}.`] : []),
		...hiding.flatMap((own, player) => {
			if (!own) return [];
			const lasts = own.lasts ? ` lasts ${lastingText(own.lasts.own)}.` : ':';
			return [
				`${names[player]}'s fleet${lasts}`,
				`  ${describeGiveaways(own, 'numbers', mostGiveaways)}`,
			];
		}),
	];
}

/** A player's fleet, or why it cannot be shown. */
function fleetLines(recording: Recording, player: Player): string[] {
	const {names, view} = recording;
	const fleet = view.fleets[player];
	if (!fleet && view.isHunt) return [];
	if (!fleet) {
		return [`${names[player]}'s fleet was never ${view.ready[player] ? 'verified' : 'placed'}.`];
	}
	return [
		boardTitle(names[player], 'Placement'),
		...boardLines(recording.boardAfter(player, 0), fleet, true),
	];
}

/** The verdict, the fleets, every shot with what it lost, and the result. */
export function replayLines(recording: Recording, review: Review): string[] {
	const {names, view, shots} = recording;
	const {rules} = view;
	const {name, rows, columns} = rules.config;
	const title = [
		recording.titles.join(' v '),
		name,
		`${rows} x ${columns}`,
		...describeHouseRules(rules),
	];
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
		...hidingLines(recording, review),
		'',
		...players.flatMap(player => fleetLines(recording, player)),
		...shotLines,
		recording.result,
		'',
		measureNote,
	];
}
