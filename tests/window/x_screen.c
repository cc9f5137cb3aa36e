#include "x_screen.h"

#include <kodama/os/clock.h>
#include <kodama/os/file.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SCREEN_WIDTH = 800, SCREEN_HEIGHT = 600, PATIENCE_SECONDS = 60 };

/* Xvfb keeps the screen in this file: a header, then the pixels. */
static const char FRAME_FILE[] = "Xvfb_screen0";

static pid_t start(const char *const *command)
{
    pid_t child = fork();
    if (child == 0) {
        execvp(command[0], (char *const *)command);
        _exit(EXIT_FAILURE);
    }
    return child;
}

/* True if it exits with 0. */
static bool end(pid_t *child, int signal_number)
{
    int status = -1;
    if (*child > 0 && kill(*child, signal_number) == 0) {
        waitpid(*child, &status, 0);
    }
    *child = 0;
    return status == 0;
}

bool screen_run(const char *const *words)
{
    Outcome outcome = program_run((Program){.words = words});
    bool succeeded = outcome.code == 0;
    outcome_free(&outcome);
    return succeeded;
}

/* Xvfb picks a free display, and writes its number once it is ready. */
static bool start_server(XScreen *screen, int width, int height)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    char descriptor[16];
    char size[32];
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    snprintf(size, sizeof size, "%dx%dx24", width, height);
    screen->server = start(WORDS("Xvfb", "-displayfd", descriptor, "-screen", "0", size, "-fbdir",
                                 ".", "-nolisten", "tcp", "-noreset", "-nocursor"));
    close(ends[1]);
    char display[16] = ":";
    FILE *answer = fdopen(ends[0], "r");
    bool ready = answer && fgets(display + 1, sizeof display - 1, answer);
    if (answer) {
        fclose(answer);
    }
    display[strcspn(display, "\n")] = '\0';
    return ready && setenv("DISPLAY", display, 1) == 0;
}

bool screen_open(XScreen *screen)
{
    return screen_open_sized(screen, SCREEN_WIDTH, SCREEN_HEIGHT);
}

bool screen_open_sized(XScreen *screen, int width, int height)
{
    *screen = (XScreen){.folder = temp_folder_make()};
    setenv("KODAMA_HOME", ".", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    /* OpenGL on a virtual screen is slow, and its driver's leaks would be blamed on the game. */
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    return chdir(screen->folder.path) == 0 && start_server(screen, width, height);
}

bool screen_manage_windows(XScreen *screen)
{
    if (!screen_run(WORDS("sh", "-c", "command -v openbox && command -v wmctrl"))) {
        return false;
    }
    setenv("XDG_CACHE_HOME", screen->folder.path, 1);
    screen->window_manager = start(WORDS("openbox", "--sm-disable"));
    int64_t deadline = clock_now_ns() + PATIENCE_SECONDS * NS_PER_SECOND;
    while (!xdotool("get_num_desktops") && clock_now_ns() < deadline) {
        clock_sleep_ns(NS_PER_SECOND / 20);
    }
    return true;
}

void screen_close(XScreen *screen)
{
    end(&screen->game, SIGKILL);
    end(&screen->window_manager, SIGKILL);
    end(&screen->server, SIGTERM);
    if (chdir("..") == 0) {
        temp_folder_remove(&screen->folder);
    }
}

void screen_start_game(XScreen *screen, const char *stage)
{
    screen->game = start(WORDS(KODAMA, stage));
}

void screen_start(XScreen *screen, const char *const *command)
{
    screen->game = start(command);
}

void screen_kill_game(XScreen *screen)
{
    end(&screen->game, SIGKILL);
}

bool screen_stop_game(XScreen *screen)
{
    return end(&screen->game, SIGTERM);
}

bool screen_grab(Picture *picture)
{
    const size_t row_size = SCREEN_WIDTH * sizeof(uint32_t);
    const size_t left = (SCREEN_WIDTH - PICTURE_WIDTH) / 2 * sizeof(uint32_t);
    const size_t top = (SCREEN_HEIGHT - PICTURE_HEIGHT) / 2;
    Bytes file = {0};
    bool whole =
        file_read(FRAME_FILE, INT32_MAX, &file) == 0 && file.size > SCREEN_HEIGHT * row_size;
    for (size_t y = 0; whole && y < PICTURE_HEIGHT; y++) {
        const char *row = file.data + file.size - (SCREEN_HEIGHT - top - y) * row_size;
        memcpy(picture->pixels[y], row + left, sizeof picture->pixels[y]);
    }
    free(file.data);
    return whole;
}

bool screen_wait(XScreen *screen, bool (*condition)(void *context), void *context)
{
    int64_t deadline = clock_now_ns() + PATIENCE_SECONDS * NS_PER_SECOND;
    while (!condition(context)) {
        if (waitpid(screen->game, NULL, WNOHANG) != 0) {
            screen->game = 0;
            return false;
        }
        if (clock_now_ns() > deadline) {
            return false;
        }
        clock_sleep_ns(NS_PER_SECOND / 20);
    }
    return true;
}

int fixture_set_up(void **state)
{
    Fixture *fixture = calloc(1, sizeof *fixture);
    *state = fixture;
    return fixture && screen_open(&fixture->screen) ? 0 : -1;
}

int fixture_tear_down(void **state)
{
    screen_close(&((Fixture *)*state)->screen);
    free(*state);
    return 0;
}
