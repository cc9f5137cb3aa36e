/* A campaign of two small stages, and a player who runs right. */
#pragma once

#include "campaign_driver.h"

#define MAP(art)                                                                  \
    "[map]\ncolumns,5\nrows,1\n[tiles]\ncode,shape,art,speed\np,path," art ",6\n" \
    "[places]\nplace,kind,x,y,art\na.csv,stage,0,0,gate\nb.csv,stage,2,0,gate\n"  \
    "cave,site,4,0,dais\n[layer]\np,p,p,p,p\n"

/* Running right finds the second and third of its bells, but not the first. */
#define FIRST(lantern)                                                             \
    "[stage]\nname,A\n[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n" \
    "E,.,P,O,E," lantern ",.,long_blade,E,.,G\nX,X,X,X,X,X,X,X,X,X,X,X\n"

void open_campaign(Harness *harness);
void enter_first(Harness *harness);
const Run *run_of(const Harness *harness);
void run_to_lantern(Harness *harness);
int32_t run_to_goal(Harness *harness);
void play_again(Harness *harness);
void go_on_to_second(Harness *harness);
void resume(Harness *harness);
StageRecord saved_first(Harness *harness);
bool has_file(Harness *harness, const char *name);
void assert_best_replay(Harness *harness, int32_t time);
int count_replays(Harness *harness);
