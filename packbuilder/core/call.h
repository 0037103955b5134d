/* One call from Python: its memory, and the way out of it when something fails.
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
#include <string.h>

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

extern PyObject *OutOfBudget; /* the solver's work limit was reached */
extern PyObject *OutOfEffort; /* a generator's was */

/* Return `work(call, arguments)`, or NULL if it failed. */
PyObject *run_call(PyObject *(*work)(Call *, PyObject *), PyObject *arguments);

void *allocate(Call *call, size_t bytes);
/* Zeroed memory that lasts only until the next `give_back`. */
void *borrow(Call *call, size_t bytes);
void give_back(Call *call);
/* Return the buffer's data, with room for `bytes`. What it held may be lost. */
void *reserve(Call *call, Buffer *buffer, size_t bytes);

void fail(Call *call, PyObject *exception, const char *message);
/* Leave the call with the exception that Python's API has just set. */
void pass_on_error(Call *call);
/* Every loop that can run long calls this, so that Ctrl-C stops it. */
void allow_interrupt(Call *call);
