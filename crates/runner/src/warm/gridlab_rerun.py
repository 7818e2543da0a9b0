"""Compiles a program once, and runs it on one input after another.

The arguments are the mark that ends a run, the input's file and the program. A request is a line on stdin, with a
folder's path in hexadecimal. After a run that may have left something behind, this process ends just as the program's
own would.
"""

import builtins
import os
import sys
from types import CodeType, ModuleType

# These are imported first if the program names them, so that what it changes in them can be undone.
COMMON_MODULES = {"bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "typing"}
# What a program does with these lasts beyond its last line.
LASTING = {
    "__del__", "_thread", "addaudithook", "atexit", "concurrent", "ctypes", "decimal", "environ", "fork", "gc",
    "logging", "multiprocessing", "resource", "setprofile", "settrace", "signal", "subprocess", "tempfile", "threading",
}  # fmt: skip
NEWLINE = None if os.name == "nt" else "\n"


def names_in(code: CodeType) -> "set[str]":
    inner = (names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return {name.partition(".")[0] for name in code.co_names}.union(*inner)


def enter(folder: str, input_file: str, script: str, outputs: "list[int]") -> ModuleType:
    """Makes this process look like `python script < input.txt` in `folder`, and returns the program's module."""
    os.chdir(folder)
    replace_stdin(input_file)
    for number, output in enumerate(outputs, 1):
        os.dup2(output, number)
    sys.stdin = open(0, encoding="utf-8", newline=NEWLINE, closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", encoding="utf-8", newline=NEWLINE, closefd=False)  # noqa: SIM115
    sys.stderr = open(2, "w", 1, "utf-8", "backslashreplace", NEWLINE, closefd=False)  # noqa: SIM115
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    sys.argv, sys.path = [script], [folder, *sys.path]
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=os.path.abspath(script), __builtins__=builtins)
    return main


def replace_stdin(path: str) -> None:
    file = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    # It gets the number 0 itself if the program has closed stdin.
    if file != 0:
        os.dup2(file, 0)
        os.close(file)


def run(code: CodeType, main: ModuleType) -> int:
    """Returns the exit code."""
    try:
        exec(code, vars(main))  # noqa: S102 (running the program is the point)
    except SystemExit as end:
        if end.code not in (None, 0):
            raise
    except Exception as error:  # noqa: BLE001 (it is reported as Python would report it)
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def flush() -> bool:
    """Returns whether the usual streams are all that there is to flush."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (AttributeError, OSError, ValueError):
        return False
    return sys.stdout is sys.__stdout__


def serve(mark: bytes, input_file: str, script: str) -> None:
    requests = open(os.dup(0), "rb")  # noqa: SIM115
    outputs, home, depth = [os.dup(1), os.dup(2)], os.getcwd(), sys.getrecursionlimit()
    del sys.path[0]
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)
    names = names_in(code)
    if names & LASTING:
        return
    for name in COMMON_MODULES & names:
        __import__(name)
    changeable = [vars(sys.modules[name]) for name in sys.modules.keys() & (names | {"sys", "builtins"})]
    saved = [(entries, dict(entries)) for entries in changeable]
    known = sys.modules.keys() | getattr(sys, "stdlib_module_names", ())

    def report(status: int) -> None:
        for output in outputs:
            os.write(output, mark + bytes([status]))

    report(0)
    for request in requests:
        main = enter(bytes.fromhex(request.decode()).decode(), input_file, script, outputs)
        status = run(code, main)
        if any(name.partition(".")[0] not in known for name in sys.modules) or not flush():
            sys.exit(status)
        # This closes the program's files, which flushes them.
        vars(main).clear()
        for entries, before in saved:
            for name in entries.keys() - before.keys():
                del entries[name]
            entries.update(before)
        sys.setrecursionlimit(depth)
        # Windows cannot remove a folder that is in use.
        os.chdir(home)
        replace_stdin(os.devnull)
        report(status)


serve(sys.argv[1].encode(), sys.argv[2], sys.argv[3])
