// Finished games for the tests of the review and the replay.
import {Random} from '../../source/common/random.js';
import {ok} from '../../source/common/result.js';
import {advise} from '../../source/computer/coach/coach.js';
import {noMemory} from '../../source/computer/expert/memory.js';
import {uniformFleet} from '../../source/computer/strategies.js';
import type {Level} from '../../source/computer/level.js';
import type {Fleet} from '../../source/engine/fleet.js';
import {players, type Pair} from '../../source/engine/player.js';
import type {Rules} from '../../source/engine/rules.js';
import {Driver} from '../../source/match/driver.js';
import {levelPlayer} from '../../source/match/level-player.js';
import {Match, newRecord} from '../../source/match/match.js';
import {person} from '../../source/match/seat.js';

/** Ada and Grace each fire as a level would, or at the squares that the coach shows, last first. */
export function playedRecord(
	rules: Rules,
	styles: Pair<Level | 'coach'>,
	seed = 1,
	adasFleet?: Fleet,
) {
	const match = new Match(
		newRecord(rules, [person('Ada'), person('Grace')], seed, {labels: 'letters'}),
	);
	const [ada, grace] = players.map(player => ({
		place: () => ok((player === 0 && adasFleet) || uniformFleet(rules, new Random(seed, player))),
		fire(side) {
			const style = styles[player];
			const random = new Random(
				match.firingInput(player, style === 'coach' ? 'coaching' : 'firing').seed,
			);
			return style === 'coach'
				? ok(advise(side.enemyBoard, side.shotsDue, random).shots.toReversed())
				: levelPlayer(style, () => random, noMemory).fire(side);
		},
	}));
	new Driver(match, [ada, grace]);
	return match.finishedRecord();
}
