#include <kodama/store/plain_name.h>

PlainName plain_name(const char *text, int letters)
{
    PlainName name = {0};
    int length = 0;
    bool owes_space = false;
    for (uint32_t letter = 0; letters > owes_space && (letter = utf8_next(&text)) != 0;) {
        if (utf8_is_space(letter)) {
            owes_space = length > 0;
        } else if (utf8_is_visible(letter) && letter != UTF8_REPLACEMENT) {
            length += owes_space ? utf8_put(' ', name.text + length) : 0;
            length += utf8_put(letter, name.text + length);
            letters -= 1 + owes_space;
            owes_space = false;
        }
    }
    return name;
}
