// Finished games for the tests of the review and the replay.
import {Random} from '../../source/common/random.js';
import {unwrap} from '../../source/common/result.js';
import {advise} from '../../source/computer/coach/coach.js';
import {uniformFleet} from '../../source/computer/hide.js';
import type {Level} from '../../source/computer/level.js';
import {players, type Pair} from '../../source/engine/player.js';
import type {Rules} from '../../source/engine/rules.js';
import {computerShots, firingInputOf} from '../../source/match/computer-turn.js';
import {Match, newRecord, type MatchRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';

/** Ada and Grace each fire as a level would, or at the squares that the coach shows, last first. */
export function playedRecord(rules: Rules, styles: Pair<Level | 'coach'>, seed = 1) {
	const match = new Match(
		newRecord(rules, [person('Ada'), person('Grace')], seed, {labels: 'letters'}),
	);
	for (const player of players) {
		unwrap(
			match.apply({kind: 'placed', player, fleet: uniformFleet(rules, new Random(seed, player))}),
		);
	}
	while (match.state.view.phase !== 'over') {
		const {turn: player, boards} = match.state.view;
		const style = styles[player];
		const input = firingInputOf(match, player, style === 'coach' ? 'coaching' : 'firing');
		const squares =
			style === 'coach'
				? advise(boards[1 - player], input.count, new Random(input.seed)).shots.toReversed()
				: computerShots(style, input);
		unwrap(match.apply({kind: 'fired', player, squares}));
	}
	return match.finishedRecord() as MatchRecord;
}
