// Starts a hunt in a save, or finds the one that was begun. Both the screens and line mode start here.
import {fail, ok, type Result} from '../../common/result.js';
import {dayOf} from '../../common/time.js';
import type {Labels} from '../../engine/labels.js';
import {parseChallenge, type Challenge} from '../../match/hunt/challenge.js';
import {huntRecord, rivalIn} from '../../match/hunt/hunt.js';
import type {MatchRecord} from '../../match/match.js';
import {dailyHuntId} from '../record/results.js';
import {namedGames} from '../user-files/named-games.js';
import type {SaveFile} from './save-file.js';
import {gameSaver} from './saved-game.js';
import type {Saves} from './saves.js';

type Hunter = {readonly name: string; readonly seed: number; readonly labels: Labels};

/** A hunt that this process has locked and saved. */
type OpenedHunt = {readonly record: MatchRecord; readonly file: SaveFile};

/** The time zone in which each day begins first is this far ahead of UTC. */
const earliestZoneMilliseconds = 14 * 3_600_000;

/** Reads a pasted challenge. A daily fleet is taken once its day has begun anywhere, since the sender may live there. */
export function readChallenge(text: string, now: Date): Result<Challenge, string> {
	const known = namedGames().map(({rules}) => rules.config);
	const challenge = parseChallenge(text, known);
	const latest = new Date(now.getTime() + earliestZoneMilliseconds).toISOString().slice(0, 10);
	const day = challenge.ok ? challenge.value.day : undefined;
	return day !== undefined && day > latest ? fail(tooEarly(day, now)) : challenge;
}

/** The refusal of a day that is still to come. */
export function tooEarly(day: string, now: Date): string {
	return `The fleet of ${day} cannot be hunted yet: today is ${dayOf(now)}.`;
}

/** The unfinished save of a name's hunt for a daily fleet. */
function begunHunt(saves: Saves, day: string, name: string): string | undefined {
	for (const {path, summary} of saves.entries('unfinished')) {
		if (!summary.ok || summary.value.kind !== 'game') continue;
		const {hunt, seats} = summary.value;
		if (hunt?.day === day && seats[0].name.toLowerCase() === name.toLowerCase()) return path;
	}
	return undefined;
}

/** A new hunt. It is a later try if the record has this name's result for the day. */
function newHunt(saves: Saves, challenge: Challenge, {name, seed, labels}: Hunter): OpenedHunt {
	const record = huntRecord(challenge, name, seed, labels);
	const {day} = challenge;
	const earlier = day === undefined ? undefined : saves.record.find(dailyHuntId(day, name));
	const side = earlier?.kind === 'hunt' ? earlier.sides[0] : undefined;
	const firstTry = side && {shots: side.sank ? side.shots : undefined};
	return {record: {...record, hunt: {...record.hunt, firstTry}}, file: saves.create('game')};
}

/** Opens a hunt. A daily fleet that this name has begun is carried on, so that leaving gives no fresh try. */
export function openHunt(
	saves: Saves,
	challenge: Challenge,
	hunter: Hunter,
): Result<OpenedHunt, string> {
	const begun =
		challenge.day === undefined ? undefined : begunHunt(saves, challenge.day, hunter.name);
	const opened = begun === undefined ? undefined : saves.open(begun);
	if (opened?.ok === false) return opened;
	const {record, file} =
		opened?.value.save.kind === 'game'
			? {record: opened.value.save.record, file: opened.value.file}
			: newHunt(saves, challenge, hunter);
	const rival = rivalIn(challenge) ?? record.hunt?.rival;
	const current = {...record, hunt: {...record.hunt, rival}};
	gameSaver(file)(current);
	return ok({record: current, file});
}
