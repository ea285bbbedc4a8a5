#include <Python.h>

const char *gcry_check_version(const char *least);

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "checksum"};
PyMODINIT_FUNC PyInit_checksum(void) { gcry_check_version(NULL); return PyModule_Create(&module); }
