// A small puzzle for the tests of the screens, with one solution.
export const sample = `fleet 3 2 1
. . . . .  3
. . . . .  0
. . . . ^  1
. . . . .  1
. . . . .  1
2 1 1 0 2
`;
