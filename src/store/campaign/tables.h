/* The campaign file's tables. Each reads the rows up to the next heading. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/store/campaign_file.h>

void campaign_read_tiles(Campaign *campaign, Csv *csv);
void campaign_read_places(Campaign *campaign, Csv *csv);
void campaign_read_skies(Campaign *campaign, Csv *csv);

/* What the cell names, among those read so far. NOT_ON_MAP if it is blank, or with an error. */
int campaign_read_tile(const Campaign *campaign, Csv *csv, int column);
int campaign_read_stage(const Campaign *campaign, Csv *csv, int column);
