/* Forks a C or C++ program for each input, before its globals get their values, so that the sanitizers start only once.
 * Its requests and replies are those of `gridlab_rerun.py`. It builds as C and as C++. */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void report(const char *mark, char code) {
    for (int output = 1; output <= 2; output++) {
        if (write(output, mark, strlen(mark)) < 0 || write(output, &code, 1) < 0) _exit(1);
    }
}

__attribute__((constructor(101))) static void serve(void) {
    static char line[1 << 14];
    const char *mark = getenv("GRIDLAB_MARK"), *input_file = getenv("GRIDLAB_INPUT_FILE");
    if (!mark || !input_file) return;
    /* The program's own `stdin` stays unread. */
    FILE *requests = fdopen(dup(0), "r");
    for (report(mark, 0); fgets(line, sizeof line, requests);) {
        int status = 0;
        pid_t child = fork();
        if (child == 0) {
            size_t length = 0;
            for (unsigned byte; sscanf(line + 2 * length, "%2x", &byte) == 1;) line[length++] = (char)byte;
            line[length] = 0;
            if (chdir(line) != 0 || dup2(open(input_file, O_RDONLY), 0) < 0) _exit(1);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) != child) _exit(1);
        report(mark, (char)(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status)));
    }
    _exit(0);
}
