#include "sdl_events.h"

#include "unit.h"

/* An event travels through SDL's queue as the data of a user event, which SDL leaves alone. */
enum { CARRIER = SDL_LASTEVENT - 1 };

void send_event(SDL_Event event)
{
    SDL_Event *copy = SDL_malloc(sizeof *copy);
    assert_non_null(copy);
    *copy = event;
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.user = {.type = CARRIER, .data1 = copy}}), 1);
}

/* A program that links this file calls this function in place of SDL's. */
int SDL_PollEvent(SDL_Event *event)
{
    int found = SDL_WaitEventTimeout(event, 0);
    if (found && event && event->type == CARRIER) {
        SDL_Event *carried = event->user.data1;
        *event = *carried;
        SDL_free(carried);
    }
    return found;
}
