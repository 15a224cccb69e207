#include "model/play/inquiry.h"

/* The worker answers only once the test hands it something to answer with. */
static GAsyncQueue *gate;

static void
answer_when_let (NqJob *job, gpointer value)
{
  const int *answer = g_async_queue_pop (gate);

  *(int *)value = *answer;
}

static void
count_change (gpointer changes)
{
  ++*(int *)changes;
}

static void
test_a_long_wait_is_told (void)
{
  int changes = 0;
  NqInquiry inquiry = { .changed = count_change, .listener = &changes };
  int answer = 92;
  int value = 0;

  nq_inquiry_start (&inquiry, answer_when_let, &value, sizeof value);
  g_assert_true (nq_inquiry_is_quiet (&inquiry));
  while (changes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (nq_inquiry_is_running (&inquiry));
  g_assert_false (nq_inquiry_is_quiet (&inquiry));

  g_async_queue_push (gate, &answer);
  while (nq_inquiry_is_running (&inquiry))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (changes, ==, 2);
  g_assert_cmpint (value, ==, answer);
}

static void
test_a_dropped_one_is_silent (void)
{
  int changes = 0;
  NqInquiry inquiry = { .changed = count_change, .listener = &changes };
  int answer = 92;
  int value = 0;

  nq_inquiry_start (&inquiry, answer_when_let, &value, sizeof value);
  nq_inquiry_clear (&inquiry);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, &inquiry));
  g_async_queue_push (gate, &answer);
  g_assert_true (nq_job_wait_for_all (60000));
  g_assert_cmpint (changes, ==, 0);
  g_assert_cmpint (value, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gate = g_async_queue_new ();
  g_test_add_func ("/inquiry/a-long-wait-is-told", test_a_long_wait_is_told);
  g_test_add_func ("/inquiry/a-dropped-one-is-silent", test_a_dropped_one_is_silent);
  return g_test_run ();
}
