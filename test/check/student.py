"""A plain solution of the exercise in Python, for the benchmark."""


def show(title, board):
    print(title)
    print(" ", *range(len(board[0])))
    for row, cells in enumerate(board):
        print(row, *cells)


def read_square(prompt):
    try:
        row, col = map(int, input(prompt).split())
        return row, col
    except ValueError:
        return -1, -1


class Player:
    def __init__(self, number, rows, cols):
        self.name = input(f"Player {number}, please enter your name: ")
        self.squares = {(row, col) for row in range(rows) for col in range(cols)}
        self.board = [["*"] * cols for _ in range(rows)]
        self.shots = [["*"] * cols for _ in range(rows)]
        self.afloat = {}

    def place(self, mark, size):
        which = f"your {mark}, which is {size} long"
        while True:
            word = input(f"{self.name}, enter the orientation of {which}: ").lower()
            across = "horizontally".startswith(word)
            if not word or not (across or "vertically".startswith(word)):
                continue
            row, col = read_square(f"Enter the starting location for {which}, in the form row col: ")
            ship = [(row, col + i) if across else (row + i, col) for i in range(size)]
            if all(square in self.squares and square not in self.afloat for square in ship):
                break
        for row, col in ship:
            self.board[row][col] = self.afloat[row, col] = mark

    def show_boards(self):
        show(f"{self.name}'s Firing Board", self.shots)
        show(f"{self.name}'s Placement Board", self.board)

    def fire(self, enemy):
        prompt = f"{self.name}, enter the location you want to fire at in the form row col: "
        row, col = read_square(prompt)
        while (row, col) not in self.squares or self.shots[row][col] != "*":
            row, col = read_square(prompt)
        mark = enemy.afloat.pop((row, col), None)
        self.shots[row][col] = enemy.board[row][col] = "X" if mark else "O"
        print(f"{self.name} hit {enemy.name}'s {mark}!" if mark else f"{self.name} missed.")
        if mark and mark not in enemy.afloat.values():
            print(f"{self.name} destroyed {enemy.name}'s {mark}!")


def main():
    with open(input("Please enter the path to the configuration file for this game: ")) as file:
        rows, cols, _, *words = file.read().split()
    players = [Player(number, int(rows), int(cols)) for number in (1, 2)]
    for player in players:
        show(f"{player.name}'s Placement Board", player.board)
        for mark, size in sorted(zip(words[::2], map(int, words[1::2]))):
            player.place(mark, size)
            show(f"{player.name}'s Placement Board", player.board)
    player, enemy = players
    while True:
        player.show_boards()
        player.fire(enemy)
        if not enemy.afloat:
            break
        player, enemy = enemy, player
    player.show_boards()
    print(f"{player.name} won!")


main()
