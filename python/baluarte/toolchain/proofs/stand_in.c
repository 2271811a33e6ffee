/* Stands in for Godot's Windows template: loads the bridge beside it as the engine would, then has
 * the Python that the bridge started run the file that PROOF_SCRIPT names. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef struct { int level; void *userdata, *initialize, *deinitialize; } Initialization;

static void print_error(const char *message) { fprintf(stderr, "ERROR: %s\n", message); }

/* Later than any bindings, which refuse only an older engine. */
static void get_version(uint32_t *version) { version[0] = 4, version[1] = 999; }

static void *find(const char *name) {
    if (strcmp(name, "print_error") == 0) return print_error;
    return strcmp(name, "get_godot_version2") == 0 ? get_version : NULL;
}

static int fail(const char *problem) {
    print_error(problem);
    return 1;
}

int main(void) {
    HMODULE bridge = LoadLibraryW(L"godot_python.dll");
    if (!bridge) return fail("the entry library does not load");
    uint8_t (*start)(void *, void *, void *) = (void *)GetProcAddress(bridge, "godot_python_init");
    Initialization request = {0};
    if (!start || !start(find, &request, &request)) return fail("the entry library did not start");
    if (!request.initialize) return fail("the bridge did not ask to be initialised");

    HMODULE python = GetModuleHandleA(getenv("PROOF_LIBRARY"));
    if (!python) return fail("Python's library is not loaded");
    int (*take_gil)(void) = (void *)GetProcAddress(python, "PyGILState_Ensure");
    int (*run)(const char *, void *) = (void *)GetProcAddress(python, "PyRun_SimpleStringFlags");
    take_gil();
    return run("import os; exec(open(os.environ['PROOF_SCRIPT'], 'rb').read())", NULL) != 0;
}
