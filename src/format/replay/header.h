/* The [replay] section. */
#pragma once

#include <kodama/format/csv.h>
#include <kodama/format/csv_writer.h>
#include <kodama/format/replay_file.h>

/* Reads from the next row to the end of the section. */
void replay_header_read(Replay *replay, Csv *csv);
void replay_header_write(const Replay *replay, CsvWriter *writer);

/* For each row of [replay], before all else: in a newer file nothing need mean what it does now. */
void replay_header_refuse_newer(Csv *csv);
