// A starter bot: it fires at random, and beside a hit when it has one. See docs/bots.md.
import {stdin, stdout} from 'node:process';
import {createInterface} from 'node:readline';

// Start here: it fires at the squares that score most. A square is [row, column].
const score = square => random() + hits.filter(hit => isNear(hit, [square], 1)).length;

let rows, cols, ships, gap, seed, untried, hits, free;
const random = () => (seed = (seed * 48271 + 1) % 2147483647) / 2147483647;
const say = (...words) => stdout.write(`${words.flat(2).join(' ')}\n`);
const list = (length, item) => Array.from({length}, (_, i) => item(i));
const isNear = ([r, c], squares, far) => squares.some(([y, x]) => Math.hypot(y - r, x - c) <= far);
const ranked = all => all.map(square => [score(square), square]).sort((a, b) => b[0] - a[0]);
const grow = ship => hits.filter(hit => isNear(hit, ship, 1));

function place([mark, size]) {
	const [[r, c], way] = [free[Math.floor(random() * free.length)], random() < 0.5 ? 'h' : 'v'];
	const ship = list(size, i => (way === 'h' ? [r, c + i] : [r + i, c]));
	if (!ship.every(square => isNear(square, free, 0))) return place([mark, size]);
	free = free.filter(square => !isNear(square, ship, gap));
	return [mark, r, c, way];
}

for await (const line of createInterface({input: stdin})) {
	const [word, a, b, c] = line.split(' ');
	if (word === 'battleship') say('Starter.js');
	if (word === 'board') [rows, cols, ships] = [+a, +b, []];
	if (word === 'ship') ships.push([a, +b]);
	if (word === 'rules') gap = c === 'apart' ? 1.5 : 0; // The water that a ship keeps round it.
	if (word === 'game') [seed, hits] = [+b, []];
	if (word === 'game') free = untried = list(rows, r => list(cols, c => [r, c])).flat();
	if (word === 'place') say(ships.toSorted((one, other) => other[1] - one[1]).map(place));
	if (word === 'fire') say(ranked(untried).flatMap((pair, i) => (i < +a ? pair[1] : [])));
	if (['hit', 'sunk'].includes(word)) hits.push([+a, +b]);
	if (['miss', 'hit', 'sunk'].includes(word)) untried = untried.filter(s => `${s}` !== `${a},${b}`);
	const sunk = word === 'sunk' ? hits.reduce(grow, [[+a, +b]]) : [];
	untried = untried?.filter(square => !isNear(square, sunk, gap));
}
