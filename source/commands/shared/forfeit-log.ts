// Reports forfeits as they happen, so that a bot's author need not wait for the end of a run.
import process from 'node:process';
import type {Forfeit} from '../../match/contestant.js';
import type {Progress} from './output.js';

const mostShownPerPlayer = 3;

/** Prints each player's first few different forfeits. */
export class ForfeitLog {
	readonly #reasons = new Map<string, Set<string>>();
	readonly #progress: Progress;
	readonly #isData: boolean;

	/** When standard output is JSON or CSV, the reports go to standard error. */
	constructor(progress: Progress, isData: boolean) {
		this.#progress = progress;
		this.#isData = isData;
	}

	/** Reports that `player` forfeited a game. */
	add(player: string, game: number, {reason, details}: Forfeit): void {
		const shown = this.#reasons.get(player) ?? new Set();
		if (shown.has(reason) || shown.size === mostShownPerPlayer) return;
		this.#reasons.set(player, shown.add(reason));
		const lines = [
			`${player} forfeited game ${game}. ${reason}`,
			...details.map(line => `  ${line}`),
		];
		this.#progress.clear();
		(this.#isData ? process.stderr : process.stdout).write(`${lines.join('\n')}\n\n`);
	}
}
