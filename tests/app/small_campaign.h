/* A campaign of two small stages, and a player who runs right. */
#pragma once

#include "traveller.h"

#define MAP(art)                                                                  \
    "[map]\ncolumns,5\nrows,1\n[tiles]\ncode,shape,art,speed\np,path," art ",6\n" \
    "[places]\nplace,kind,x,y,art\na.csv,stage,0,0,gate\nb.csv,stage,2,0,gate\n"  \
    "cave,site,4,0,dais\n[layer]\np,p,p,p,p\n"

/* Running right finds the second and third of its bells, but not the first. */
#define FIRST(lantern)                                                             \
    "[stage]\nname,A\n[tiles]\n.,.,.,.,.,.,.,.,.,.,.,.\n.,.,.,.,.,.,.,.,.,.,.,.\n" \
    "E,.,P,O,E," lantern ",.,long_blade,E,.,G\nX,X,X,X,X,X,X,X,X,X,X,X\n"

void open_campaign(Rig *rig);
void enter_first(Rig *rig);
const Run *run_of(const Rig *rig);
void run_to_lantern(Rig *rig);
int32_t run_to_goal(Rig *rig);
void play_again(Rig *rig);
void go_on_to_second(Rig *rig);
void resume(Rig *rig);
StageRecord saved_first(Rig *rig);
bool has_file(Rig *rig, const char *name);
void assert_best_replay(Rig *rig, int32_t time);
int count_replays(Rig *rig);
