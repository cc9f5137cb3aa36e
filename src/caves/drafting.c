#include "drafting.h"

#include "decorate.h"
#include "layout.h"
#include "stock.h"

bool drafting_make(Cavern *cavern, Cavern *spare, const CaveOrder *order, int32_t number)
{
    Chance chance = {0};
    chance_stir(&chance, order->seed);
    chance_stir(&chance, order->floor);
    chance_stir(&chance, number);
    cavern_init(cavern, order);
    if (!layout_dig(cavern, spare, &chance)) {
        return false;
    }
    stock_cave(cavern, &chance);
    decorate_cave(cavern, &chance);
    return !cavern->spoilt;
}
