/* The [replay] section. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/csv/csv_writer.h>
#include <kodama/store/replay_file.h>

/* Reads from the next row to the end of the section. */
void replay_header_read(Replay *replay, Csv *csv);
void replay_header_write(const Replay *replay, CsvWriter *writer);

/* For each row of [replay], before all else: in a newer file nothing need mean what it does now. */
void replay_header_refuse_newer(Csv *csv);
