#include "call.h"

PyObject *OutOfBudget, *OutOfEffort;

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

PyObject *run_call(PyObject *(*work)(Call *, PyObject *), PyObject *arguments) {
    Call call;
    call.allocated = call.borrowed = NULL;
    PyObject *result = attempt(&call, work, arguments);
    free_blocks(&call.allocated);
    free_blocks(&call.borrowed);
    return result;
}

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

void *allocate(Call *call, size_t bytes) { return add_block(call, &call->allocated, bytes); }

void *borrow(Call *call, size_t bytes) { return add_block(call, &call->borrowed, bytes); }

void give_back(Call *call) { free_blocks(&call->borrowed); }

void *reserve(Call *call, Buffer *buffer, size_t bytes) {
    if (bytes > buffer->bytes) {
        /* It at least doubles, so all the outgrown blocks together are smaller than the last. */
        buffer->bytes = MAX(MAX(bytes, 2 * buffer->bytes), 256);
        buffer->data = allocate(call, buffer->bytes);
    }
    return buffer->data;
}

void fail(Call *call, PyObject *exception, const char *message) {
    PyErr_SetString(exception, message);
    pass_on_error(call);
}

void pass_on_error(Call *call) { longjmp(call->way_out, 1); }

void allow_interrupt(Call *call) {
    if (PyErr_CheckSignals()) pass_on_error(call);
}
