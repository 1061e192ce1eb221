// Decides puzzles with CaDiCaL as a library, in one process. test/bench/cadical.ts builds and runs it.
// Input: for each puzzle, its number of squares, its number of literals, and the literals, with 0
// after each clause. Output: the version, a status for each puzzle, and wall and CPU seconds.
#include <cadical.hpp>
#include <chrono>
#include <ctime>
#include <iostream>
#include <vector>

using Clock = std::chrono::steady_clock;

struct Formula {
	int squares;
	std::vector<int> literals;
};

// Stops the search for one puzzle after 30 seconds.
struct Deadline : CaDiCaL::Terminator {
	Clock::time_point end = Clock::now() + std::chrono::seconds(30);
	bool terminate() override { return Clock::now() > end; }
};

// Finds a solution, blocks it, and looks for another with all that the first search learnt.
const char *decide(const Formula &formula) {
	const int satisfiable = 10, unsatisfiable = 20;
	Deadline deadline;
	CaDiCaL::Solver solver;
	solver.set("quiet", 1);
	solver.connect_terminator(&deadline);
	for (int literal : formula.literals) solver.add(literal);
	int result = solver.solve();
	if (result != satisfiable) return result == unsatisfiable ? "none" : "undecided";
	std::vector<int> ships;
	for (int square = 1; square <= formula.squares; square++) {
		if (solver.val(square) > 0) ships.push_back(square);
	}
	for (int square : ships) solver.add(-square);
	solver.add(0);
	result = solver.solve();
	return result == satisfiable ? "multiple" : result == unsatisfiable ? "unique" : "undecided";
}

int main() {
	std::ios::sync_with_stdio(false);
	std::vector<Formula> formulas;
	for (int squares, length; std::cin >> squares >> length;) {
		formulas.push_back({squares, std::vector<int>(length)});
		for (int &literal : formulas.back().literals) std::cin >> literal;
	}
	std::cout << CaDiCaL::Solver::version() << '\n';
	const auto start = Clock::now();
	const auto cpuStart = std::clock();
	for (const Formula &formula : formulas) std::cout << decide(formula) << ' ';
	std::cout << '\n'
	          << std::chrono::duration<double>(Clock::now() - start).count() << ' '
	          << double(std::clock() - cpuStart) / CLOCKS_PER_SEC << '\n';
}
