#include "concentration/game/grid.h"

struct grid grid_for(int cards)
{
    /* Terminals are wide, so a grid grows past four rows only when it is out of columns. */
    int rows = 1;

    while (rows < 4 && (rows + 1) * (rows + 1) <= cards)
        rows++;
    if (rows > 2 && cards % rows != 0 && cards % (rows - 1) == 0 && cards / (rows - 1) <= 7)
        rows--;
    rows = larger(rows, divide_up(cards, MAX_COLUMNS));
    return (struct grid){cards, divide_up(cards, rows), rows};
}

struct grid grid_for_words(int cards, int longest_word)
{
    const int room = 78;
    struct grid grid = grid_for(cards);
    int columns = larger(room / (longest_word + 1), 1);
    int rows = divide_up(cards, columns);
    return columns < grid.columns && rows <= MAX_ROWS
               ? (struct grid){cards, divide_up(cards, rows), rows}
               : grid;
}

int grid_place(struct grid grid, int row, int column)
{
    bool inside = row >= 0 && row < grid.rows && column >= 0 && column < grid.columns;

    return inside && row * grid.columns + column < grid.cards ? row * grid.columns + column
                                                              : NO_PLACE;
}

int grid_step(struct grid grid, int place, int down, int right)
{
    int row = place / grid.columns;
    int column = place % grid.columns;

    do {
        row = cycle(row, down, grid.rows);
        column = cycle(column, right, grid.columns);
        place = grid_place(grid, row, column);
    } while (place == NO_PLACE);
    return place;
}

struct place_name grid_name(struct grid grid, int place)
{
    return (struct place_name){
        {(char)('1' + place / grid.columns), (char)('a' + place % grid.columns), '\0'}};
}

bool grid_scan(struct grid grid, const char **text, int *place)
{
    const char *name = *text;

    if (!name[0] || !name[1] || (name[2] && name[2] != ' '))
        return false;
    *place = grid_place(grid, name[0] - '1', name[1] - 'a');
    if (*place == NO_PLACE)
        return false;
    *text += name[2] ? 3 : 2;
    return true;
}
