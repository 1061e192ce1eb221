// Who fires first in a rematch, and the running score.
import {describe, expect, test} from 'vitest';
import {connected, finish, Side} from './sides.js';

function scores(side: Side) {
	return side.files.map(({record}) => record.score);
}

/** Two sides that have finished their first game, and offered nothing. */
async function afterOneGame() {
	const met = await connected();
	await Promise.all(met.sides.map(async side => side.play().settles()));
	return met;
}

test('the first shot alternates, and the score runs on', async () => {
	const {sides} = await connected();
	for (const side of sides) side.play(4);
	await finish(sides, 4);
	for (const side of sides) {
		expect(side.firstPlayers).toEqual([0, 1, 0, 1]);
		expect(scores(side).join(' ')).toBe('0,0 1,0 1,1 2,1');
	}
});

describe.each([0, 1])('when side %i', index => {
	test('resumes in line mode, the host fires first in every rematch', async () => {
		const {sides} = await connected();
		await sides[index].resumeIn('line mode');
		for (const side of sides) side.play(3);
		await finish(sides, 3);
		for (const side of sides) expect(side.firstPlayers).toEqual([0, 0, 0]);
	});

	test('resumes in line mode, a game that has begun keeps its first player', async () => {
		const {sides} = await afterOneGame();
		for (const side of sides) side.session.offerRematch();
		await Promise.all(sides.map(async side => side.session.until(({game}) => game?.number === 2)));
		await sides[index].resumeIn('line mode');
		for (const side of sides) side.play(4);
		await finish(sides, 4);
		for (const side of sides) expect(side.firstPlayers).toEqual([0, 1, 0, 0]);
	});

	test('resumes in line mode, an offer that was accepted meanwhile still holds', async () => {
		const {sides, relay} = await afterOneGame();
		const [crashed, other] = index === 0 ? sides : sides.toReversed();
		crashed.session.offerRematch();
		await other.session.until(() => other.game.offers.theirs);
		relay.sever();
		await crashed.crash();
		other.session.offerRematch();
		crashed.isLineMode = true;
		crashed.resume();
		crashed.session.offerRematch();
		crashed.play(2);
		await finish(sides, 2);
		for (const side of sides) expect(side.firstPlayers).toEqual([0, 1]);
	});

	test('upgrades, it takes the score from the other side, and rematches alternate', async () => {
		const {sides} = await connected();
		const upgraded = sides[index];
		await upgraded.resumeIn('line mode');
		for (const side of sides) side.play(2);
		await Promise.all(sides.map(async side => side.settlesGame(2)));
		upgraded.stopPlaying();
		for (const side of sides) side.session.offerRematch();
		await upgraded.session.until(({game}) => game?.number === 3);
		await upgraded.crash();
		// A version-1 save opens with a score of 0-0.
		const stored = upgraded.files[2];
		upgraded.files[2] = {...stored, record: {...stored.record, score: [0, 0]}};

		await upgraded.resumeIn('screens');
		for (const side of sides) side.play(4);
		await finish(sides, 4);
		for (const side of sides) {
			expect(side.firstPlayers).toEqual([0, 0, 0, 1]);
			expect(scores(side).slice(2).join(' ')).toBe('2,0 3,0');
		}
	});

	test('made its offer before it upgraded, that rematch does not alternate', async () => {
		const {sides, relay} = await afterOneGame();
		const upgraded = sides[index];
		relay.sever();
		await upgraded.crash();
		const stored = upgraded.files[0];
		upgraded.files[0] = {
			...stored,
			network: {...stored.network, offers: {mine: true, theirs: false}},
		};
		upgraded.resume();
		for (const side of sides) side.play(2);
		await finish(sides, 2);
		for (const side of sides) expect(side.firstPlayers).toEqual([0, 0]);
	});
});
