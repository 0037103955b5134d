/* Draws from the `words` of a Python Stream, so that there is only one source of randomness. */
#pragma once

#include "call.h"

static inline int draw_below(Call *call, PyObject *words, int limit) {
    PyObject *word = PyIter_Next(words);
    if (!word && !PyErr_Occurred()) PyErr_SetString(PyExc_ValueError, "the stream has ended");
    if (!word) pass_on_error(call);
    uint32_t value = (uint32_t)PyLong_AsUnsignedLong(word);
    Py_DECREF(word);
    if (value == UINT32_MAX && PyErr_Occurred()) pass_on_error(call);
    return (int)(value % (uint32_t)limit);
}
