// A plain solution of the exercise, as a student might write it. The tests put mistakes into its text.
export function main(input, print, readFile) {
	const path = input('Please enter the path to the configuration file for this game: ');
	const lines = readFile(path).trim().split('\n');
	const rows = Number(lines[0]);
	const cols = Number(lines[1]);
	const ships = lines.slice(3).map(line => ({mark: line[0], size: Number(line.slice(2))}));
	ships.sort((a, b) => (a.mark < b.mark ? -1 : 1));

	function grid() {
		return Array.from({length: rows}, () => Array(cols).fill('*'));
	}

	function show(title, board) {
		print(title);
		print('  ' + board[0].map((_, col) => col).join(' '));
		board.forEach((cells, row) => print(row + ' ' + cells.join(' ')));
	}

	function refuse(why) {
		return void why;
	}

	function numbers(text) {
		const words = text.trim().split(/\s+/);
		if (words.length !== 2) return undefined;
		if (!words.every(word => /^-?\d+$/.test(word))) return undefined;
		return words.map(Number);
	}

	function orientation(player, ship) {
		for (;;) {
			const which = `your ${ship.mark}, which is ${ship.size} long`;
			const word = input(`${player.name}, enter the orientation of ${which}: `).toLowerCase();
			if (word !== '' && 'horizontally'.startsWith(word)) return 'h';
			if (word !== '' && 'vertically'.startsWith(word)) return 'v';
			refuse('That is no orientation.');
		}
	}

	function tryToPlace(player, ship, way) {
		const which = `your ${ship.mark}, which is ${ship.size} long`;
		const where = input(`Enter the starting location for ${which}, in the form row col: `);
		const start = numbers(where);
		if (!start) return refuse('Type two numbers.');
		const [row, col] = start;
		const squares = [];
		for (let i = 0; i < ship.size; i++) squares.push(way === 'h' ? [row, col + i] : [row + i, col]);
		if (row < 0 || col < 0) return refuse('Off the board.');
		if (squares.some(([r, c]) => r >= rows || c >= cols)) return refuse('Off the board.');
		if (squares.some(([r, c]) => player.board[r].at(c) !== '*')) return refuse('Overlap.');
		for (const [r, c] of squares) player.board[r][c] = player.ships[r][c] = ship.mark;
		player.left[ship.mark] = ship.size;
		return true;
	}

	function showBoards(player) {
		show(`${player.name}'s Firing Board`, player.shots);
		show(`${player.name}'s Placement Board`, player.board);
	}

	function aim(player) {
		for (;;) {
			const text = input(
				`${player.name}, enter the location you want to fire at in the form row col: `,
			);
			const shot = numbers(text);
			if (!shot) refuse('Type two numbers.');
			else if (shot[0] < 0 || shot[1] < 0) refuse('Off the board.');
			else if (shot[0] >= rows || shot[1] >= cols) refuse('Off the board.');
			else if (player.shots.at(shot[0]).at(shot[1]) !== '*') refuse('Fired there already.');
			else return shot;
		}
	}

	function fire(player, enemy, [row, col]) {
		const mark = enemy.ships.at(row).at(col);
		const sign = mark === '*' ? 'O' : 'X';
		player.shots.at(row)[col] = sign;
		enemy.board.at(row)[col] = sign;
		if (sign === 'O') return print(`${player.name} missed.`);
		print(`${player.name} hit ${enemy.name}'s ${mark}!`);
		if (--enemy.left[mark] === 0) print(`${player.name} destroyed ${enemy.name}'s ${mark}!`);
	}

	const players = [1, 2].map(number => {
		const name = input(`Player ${number}, please enter your name: `);
		return {name, board: grid(), ships: grid(), shots: grid(), left: {}};
	});
	for (const player of players) {
		show(`${player.name}'s Placement Board`, player.board);
		for (const ship of ships) {
			while (!tryToPlace(player, ship, orientation(player, ship)));
			show(`${player.name}'s Placement Board`, player.board);
		}
	}
	for (let turn = 0; ; turn = 1 - turn) {
		const [player, enemy] = [players[turn], players[1 - turn]];
		showBoards(player);
		fire(player, enemy, aim(player));
		if (Object.values(enemy.left).every(count => count === 0)) {
			showBoards(player);
			return print(`${player.name} won!`);
		}
	}
}
