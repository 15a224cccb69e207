/* Boards and expected values for tests. */
#pragma once

#include "core/problem.h"

/* From "2 4 1 3": columns from 1, and 0 for an empty row. */
NqBoard nq_test_board (const char *columns);

/* Any set of squares, each present with the chance given. */
NqBoard nq_test_random_board (GRand *random, int size, double chance);

/* The contents of a file under tests/data. */
char *nq_test_read_data (const char *relative_path);

/* The rows of tests/data/published/NAME below its header, each a GStrv of cells. */
GPtrArray *nq_test_read_table (const char *name);

/* The second cell of that table's row for a size. */
guint64 nq_test_published (const char *name, int size);
