// Records of any length, made from the results in the real file.
import fs from 'node:fs';
import path from 'node:path';
import {dayBefore} from '../../source/common/time.js';
import {root} from '../program.js';

export const realRecord = path.join(root, 'test', 'storage', 'fixtures', 'record-v1.jsonl');

/** Writes a record of so many results, ten to a day up to `today`. One of each ten is that day's fleet. */
export function writeRecord(home: string, count: number, today: string) {
	const lines = fs.readFileSync(realRecord, 'utf8').trim().split('\n');
	const samples = lines.map(line => JSON.parse(line)).filter(line => 'date' in line);
	const daily = samples.find(({kind, day}) => kind === 'hunt' && day);
	const others = samples.filter(({day}) => !day);
	const results: string[] = [];
	for (let index = 0, date = today; index < count; index++) {
		const sample = index % 10 === 0 ? {...daily, day: date} : others[index % others.length];
		results.push(JSON.stringify({...sample, id: String(index).padStart(24, '0'), date}));
		if (index % 10 === 9) date = dayBefore(date);
	}
	const text = [...lines.filter(line => !line.includes('"date"')), ...results.reverse(), ''];
	fs.mkdirSync(home, {recursive: true});
	fs.writeFileSync(path.join(home, 'record.jsonl'), text.join('\n'));
}
