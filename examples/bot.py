# A starter bot: it fires at random, and beside a hit when it has one. See docs/bots.md.
import random, sys

def score(r, c):  # Start here: it fires at the squares that score most.
    return random.random() + len(hits & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})

def cells(size, r, c, way): return {(r, c + i) if way == "h" else (r + i, c) for i in range(size)}
def around(squares): return {(r + i, c + j) for r, c in squares for i in (-1, 0, 1) for j in (-1, 0, 1)}

def place(free):
    for size, mark in sorted(ships, reverse=True):
        spot = random.choice([(r, c, way) for r, c in free for way in "hv" if cells(size, r, c, way) <= free])
        free -= around(cells(size, *spot)) if apart else cells(size, *spot)
        yield from (mark, *spot)

for line in sys.stdin:
    word, *args = line.split()
    if word == "battleship": print("Starter.py", flush=True)
    if word == "board": rows, cols, ships = int(args[0]), int(args[1]), []
    if word == "ship": ships.append((int(args[1]), args[0]))
    if word == "rules": apart = args[2] == "apart"
    if word == "game":
        random.seed(int(args[1]))
        untried, hits = {(r, c) for r in range(rows) for c in range(cols)}, set()
    if word == "place": print(*place(set(untried)), flush=True)
    if word == "fire":
        best = sorted(untried, key=lambda square: -score(*square))[: int(args[0])]
        print(*(number for square in best for number in square), flush=True)
    if word in ("miss", "hit", "sunk"): untried -= (shot := {(int(args[0]), int(args[1]))})
    if word in ("hit", "sunk"): hits |= shot
    if word == "sunk" and apart:  # The squares that touch a sunk ship may not be fired at.
        for _ in hits: shot = around(shot) & hits
        untried -= around(shot)
