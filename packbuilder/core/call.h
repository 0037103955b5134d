/* One call from Python: its memory, its draws, and the way out of it when something fails.
 *
 * A failure sets a Python exception and jumps back to the entry point, which frees all that the
 * call allocated. So the other files have no error paths, and read like their Python twins.
 */
#pragma once

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#undef MIN /* some systems' headers have their own */
#undef MAX
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* A zeroed array that lasts until the call ends. */
#define NEW(call, type, count) ((type *)allocate(call, sizeof(type) * (size_t)(count)))

typedef struct Call {
    jmp_buf way_out;
    struct Block *allocated, *borrowed;
} Call;

/* Memory that is used again and again, and grows to the largest size that was asked of it. */
typedef struct {
    void *data;
    size_t bytes;
} Buffer;

static PyObject *OutOfBudget; /* the solver's work limit was reached */
static PyObject *OutOfEffort; /* a generator's was */

typedef struct Block {
    struct Block *next;
    uint64_t data[];
} Block;

/* Apart from `run_call`, since a jump may reset the locals of the function that it lands in. */
static PyObject *attempt(Call *call, PyObject *(*work)(Call *, PyObject *), PyObject *arguments) {
    if (setjmp(call->way_out)) return NULL;
    return work(call, arguments);
}

static void free_blocks(Block **list) {
    while (*list) {
        Block *next = (*list)->next;
        PyMem_Free(*list);
        *list = next;
    }
}

/* Return `work(call, arguments)`, or NULL if it failed. */
static PyObject *run_call(PyObject *(*work)(Call *, PyObject *), PyObject *arguments) {
    Call call;
    call.allocated = call.borrowed = NULL;
    PyObject *result = attempt(&call, work, arguments);
    free_blocks(&call.allocated);
    free_blocks(&call.borrowed);
    return result;
}

/* Failure */

/* Leave the call with the exception that Python's API has just set. */
static _Noreturn void pass_on_error(Call *call) { longjmp(call->way_out, 1); }

static _Noreturn void fail(Call *call, PyObject *exception, const char *message) {
    PyErr_SetString(exception, message);
    pass_on_error(call);
}

/* Every loop that can run long calls this, so that Ctrl-C stops it. */
static void allow_interrupt(Call *call) {
    if (PyErr_CheckSignals()) pass_on_error(call);
}

/* Memory */

static void *add_block(Call *call, Block **list, size_t bytes) {
    Block *block = PyMem_Calloc(1, sizeof(Block) + bytes);
    if (!block) {
        PyErr_NoMemory();
        pass_on_error(call);
    }
    block->next = *list;
    *list = block;
    return block->data;
}

static void *allocate(Call *call, size_t bytes) { return add_block(call, &call->allocated, bytes); }

/* Zeroed memory that lasts only until the next `give_back`. */
static void *borrow(Call *call, size_t bytes) { return add_block(call, &call->borrowed, bytes); }

static void give_back(Call *call) { free_blocks(&call->borrowed); }

/* Return the buffer's data, with room for `bytes`. What it held may be lost. */
static void *reserve(Call *call, Buffer *buffer, size_t bytes) {
    if (bytes > buffer->bytes) {
        /* It at least doubles, so all the outgrown blocks together are smaller than the last. */
        buffer->bytes = MAX(MAX(bytes, 2 * buffer->bytes), 256);
        buffer->data = allocate(call, buffer->bytes);
    }
    return buffer->data;
}

/* Draws */

/* Draw from the `words` of a Python Stream, so that there is only one source of randomness. */
static inline int draw_below(Call *call, PyObject *words, int limit) {
    PyObject *word = PyIter_Next(words);
    if (!word && !PyErr_Occurred()) PyErr_SetString(PyExc_ValueError, "the stream has ended");
    if (!word) pass_on_error(call);
    uint32_t value = (uint32_t)PyLong_AsUnsignedLong(word);
    Py_DECREF(word);
    if (value == UINT32_MAX && PyErr_Occurred()) pass_on_error(call);
    return (int)(value % (uint32_t)limit);
}
