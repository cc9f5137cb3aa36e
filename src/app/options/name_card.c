#include "name_card.h"

void name_keep(App *app, void *context, const char *name)
{
    (void)context;
    app->setup.settings->player = plain_name(name, PLAYER_NAME_LETTERS);
}

TextRequest name_request(const App *app)
{
    return (TextRequest){.title = "name:title",
                         .note = "name:note",
                         .text = app->setup.settings->player.text,
                         .most_letters = PLAYER_NAME_LETTERS,
                         .answer = name_keep};
}
