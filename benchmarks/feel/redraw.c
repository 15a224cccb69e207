/* How much of a 60 Hz frame one redraw of a busy 32 by 32 board takes. */

#include <time.h>

#include "core/attacks.h"
#include "render/draw.h"

#define MEDIAN 20
#define ROUNDS (2 * MEDIAN + 1)
#define FRAME_MILLISECONDS (1000.0 / 60)

/* Queens, some locked and some in conflict, with attacks, marks, a hint and a ray. */
static void
fill_scene (NqScene *scene, int queens)
{
  NqBoard board = nq_board_empty (NQ_MAX_SIZE);
  NqBoard attacked;

  for (int row = 0; row < queens; row++)
    board.rows[row] = nq_mask_bit (row * 5 % 31);
  nq_scene_init (scene, &board);
  attacked = nq_attacked_squares (&board);
  scene->show_attacks = scene->show_coordinates = scene->has_ray = TRUE;
  scene->ray_to = (NqSquare){ 31, 31 };
  scene->locked.rows[0] = board.rows[0];
  scene->highlighted.rows[31] = scene->ghosts.rows[31] = nq_mask_bit (7);

  for (int row = 0; row < NQ_MAX_SIZE; row++)
    {
      scene->marks.rows[row] = 0x11111111U << row % 4 & attacked.rows[row] & ~board.rows[row];
      scene->numbered.rows[row] = ~attacked.rows[row] & ~board.rows[row];
      for (int column = 0; column < NQ_MAX_SIZE; column++)
        scene->numbers[row][column] = row * 97 + column;
    }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int)(*(const gint64 *)a - *(const gint64 *)b);
}

/* Unlike the time of day, this does not depend on what else the machine is doing. */
static gint64
cpu_microseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64)now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

/* As GTK does it: the drawing is recorded, and then played onto pixels. */
static void
redraw (cairo_surface_t *pixels, const NqScene *scene, int width)
{
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, width });
  cairo_t *cr = cairo_create (recording);

  nq_draw_board (cr, scene, nq_palette_get (NQ_PALETTE_LIGHT), width, NULL);
  cairo_destroy (cr);
  cr = cairo_create (pixels);
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
}

static void
measure (int queens, int width)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, width);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  NqScene scene;
  double median;

  fill_scene (&scene, queens);
  for (int round = 0; round < ROUNDS; round++)
    {
      gint64 time = cpu_microseconds ();

      redraw (surface, &scene, width);
      time = cpu_microseconds () - time;
      g_array_append_val (times, time);
    }
  g_array_sort (times, compare_times);
  median = (double)g_array_index (times, gint64, MEDIAN) / 1000;
  g_print ("%2d queens, %3d numbers, %4d px: %5.1f ms, %.2f of a frame\n", queens,
           nq_board_count (&scene.numbered), width, median, median / FRAME_MILLISECONDS);
  cairo_surface_destroy (surface);
}

int
main (void)
{
  for (int width = 540; width <= 1080; width *= 2)
    {
      measure (1, width);
      measure (12, width);
      measure (32, width);
    }
  return 0;
}
