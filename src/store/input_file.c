#include <kodama/store/input_file.h>

#include <kodama/store/replay_file.h>

static bool keep_input(Input *input, Replay *replay, bool loaded)
{
    *input = replay->input;
    replay->input = (Input){0};
    replay_free(replay);
    return loaded;
}

bool input_file_load(Input *input, const char *path, Problems *problems)
{
    Replay replay;
    return keep_input(input, &replay, replay_file_load(&replay, path, problems));
}

bool input_file_parse(Input *input, const char *path, const char *bytes, size_t size,
                      Problems *problems)
{
    Replay replay;
    return keep_input(input, &replay, replay_file_parse(&replay, path, bytes, size, problems));
}
