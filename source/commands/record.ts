// The `record` command: opens the record on the screens, or prints it as text or JSON.
import {jsonText} from '../common/text.js';
import {dayOf} from '../common/time.js';
import {describeRules} from '../engine/sentences.js';
import {Memories} from '../storage/memories.js';
import type {AnyResult} from '../storage/record/results.js';
import {emptyRecord, figuresOf, stepsOf, topicsOf, type Topic} from '../storage/record/topics.js';
import {Saves} from '../storage/saves/saves.js';
import type {Arguments} from './shared/arguments.js';
import {exitStatus, Failure, warn, type ExitStatus} from './shared/failure.js';
import {print} from './shared/output.js';
import {onScreens} from './shared/screens.js';

const mostListed = 10;

/** A result as one JSON object. A game between two people at one keyboard is told from player 1's side. */
function asJson(result: AnyResult): string {
	const {kind, date, day} = result;
	if (result.kind === 'puzzle') {
		const {rows, columns, grade, seconds, hints} = result;
		return jsonText({kind, rows, columns, grade, seconds, hints, aided: hints > 0, date, day});
	}
	const {rules, par, rival, sides} = result;
	const [{name, opponent, won, shots, aided, lost}] = sides;
	const game = describeRules(rules);
	return jsonText({kind, name, opponent, won, shots, aided, date, day, game, lost, par, rival});
}

/** A topic as text. A map has a digit for each square, and 9 is the most used. */
function topicLines(topic: Topic, memories: Memories): string[] {
	const {facts, series, maps, habit} = figuresOf(topic, memories, dayOf(new Date()));
	const lines = [
		...facts.map(([label, ...phrases]) => `${label}: ${phrases.join(', ')}`),
		...series.map(({title, points}) => {
			const values = points.slice(-mostListed).map(({value}) => Math.round(value * 10) / 10);
			return `${title}, newest last: ${values.join(', ')}`;
		}),
		...maps.flatMap(map => [
			`${map.title}, from 0 (never) to 9 (most):`,
			...stepsOf(map, 9).map(row => `  ${row.join(' ')}`),
		]),
		...(habit === undefined ? [] : [`The expert has noticed: ${habit}`]),
	];
	const heading = topic.kind === 'puzzle' ? topic.title : `${topic.name}: ${topic.title}`;
	return [heading, ...lines.map(line => `  ${line}`)];
}

/** Shows or prints the record. A warning goes to standard error, and fails the command if nothing could be read. */
export async function run(args: Arguments): Promise<ExitStatus> {
	if (!args.isPlain && !args.has('json')) return onScreens(args, {name: 'record'});
	const {results, warning} = new Saves().record.read();
	if (warning !== undefined && results.length === 0) throw new Failure(warning);
	if (warning !== undefined) warn(warning);
	if (args.has('json')) {
		if (results.length > 0) await print(results.map(asJson).join('\n'));
		return exitStatus.done;
	}
	const memories = new Memories(false);
	const topics = topicsOf(results).map(topic => topicLines(topic, memories).join('\n'));
	await print(topics.join('\n\n') || emptyRecord);
	return exitStatus.done;
}
