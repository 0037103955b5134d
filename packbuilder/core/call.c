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

PyObject *run_call(PyObject *(*work)(Call *, PyObject *), PyObject *arguments) {
    Call call;
    call.blocks = NULL;
    PyObject *result = attempt(&call, work, arguments);
    while (call.blocks) {
        Block *next = call.blocks->next;
        PyMem_Free(call.blocks);
        call.blocks = next;
    }
    return result;
}

void *allocate(Call *call, size_t bytes) {
    Block *block = PyMem_Calloc(1, sizeof(Block) + bytes);
    if (!block) {
        PyErr_NoMemory();
        pass_on_error(call);
    }
    block->next = call->blocks;
    call->blocks = block;
    return block->data;
}

void *reserve(Call *call, Buffer *buffer, size_t bytes) {
    if (bytes > buffer->bytes || !buffer->data) {
        /* It at least doubles, so all the outgrown blocks together are smaller than the last. */
        size_t grown = MAX(MAX(bytes, 2 * buffer->bytes), 256);
        void *data = allocate(call, grown);
        if (buffer->data) memcpy(data, buffer->data, buffer->bytes);
        *buffer = (Buffer){data, grown};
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
