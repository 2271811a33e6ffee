/* The GDExtension entry: starts the Python named in runtime.cfg and hands over to godot._boot.
 * It declares the little that it needs, so it builds without Python's or Godot's headers. */
#define _GNU_SOURCE
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH_BYTES 4096
/* Holds why Python did not start, for a GDScript that would tell the player. */
#define FAILURE "GODOT_PYTHON_FAILURE"

#ifdef _WIN32
#include <windows.h>
#define EXPORTED __declspec(dllexport)
#define find_symbol(library, name) ((void *)GetProcAddress(library, name))

static const wchar_t *widen(const char *text) {
    static wchar_t wide[PATH_BYTES];
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, PATH_BYTES);
    for (wchar_t *c = wide; *c; c++)
        if (*c == L'/') *c = L'\\';
    return wide;
}
static FILE *open_text(const char *path) { return _wfopen(widen(path), L"rb"); }
static void *open_library(const char *path) {
    return LoadLibraryExW(widen(path), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}
static const char *library_error(const char *path) {
    static char text[2 * PATH_BYTES];
    wchar_t wide[512] = L"";
    DWORD code = GetLastError();
    DWORD one_line = FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | one_line, NULL, code, 0, wide, 512, NULL);
    int length = snprintf(text, sizeof text, "%s: error %lu: ", path, code);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text + length, sizeof text - length, NULL, NULL);
    return text;
}
static void keep_failure(const char *message) { SetEnvironmentVariableW(L"" FAILURE, widen(message)); }
/* Started by a click, a program's errors go nowhere. They then go to this temporary file. */
static void log_if_unseen(const char *name) {
    wchar_t path[PATH_BYTES];
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) return;
    if (!GetTempPathW(PATH_BYTES / 2, path)) return;
    wcsncat(path, widen(name), MAX_PATH);
    HANDLE log = CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_ALWAYS, 0, NULL);
    if (log != INVALID_HANDLE_VALUE) SetStdHandle(STD_ERROR_HANDLE, log);
}
/* Python takes a program's name for a path only if it has the system's own separator. */
static void make_native(char *path) {
    for (char *c = path; *c; c++)
        if (*c == '/') *c = '\\';
}
static int is_absolute(const char *path) { return path[0] && (path[1] == ':' || path[0] == '\\'); }
static int find_own_path(char *path) {
    HMODULE self;
    wchar_t wide[PATH_BYTES];
    DWORD by_address = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS;
    if (!GetModuleHandleExW(by_address, (LPCWSTR)find_own_path, &self)) return 0;
    if (!GetModuleFileNameW(self, wide, PATH_BYTES)) return 0;
    for (wchar_t *c = wide; *c; c++)
        if (*c == L'\\') *c = L'/';
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_BYTES, NULL, NULL);
}
#else
#include <dlfcn.h>
#define EXPORTED __attribute__((visibility("default")))
#define find_symbol dlsym

static FILE *open_text(const char *path) { return fopen(path, "rb"); }
/* Global, because Python's extension modules look libpython's symbols up in the process. */
static void *open_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }
static const char *library_error(const char *path) { (void)path; return dlerror(); }
static void keep_failure(const char *message) { setenv(FAILURE, message, 1); }
static void log_if_unseen(const char *name) { (void)name; }
static void make_native(char *path) { (void)path; }
static int is_absolute(const char *path) { return path[0] == '/'; }
static int find_own_path(char *path) {
    Dl_info self;
    return dladdr((void *)find_own_path, &self) && realpath(self.dli_fname, path);
}
#endif

typedef void *(*GetProcAddressFunction)(const char *name);
typedef void (*PrintError)(const char *, const char *, const char *, int32_t, uint8_t);
typedef struct { int kind; const char *function; const char *message; int exit_code; } PyStatus;

static const char BOOT[] =
    "import os, sys\n"
    "def boot(config, *addresses):\n"
    "    with open(config, encoding='utf-8') as lines:\n"
    "        pairs = [line.rstrip('\\n').partition('=')[::2] for line in lines]\n"
    "    def folders(wanted):\n"
    "        here = os.path.dirname(config)\n"
    "        return [os.path.normpath(os.path.join(here, v)) for k, v in pairs if k == wanted]\n"
    "    sys.path[:0] = folders('scripts')\n"
    "    sys.path += folders('path')\n"
    "    from godot._boot import start\n"
    "    start(folders('scripts')[0], *map(int, addresses))\n"
    "try:\n"
    "    boot(*sys.argv[1:])\n"
    "except Exception as error:\n"
    "    os.environ['" FAILURE "'] = f'{type(error).__name__}: {error}'\n"
    "    raise\n";

static uint8_t log_failure(GetProcAddressFunction find, const char *problem, const char *detail) {
    char message[2 * PATH_BYTES];
    snprintf(message, sizeof message,
             "Python scripts cannot run: %s (%s). Run the project's set-up again; "
             "a build must be made with Python in it, and unpacked whole.", problem, detail);
    ((PrintError)find("print_error"))(message, "godot_python_init", "entry.c", 0, 1);
    return 0;
}

static uint8_t fail(GetProcAddressFunction find, const char *problem, const char *detail) {
    char message[PATH_BYTES];
    snprintf(message, sizeof message, "%s (%s)", problem, detail);
    keep_failure(message);
    return log_failure(find, problem, detail);
}

/* Reads the path under `key`; a relative one is taken from the configuration's folder. */
static int read_path(const char *config, const char *key, char *path) {
    char line[PATH_BYTES];
    int found = 0;
    FILE *file = open_text(config);
    if (!file) return 0;
    while (!found && fgets(line, sizeof line, file)) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        line[strcspn(line, "\r\n")] = 0;
        const char *value = line + strlen(key);
        int folder_length = is_absolute(value) ? 0 : (int)(strrchr(config, '/') - config + 1);
        found = snprintf(path, PATH_BYTES, "%.*s%s", folder_length, config, value) < PATH_BYTES;
    }
    fclose(file);
    return found;
}

/* Left alone, glibc moves ever larger blocks into its heap, where long-lived small ones pin them:
 * the pictures of scenes that have gone then keep hundreds of megabytes. */
#ifdef __GLIBC__
#include <malloc.h>
static void give_large_blocks_back(void) {
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
}
#else
static void give_large_blocks_back(void) {}
#endif

EXPORTED uint8_t godot_python_init(GetProcAddressFunction find, void *token, void *initialization) {
    give_large_blocks_back();
    char config[PATH_BYTES + 16], libpython[PATH_BYTES], executable[PATH_BYTES];
    if (!find_own_path(config)) return fail(find, "the bridge cannot find itself", "no path");
    strcpy(strrchr(config, '/'), "/runtime.cfg");
    if (!read_path(config, "libpython=", libpython) || !read_path(config, "executable=", executable))
        return fail(find, "the configuration is missing or incomplete", config);
    char log[PATH_BYTES];
    if (read_path(config, "log=", log) && strrchr(log, '/')) log_if_unseen(strrchr(log, '/') + 1);

    void *python = open_library(libpython);
    if (!python) return fail(find, "Python's library does not load", library_error(libpython));
    void (*init_config)(void *) = find_symbol(python, "PyConfig_InitPythonConfig");
    PyStatus (*set_arguments)(void *, ptrdiff_t, char **) = find_symbol(python, "PyConfig_SetBytesArgv");
    PyStatus (*initialize)(void *) = find_symbol(python, "Py_InitializeFromConfig");
    int (*run)(const char *, void *) = find_symbol(python, "PyRun_SimpleStringFlags");
    void *(*release_gil)(void) = find_symbol(python, "PyEval_SaveThread");
    if (!init_config || !set_arguments || !initialize || !run || !release_gil)
        return fail(find, "this is not a Python 3 library", libpython);

    make_native(executable);
    char addresses[3][24];
    void *pointers[3] = {(void *)find, token, initialization};
    for (int i = 0; i < 3; i++)
        snprintf(addresses[i], sizeof addresses[i], "%llu", (unsigned long long)(uintptr_t)pointers[i]);
    /* Options go in as a command line, so PyConfig's layout, which changes with each Python,
     * stays opaque. -I ignores PYTHONPATH and PYTHONHOME; without a locale Python would be ASCII. */
    char *arguments[] = {executable, "-I", "-S", "-X", "utf8", "-c", "",
                         config, addresses[0], addresses[1], addresses[2]};
    static uint64_t python_config[1024];
    init_config(python_config);
    PyStatus status = set_arguments(python_config, sizeof arguments / sizeof *arguments, arguments);
    if (!status.kind) status = initialize(python_config);
    if (status.kind) return fail(find, "Python does not start", status.message ? status.message : executable);

    int failed = run(BOOT, NULL);
    release_gil();
    return failed ? log_failure(find, "the bridge does not import", "see the traceback above") : 1;
}
