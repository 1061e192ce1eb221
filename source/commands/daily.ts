// The `daily` command: hunts the fleet of today, or of a past day.
import {quote} from '../common/text.js';
import {dayOf, isDay} from '../common/time.js';
import {dailyFleet} from '../match/hunt/daily-fleet.js';
import {tooEarly} from '../storage/saves/hunt-save.js';
import type {Arguments} from './shared/arguments.js';
import {Failure, type ExitStatus} from './shared/failure.js';
import {playHunt} from './shared/hunt.js';

/** Runs the command. Today is the local date. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const now = new Date();
	const day = args.inputs.at(0) ?? dayOf(now);
	if (!isDay(day)) {
		throw new Failure(
			`${quote(day)} is not a date. Write it as YYYY-MM-DD, such as ${dayOf(now)}.`,
		);
	}
	if (day > dayOf(now)) throw new Failure(tooEarly(day, now));
	return playHunt(args, {day, fleet: dailyFleet(day)});
}
