/* Makes a grid's table of neighbours from what logic/grid.py says, once, and keeps it in a capsule for later calls. */
#pragma once

#include "arguments.h"

#define GRID_CAPSULE "packbuilder.core._native.grid"

static void free_grid(PyObject *capsule) { PyMem_Free(PyCapsule_GetPointer(capsule, GRID_CAPSULE)); }

static Grid read_grid(Call *call, PyObject *capsule) {
    require(call, PyCapsule_IsValid(capsule, GRID_CAPSULE), "the grid is not one of make_grid's");
    return *(const Grid *)PyCapsule_GetPointer(capsule, GRID_CAPSULE);
}

/* Read that some cells have their neighbour on one side at the same distance in digits. */
static void add_neighbours(Call *call, Grid *grid, PyObject *move) {
    int side, distance;
    Digits cells;
    require(call, PyTuple_Check(move), "a move must be a tuple");
    PARSE(call, move, "iiy#", &side, &distance, BYTES_OF(cells));
    require(call, within(side, 0, 7) && within(distance, -grid->length, grid->length), "a move is out of range");
    const uint8_t *members = unpack(call, grid, cells);
    for (Cell cell = grid->first; cell < grid->end; cell++) {
        Cell near = cell + distance;
        if (!members[cell] || !grid->present[cell] || !within(near, 0, grid->end) || !grid->present[near]) continue;
        grid->neighbours[cell][side] = near;
        grid->rings[cell] |= 1 << side;
    }
}

/* The solver takes on trust that a cell's neighbours differ, and that each has it on the opposite side. */
static void check_neighbours(Call *call, const Grid *grid) {
    bool sound = true;
    for (Cell cell = grid->first; cell < grid->end; cell++)
        for (int side = 0; side < 8; side++) {
            Cell near = grid->neighbours[cell][side];
            if (near == NOWHERE) continue;
            sound &= near != cell && grid->neighbours[near][7 - side] == cell;
            for (int other = 0; other < side; other++) sound &= grid->neighbours[cell][other] != near;
        }
    require(call, sound, "the neighbours are not mutual");
}

/* How two numbers at some offset share cells. */
typedef struct {
    Ring in_first, in_second; /* those cells, in the ring of each */
    uint8_t onward[8];        /* for each of them, by its side of the first number: the step on to the second */
} Overlap;

static void add_pairings(Grid *grid, const Overlap *overlap) {
    for (int closed = 0; closed < RINGS; closed++) {
        Ring shared = (Ring)closed & overlap->in_first;
        if (ring_size(shared) < 2) continue;
        uint8_t side = (uint8_t)lowest_bit(shared);
        Pairings *pairings = &grid->pairings[closed];
        pairings->list[pairings->count++] =
            (Pairing){side, overlap->onward[side], (Ring)(closed ^ shared), (Ring)~overlap->in_second};
    }
}

/* `offsets` numbers the places that two steps can reach, by the side of each step. 0 is for none that matters. */
static void find_pairings(Call *call, Grid *grid, Digits offsets) {
    Overlap overlaps[MOST_OVERLAPS + 1] = {{0}};
    require(call, offsets.length == 8 * 8, "there must be an offset for each two sides");
    for (int two = 0; two < 8 * 8; two++) {
        int offset = offsets.bytes[two], side = two / 8, onward = two % 8;
        require(call, offset <= MOST_OVERLAPS, "an offset is out of range");
        overlaps[offset].in_first |= 1 << side;
        overlaps[offset].in_second |= 0x80 >> onward;
        overlaps[offset].onward[side] = (uint8_t)onward;
    }
    for (int offset = 1; offset <= MOST_OVERLAPS; offset++) add_pairings(grid, &overlaps[offset]);
}

/* Copy a grid out of the call's memory, into one block that lasts as long as the capsule. */
static PyObject *keep_grid(const Grid *grid) {
    size_t length = grid->length, table = length * sizeof *grid->neighbours, pairings = sizeof(Pairings[RINGS]);
    Grid *kept = PyMem_Calloc(1, sizeof(Grid) + table + pairings + 2 * length);
    if (!kept) return PyErr_NoMemory();
    char *next = (char *)(kept + 1);
    *kept = *grid;
    kept->neighbours = memcpy(next, grid->neighbours, table);
    kept->pairings = memcpy(next += table, grid->pairings, pairings);
    kept->rings = memcpy(next += pairings, grid->rings, length);
    kept->present = memcpy(next + length, grid->present, length);
    PyObject *capsule = PyCapsule_New(kept, GRID_CAPSULE, free_grid);
    if (!capsule) PyMem_Free(kept);
    return capsule;
}

static PyObject *run_make_grid(Call *call, PyObject *arguments) {
    int stride, height, slides;
    Digits cells, offsets;
    PyObject *moves;
    PARSE(call, arguments, "iiy#O!y#p", &stride, &height, BYTES_OF(cells), &PyTuple_Type, &moves, BYTES_OF(offsets),
          &slides);
    require(call, within(stride, 1, MAX_SIDE + 1) && within(height, 1, MAX_SIDE), "the sides must be 1 to 255");
    Grid grid = {.stride = stride, .slides = slides, .first = NOWHERE + 1};
    grid.end = grid.first + stride * height;
    grid.length = grid.end + 1; /* digits come two to a byte */
    grid.present = unpack(call, &grid, cells);
    for (Cell cell = 0; cell < grid.length; cell++)
        grid.cell_count += grid.present[cell] = grid.present[cell] && cell < grid.end;
    require(call, within(grid.cell_count, 1, MOST_CELLS), "the count of cells is out of range");
    grid.neighbours = allocate(call, grid.length * sizeof *grid.neighbours);
    grid.rings = NEW(call, Ring, grid.length);
    grid.pairings = NEW(call, Pairings, RINGS);
    for (Py_ssize_t i = 0; i < PyTuple_Size(moves); i++) add_neighbours(call, &grid, PyTuple_GetItem(moves, i));
    check_neighbours(call, &grid);
    find_pairings(call, &grid, offsets);
    return keep_grid(&grid);
}
