/* A finished draft as a stage file, laid out for someone to edit. */
#pragma once

#include "cavern.h"

void writing_write(const Cavern *cavern, CsvWriter *writer);
