// The `bot` command: one of our levels, speaking the bot protocol on standard input and output.
import process from 'node:process';
import readline from 'node:readline';
import {LevelBot} from '../bots/level-bot.js';
import {listWords, quote} from '../common/text.js';
import {levels} from '../computer/level.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, type ExitStatus} from './shared/failure.js';

/** Answers until `quit`, or the end of the input. */
export async function run(args: Arguments): Promise<ExitStatus> {
	const given = args.inputs.at(0);
	const level = levels.find(name => name === given?.toLowerCase());
	if (!level) {
		const refused = given === undefined ? '' : `, not ${quote(given)}`;
		throw new Failure(`bot needs a level: ${listWords(levels, 'or')}${refused}.`);
	}
	const bot = new LevelBot(level);
	for await (const line of readline.createInterface({input: process.stdin})) {
		if (line.trim() === 'quit') break;
		const response = bot.respond(line);
		if (!response.ok) throw new Failure(`Cannot follow ${quote(line)}: ${response.fault}.`);
		if (response.value !== undefined) process.stdout.write(`${response.value}\n`);
	}
	process.stdin.destroy();
	return exitStatus.done;
}
