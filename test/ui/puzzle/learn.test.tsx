// The lesson, the list of techniques, and practice.
import {expect, test} from 'vitest';
import {Random} from '../../../source/common/random.js';
import {indexOf} from '../../../source/common/square.js';
import {practicePosition} from '../../../source/solitaire/play/practice.js';
import {solve} from '../../../source/solitaire/solver/solve.js';
import {
	lessonPuzzle,
	lessonSolution,
	lessonStages,
} from '../../../source/ui/puzzle/learn/lesson.js';
import {keys} from '../../terminal/pty.js';
import {open} from '../harness.js';

const {up, down, left, right, enter, escape} = keys;
const lesson = {name: 'puzzle', at: 'lesson'} as const;

test("the lesson's puzzle has one solution, and every stage agrees with it", () => {
	expect(solve(lessonPuzzle)).toMatchObject({status: 'unique', solution: lessonSolution});
	for (const {square, state} of lessonStages.flatMap(({goal}) => goal))
		expect(lessonSolution[indexOf(square, lessonPuzzle)]).toBe(state === 'ship');
});

test('the lesson shows a given end and a given middle, and explains both', () => {
	expect(lessonPuzzle.givens.map(({kind}) => kind).sort()).toEqual(['middle', 'top']);
	expect(lessonStages.map(({text}) => text).join()).toMatch(/top end.*a middle/);
});

test('doing what the lesson says finishes it, saves nothing, and leads to an easy puzzle', async () => {
	const app = await open({name: 'puzzle', at: 'menu'});
	await app.click('Learn to play');
	const answers = [
		enter,
		`${down}${down}w${`${right}w`.repeat(4)}`,
		`${left.repeat(4)}${down}${down}s`,
		`${right}w${up}w`,
		'a',
		`${up.repeat(3)}${left}s${right}${right}s`,
		'a',
		`${down}${right}${right}s`,
		`${down.repeat(3)}${left}${left}s`,
	];
	for (const [index, answer] of answers.entries()) {
		expect(app.screen).toContain(`Lesson ${index + 1}/9`);
		await app.type(answer);
	}
	expect(app.screen).toMatchSnapshot();
	await app.type('n');
	expect(app.screen).toContain('6 × 6, easy');
	expect([...app.saves.entries('all')]).toEqual([]);
});

test('a wrong mark shows at once and holds the lesson back, and earlier stages stay', async () => {
	const app = await open(lesson);
	await app.type(enter, enter, down, right.repeat(4), 'w', 'a');
	expect(app.screen).toMatchSnapshot();
	await app.type('x');
	expect(app.screen).toContain('Lesson 3/9');
	await app.type('uu');
	expect(app.screen).toContain('The earlier marks stay.');
	expect(app.screen).toContain('Lesson 3/9');
});

test('wrong water is drawn as water, though the lesson points at a ship there', async () => {
	const app = await open(lesson);
	await app.type(enter, 'h', down.repeat(4), 'w');
	expect(app.screen).toContain('Not quite');
	expect(app.screen).toContain('~!');
});

test('the lesson fits the smallest window', async () => {
	const app = await open(lesson, {columns: 40, rows: 16, isAscii: true});
	await app.type(enter);
	expect(app.screen).toMatchSnapshot();
});

test('each technique has its line, and practice returns to the same place in the list', async () => {
	const app = await open({name: 'puzzle', at: 'techniques'});
	await app.type(down);
	const list = app.screen;
	expect(list).toContain('A submarine is a whole ship');
	await app.type(enter);
	const first = app.screen;
	expect(first).toContain('Look at the submarine');
	await app.type('n');
	expect(app.screen).not.toBe(first);
	await app.type(escape);
	expect(app.screen).toBe(list);
});

test('practice rejects a wrong mark, and explains the right one', async () => {
	const rule = 'ship-places';
	const {step} = practicePosition(rule, new Random(1, 0)) ?? expect.unreachable();
	const [{square, state}] = step.marks;
	const app = await open({name: 'puzzle', at: 'practice', rule});
	await app.type(down.repeat(square.row), right.repeat(square.column));
	await app.type(state === 'ship' ? 'w' : 's');
	expect(app.screen).toContain('Not quite');
	await app.type(state === 'ship' ? 's' : 'w');
	expect(app.screen).toContain('Right');
	expect(app.screen).toContain(step.text.slice(0, 12));
});

test('in practice, h says where to look and then gives the answer', async () => {
	const app = await open({name: 'puzzle', at: 'practice', rule: 'ship-places'});
	expect(app.screen).not.toContain('Look at');
	await app.type('h');
	expect(app.screen).toContain('Look at');
	await app.type('h');
	expect(app.screen).toContain('The answer');
});
