#include <kodama/platform/locales.h>

#include <kodama/csv/words.h>
#include <kodama/sim/geometry.h>
#include <kodama/view/phrases.h>

#include <SDL.h>

int locales_best_language(const Art *art)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int language = -1;
    for (const SDL_Locale *locale = locales; locale && locale->language && language < 0; locale++) {
        char name[WORD_SIZE];
        SDL_snprintf(name, sizeof name, "%s-%s", locale->language,
                     locale->country ? locale->country : "");
        language = language_find(art, name);
    }
    SDL_free(locales);
    return int_max(language, 0);
}
