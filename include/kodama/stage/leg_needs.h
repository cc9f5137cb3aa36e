/* `leg_needs=walker plant`: the kinds and abilities that a maker means a leg to need. */
#pragma once

#include <kodama/csv/csv.h>
#include <kodama/sim/leg_start.h>
#include <kodama/sim/omission.h>
#include <kodama/stage/schema.h>

bool value_is_leg_needs(const ValueSpec *spec);

/* Reports each name that a leg cannot need. True if there is none. */
bool leg_needs_check(Csv *csv, CsvValue value);

/* For the leg that starts at this player or lantern. */
OmissionSet leg_needs_of(const Placement *start);
